#pragma once

#include <array>

#include "math/simd.hpp"

namespace social_bandits {

inline Floats trialsFrom(int first) { return Floats(0.0F, 1.0F, 2.0F, 3.0F) + static_cast<float>(first); }

// ln t, for the vector of trials from this one on.
inline Floats logOfTrialsFrom(int first) {
  // Every run passes through the early trials, so theirs are computed once.
  constexpr int early = 16'384;
  static const auto logs = [] {
    std::array<float, early> values{};
    for (int at = 0; at < early; at += floatLanes) store(values.data() + at, xsimd::log(trialsFrom(at + 1)));
    return values;
  }();
  return first + floatLanes <= early ? load(logs.data() + first - 1) : xsimd::log(trialsFrom(first));
}

// A function of the trial alone, computed a stretch at a time. The trial never goes back.
class ByTrial {
 public:
  // `values(first)` gives the function for the vector of trials from `first` on.
  template <class Values>
  float at(int trial, Values values) {
    if (trial >= first_ + stretch) [[unlikely]]
      fill(trial, values);
    return values_[trial - first_];
  }

 private:
  static constexpr int stretch = 256;

  template <class Values>
  [[gnu::noinline]] void fill(int trial, Values values) {
    first_ = trial;
    for (int at = 0; at < stretch; at += floatLanes) store(values_.data() + at, values(trial + at));
  }

  int first_ = -stretch;
  std::array<float, stretch> values_{};
};

}  // namespace social_bandits
