// The posterior of one arm's mean, for each kind of reward.
#pragma once

#include <cmath>

#include "beliefs/evidence.hpp"
#include "math/random.hpp"

namespace social_bandits {

// From a uniform prior.
struct BetaPosterior {
  explicit BetaPosterior(const ArmRecord& record) : alpha(1 + record.sum), beta(1 + record.pulls - record.sum) {}

  [[nodiscard]] double density(double x) const;
  double sample(Random& random) const;

  double alpha;
  double beta;
};

// From a flat prior, the only one that does not depend on the rewards' units. An untried arm has none.
struct NormalPosterior {
  NormalPosterior(const ArmRecord& record, double rewardSd)
      : mean(record.sum / record.pulls), sd(rewardSd / std::sqrt(record.pulls)) {}

  [[nodiscard]] double density(double x) const;
  double sample(Random& random) const { return mean + sd * random.normal(); }

  double mean;
  double sd;
};

// Calls `use` with the posterior that suits the rewards.
template <class Use>
auto withPosterior(const Evidence& evidence, int arm, Rewards rewards, Use use) {
  const ArmRecord record = evidence.of(arm);
  return rewards.isGaussian() ? use(NormalPosterior(record, rewards.sd)) : use(BetaPosterior(record));
}

// Whether an arm has no posterior yet. Thompson sampling then plays such arms first, in random order.
inline bool lacksPosterior(const Evidence& evidence, int arm, Rewards rewards) {
  return rewards.isGaussian() && evidence.pulls[arm] == 0;
}

}  // namespace social_bandits
