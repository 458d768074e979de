#include "beliefs/evidence.hpp"

#include <cmath>
#include <numeric>
#include <stdexcept>
#include <utility>

#include "descriptors/limits.hpp"

namespace social_bandits {

Parameter Evidence::windowParameter() {
  return {.name = "window",
          .kind = Parameter::Kind::integer,
          .initial = 0.0,
          .range = {0, limits::trials},
          .usual = {0, 1000},
          .provenance = Provenance::literature,
          .help = "How many of its own last pulls it remembers. At 0 it forgets nothing."};
}

int Evidence::slide(int arm, double reward) {
  const Outcome newest{.arm = arm, .reward = reward};
  if (std::ssize(recent_) < window_) {
    recent_.push_back(newest);
    return noArm;
  }
  const Outcome forgotten = std::exchange(recent_[oldest_], newest);
  if (++oldest_ == window_) oldest_ = 0;
  pulls[forgotten.arm] -= 1;
  // An empty sum is exactly 0, whatever rounding has left.
  rewardSums[forgotten.arm] = pulls[forgotten.arm] == 0 ? 0 : rewardSums[forgotten.arm] - forgotten.reward;
  return forgotten.arm;
}

Evidence::Evidence(std::vector<double> pullCounts, std::vector<double> sums, Rewards rewards)
    : pulls(std::move(pullCounts)), rewardSums(std::move(sums)) {
  if (pulls.empty() || pulls.size() != rewardSums.size()) {
    throw std::invalid_argument("each arm needs a count of pulls and a sum of rewards");
  }
  const auto isCount = [](double value) { return value >= 0 && value == std::trunc(value); };
  for (int arm = 0; arm < arms(); ++arm) {
    const double sum = rewardSums[arm];
    const bool possible = rewards.isGaussian() ? std::isfinite(sum) : isCount(sum) && sum <= pulls[arm];
    if (!isCount(pulls[arm]) || !possible) throw std::invalid_argument("no pulls of an arm could give these rewards");
  }
  // The grid grows with the pulls.
  constexpr double mostPulls = 4e6;
  const double all = std::accumulate(pulls.begin(), pulls.end(), 0.0);
  if (all > mostPulls) throw std::invalid_argument("the limit is 4000000 pulls in all");
  added_ = static_cast<int>(all);
}

}  // namespace social_bandits
