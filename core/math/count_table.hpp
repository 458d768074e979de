#pragma once

#include <cstdint>

namespace social_bandits {

enum class OfCount : std::uint8_t { log, rootOfLog };

// ln n or √(ln n) in single precision, for n from 1. Every run passes through the same counts of trials, so
// the first are worked out once.
class CountTable {
 public:
  explicit CountTable(OfCount function) : function_(function), first_(shared(function)) {}

  float operator()(int n) const { return n < size ? first_[n] : beyond(function_, n); }

 private:
  static constexpr int size = 1 << 14;

  static const float* shared(OfCount function);
  static float beyond(OfCount function, int n);

  OfCount function_;
  const float* first_;
};

}  // namespace social_bandits
