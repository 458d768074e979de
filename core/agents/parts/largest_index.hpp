#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <limits>
#include <span>
#include <vector>

#include "agents/agent.hpp"
#include "math/simd.hpp"

namespace social_bandits {

// The arm with the largest index, with ties broken at random.
//
// One arm, the favourite, usually wins. Asking first whether it has lets the processor run ahead on the guess.
class LargestIndex {
 public:
  explicit LargestIndex(const Situation& situation)
      : lanes_(roundUpToLanes(situation.arms)),
        indices_(lanes_),
        caps_(lanes_, infinity),
        tied_(lanes_ / wordLanes + 1),
        ties_(situation.ties) {
    favour(0);
  }

  // `index(at)` gives the vector of indices from that arm on, with −∞ past the last arm. It is called once for each
  // vector, in order.
  template <class Index>
  [[gnu::always_inline]] int of(Index index) {
    float* const indices = indices_.data();
    const float* const caps = caps_.data();
    const int lanes = lanes_;
    Floats rivals(-infinity);
    int at = 0;
    do {
      const Floats values = index(at);
      store(indices + at, values);
      rivals = xsimd::max(rivals, xsimd::min(values, load(caps + at)));
      at += floatLanes;
    } while (at < lanes);
    if (!xsimd::any(rivals >= Floats(indices[favourite_]))) {
      upsets_ = 0;
      return favourite_;
    }
    const int winner = search(Floats(xsimd::reduce_max(rivals)));
    if (++upsets_ == upsetsToFavour) [[unlikely]]
      favour(winner);
    return winner;
  }

  // Those of the last call, padding included.
  [[nodiscard]] std::span<const float> indices() const { return indices_; }

 private:
  [[gnu::noinline]] void favour(int arm) {
    caps_[favourite_] = infinity;
    caps_[arm] = -infinity;
    favourite_ = arm;
    upsets_ = 0;
  }

  [[gnu::always_inline]] int search(Floats top) {
    if (lanes_ <= wordLanes) {
      const std::uint64_t hits = equalTo(top, 0, lanes_);
      if (std::has_single_bit(hits)) return std::countr_zero(hits);
    }
    return drawAmong(top);
  }

  // A bit for each arm of a range.
  [[nodiscard]] std::uint64_t equalTo(Floats top, int first, int end) const {
    const float* const indices = indices_.data();
    std::uint64_t hits = 0;
    for (int at = first; at < end; at += floatLanes) {
      hits |= (load(indices + at) == top).mask() << static_cast<unsigned>(at - first);
    }
    return hits;
  }

  [[gnu::noinline]] int drawAmong(Floats top) {
    int count = 0;
    for (int first = 0; first < lanes_; first += wordLanes) {
      const std::uint64_t hits = equalTo(top, first, std::min(lanes_, first + wordLanes));
      tied_[first / wordLanes] = hits;
      count += std::popcount(hits);
    }
    int skipped = count == 1 ? 0 : ties_.below(count);
    int word = 0;
    for (; skipped >= std::popcount(tied_[word]); ++word) skipped -= std::popcount(tied_[word]);
    std::uint64_t hits = tied_[word];
    for (; skipped > 0; --skipped) hits &= hits - 1;
    return word * wordLanes + std::countr_zero(hits);
  }

  static constexpr float infinity = std::numeric_limits<float>::infinity();
  static constexpr int wordLanes = 64;
  // A short spell on another arm should not cost the favourite its place.
  static constexpr int upsetsToFavour = 8;

  int lanes_;
  std::vector<float> indices_;
  // −∞ for the favourite, and ∞ for its rivals.
  std::vector<float> caps_;
  // A bit for each arm.
  std::vector<std::uint64_t> tied_;
  int favourite_ = 0;
  // The calls in a row that it has not won alone.
  int upsets_ = 0;
  Random ties_;
};

}  // namespace social_bandits
