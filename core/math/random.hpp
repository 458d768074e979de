#pragma once

#include <cmath>
#include <cstdint>
#include <span>

namespace social_bandits {

// The keys of one agent's streams in one run. A game's rewards depend on these numbers, so they never change.
struct Purpose {
  enum Key : std::uint8_t { rewards, choices, ties, samples, noise, glances };
};

// The index that a uniform number selects from weights that need not sum to 1.
int indexAt(double uniform, std::span<const double> weights);

// SplitMix64 (Steele, Lea and Flood, 2014). Its state is one word, so every purpose can have a stream of its own.
// The standard distributions are avoided because they differ between libraries.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(mix(seed + step)) {}

  // An independent stream that depends only on this stream's state and on the key.
  [[nodiscard]] Random keyed(std::uint64_t key) const { return Random(mix(state_) + key); }

  // In [0, 1).
  double uniform() { return static_cast<double>(static_cast<std::int64_t>(next() >> 11U)) * 0x1p-53; }

  // 1 if uniform() is below the probability, or else 0. A plain comparison would compile to a branch.
  double bernoulli(double probability) { return std::abs(std::ceil(probability - uniform())); }

  // In [0, count).
  int below(int count) { return static_cast<int>(((next() >> 32U) * static_cast<std::uint64_t>(count)) >> 32U); }

  // A lone item takes no number from the stream.
  int among(std::span<const int> items) { return items[items.size() == 1 ? 0 : below(static_cast<int>(items.size()))]; }

  int weighted(std::span<const double> weights) { return indexAt(uniform(), weights); }

  double normal();
  // For shape ≥ 1.
  double gamma(double shape);

 private:
  static constexpr std::uint64_t step = 0x9e3779b97f4a7c15U;

  static std::uint64_t mix(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31U);
  }

  double normalBeyond(double start);

  std::uint64_t next() { return mix(state_ += step); }

  std::uint64_t state_;
};

}  // namespace social_bandits
