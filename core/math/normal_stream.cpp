#include "math/normal_stream.hpp"

#include <algorithm>

namespace social_bandits {

NormalStream::NormalStream(Random random, int count)
    : count_(count), end_(count * std::max(1, 640 / count)), taken_(end_), values_(end_ + (3 * floatLanes)) {
  const auto word = [&random] { return static_cast<std::uint32_t>(random.uniform() * 0x1p32); };
  for (Words& words : state_) words = Words{word(), word(), word(), word()};
}

// Box and Muller's method, on the words of one xoshiro128+ generator (Blackman and Vigna) in each lane.
void NormalStream::refill() {
  auto [a, b, c, d] = state_;
  const auto nextWords = [&] {
    const Words result = a + d;
    const Words shifted = b << 9;
    c ^= a;
    d ^= b;
    b ^= c;
    a ^= d;
    c ^= shifted;
    d = (d << 11) | (d >> 21);
    return result;
  };
  const auto asFloats = [](Words words) { return xsimd::batch_cast<float>(xsimd::bitwise_cast<std::int32_t>(words)); };
  const auto withSignOf = [](Floats values, Words words) {
    return values ^ xsimd::bitwise_cast<float>(words & 0x80000000U);
  };
  float* const values = values_.data();
  for (int at = 0, end = end_; at < end; at += 2 * floatLanes) {
    const Floats uniform = asFloats(nextWords() >> 1) * 0x1p-31F + 0x1p-32F;
    // Over √2, as the sum and the difference below are √2 times too large.
    const Floats radius = xsimd::sqrt(xsimd::abs(logOfPositive(uniform)));
    // An angle within π/4 of the diagonal, and two bits that choose the quadrant.
    const Words words = nextWords();
    const Floats angle = asFloats(words << 2) * (std::numbers::pi_v<float> * 0x1p-33F);
    const Floats square = angle * angle;
    const Floats sine = angle + angle * square * (-1.0F / 6 + square * (1.0F / 120 - square * (1.0F / 5040)));
    const Floats cosine = xsimd::sqrt(1.0F - sine * sine);
    store(values + at, withSignOf(radius * (cosine + sine), words));
    store(values + at + floatLanes, withSignOf(radius * (cosine - sine), words << 1));
  }
  state_ = {a, b, c, d};
  taken_ = 0;
}

}  // namespace social_bandits
