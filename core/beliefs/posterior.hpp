// The posterior of one arm's mean, for each kind of reward.
#pragma once

#include <cmath>

#include "beliefs/evidence.hpp"
#include "math/random.hpp"

namespace social_bandits {

// From a uniform prior.
struct BetaPosterior {
  BetaPosterior(const Evidence& evidence, int arm)
      : alpha(1 + evidence.rewardSums[arm]), beta(1 + evidence.pulls[arm] - evidence.rewardSums[arm]) {}

  [[nodiscard]] double density(double x) const;
  double sample(Random& random) const;

  double alpha;
  double beta;
};

// From a normal prior about 0, wide enough to cover every legal mean.
struct NormalPosterior {
  static constexpr double priorSd = 100;

  NormalPosterior() = default;
  [[gnu::always_inline]] NormalPosterior(const Evidence& evidence, int arm, double rewardSd) {
    const double priorPulls = rewardSd * rewardSd / (priorSd * priorSd);
    const double perPull = 1 / (evidence.pulls[arm] + priorPulls);
    mean = evidence.rewardSums[arm] * perPull;
    sd = rewardSd * std::sqrt(perPull);
  }

  [[nodiscard]] double density(double x) const;
  double sample(Random& random) const { return mean + sd * random.normal(); }

  double mean = 0;
  double sd = priorSd;
};

}  // namespace social_bandits
