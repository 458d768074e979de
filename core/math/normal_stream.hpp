#pragma once

#include <array>
#include <cstdint>
#include <utility>
#include <vector>

#include "math/random.hpp"
#include "math/simd.hpp"

namespace social_bandits {

// Standard normal numbers in bulk, in single precision and out to 6.6, for less than `Random::normal` costs.
class NormalStream {
 public:
  // `count` at a time.
  NormalStream(Random random, int count);

  // They are good until the next call, and may be read to the end of a vector.
  const float* next() {
    if (taken_ + count_ > end_) refill();
    return &values_[std::exchange(taken_, taken_ + count_)];
  }

 private:
  using Words = xsimd::batch<std::uint32_t, Arch>;

  void refill();

  int count_;
  // How many of the values a refill makes ready, and how many of those have been given out.
  int end_;
  int taken_;
  std::vector<float> values_;
  std::array<Words, 4> state_;
};

}  // namespace social_bandits
