#pragma once

#include <utility>
#include <vector>

#include "agents/agent.hpp"
#include "math/simd.hpp"

namespace social_bandits {

// M(a): the observed plays of each arm, divided by the number of agents observed.
class ObservedPlays {
 public:
  explicit ObservedPlays(const Situation& situation)
      : perAgent_(1.0 / std::max(situation.observed, 1)),
        coming_(situation.arms, {.count = 1, .average = static_cast<float>(perAgent_)}),
        averages_(roundUpToLanes(situation.arms)) {}

  void add(int arm) {
    Plays& coming = coming_[arm];
    const float average = std::exchange(coming.average, static_cast<float>(++coming.count * perAgent_));
    storeLane(averages_.data(), arm, average);
  }

  // Padded with zeros to whole vectors.
  [[nodiscard]] const float* averages() const { return averages_.data(); }

  // max(0, M − N)
  static Floats lead(Floats observed, Floats ownPulls) { return xsimd::max(observed - ownPulls, Floats(0.0F)); }

 private:
  struct Plays {
    int count;
    float average;
  };

  double perAgent_;
  // What each arm's next play will make of it, so that the choice need not wait for the arithmetic.
  std::vector<Plays> coming_;
  std::vector<float> averages_;
};

}  // namespace social_bandits
