#pragma once

#include <algorithm>
#include <cmath>

#include "environment/bounds.hpp"
#include "environment/means.hpp"
#include "math/simd.hpp"

namespace social_bandits {

// Before each trial but the first, each arm gets a new mean with probability `rate`.
class Redraw final : public Change {
 public:
  static Description describe() {
    return {.type = "redraw",
            .label = "Redrawn at random",
            .summary = "Now and then an arm gets a new mean, drawn evenly between two bounds.",
            .source = "This project",
            .parameters = {{.name = "rate",
                            .initial = 0.002,
                            .range = {0, 1},
                            .usual = {0, 0.02},
                            .help = "The probability, for each arm and trial, of a new mean."},
                           lowParameter(),
                           highParameter()}};
  }

  static void check(const Parameters& parameters, const ArmsOutline& arms) { checkedBounds(parameters, arms.allowed); }

  Redraw(const Parameters& parameters, int arms, Random random)
      : bounds_(boundsOf(parameters)), rate_(parameters.number("rate")), random_(random), dueAt_(arms) {
    for (int& due : dueAt_) due = redrawAfter(1);
    nextTrial = std::ranges::min(dueAt_);
  }

  void apply(std::vector<double>& means) override {
    for (std::size_t arm = 0; arm < means.size(); ++arm) {
      if (dueAt_[arm] != nextTrial) continue;
      means[arm] = uniformWithin(bounds_, random_);
      dueAt_[arm] = redrawAfter(nextTrial);
    }
    nextTrial = std::ranges::min(dueAt_);
  }

 private:
  // The wait is geometric, so one draw stands for a coin at every trial.
  int redrawAfter(int trial) {
    if (1 - rate_ == 1) return never;
    const double wait = 1 + std::floor(portableLog(1 - random_.uniform()) / portableLog(1 - rate_));
    return static_cast<int>(std::min<double>(trial + wait, never));
  }

  Range bounds_;
  double rate_;
  Random random_;
  std::vector<int> dueAt_;
};

}  // namespace social_bandits
