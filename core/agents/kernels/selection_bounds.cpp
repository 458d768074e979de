#include "agents/kernels/selection_bounds.hpp"

#include <algorithm>

namespace social_bandits {

void SelectionBounds::find(ThompsonPolicy& policy, const FreeEnergy& energy) {
  const Range share = policy.leaderShareBounds();
  const Doubles floored(energy.floored(share.max), energy.floored(share.min));
  // The computed policy can sum to a little over 1. A lower bound of 0 on the leader's share has no slack for that.
  const Doubles total(1.0, share.min > 0 ? 1.0 : 1 + ThompsonPolicy::roundingError);
  const Doubles odds = xsimd::max(total - floored, Doubles(0.0)) / floored;
  for (int agent = 0; agent <= energy.self(); ++agent) {
    Bounds& bounds = bounds_[agent];
    double onRival = 0;
    if (energy.estimatedByPolicy(agent)) {
      bounds.estimate = share;
      // The closer bound is dear, and matters only to a weak leader.
      onRival = share.min > 0.45 ? 1 - share.min : policy.rivalShareAtMost();
    } else {
      // The room sets how long the bounds last, and never what is chosen.
      const double now = energy.average(agent).share(policy.leader());
      const double room = (1 - now) / 3 + 1e-12;
      bounds.estimate = {greater(now - room, 0), lesser(now + room + 1e-4, 1)};
      onRival = 1 - bounds.estimate.min;
    }
    const Doubles leader = energy.powered(agent, {bounds.estimate.min, bounds.estimate.max});
    const Doubles rivals = odds * energy.powered(agent, {0.0, onRival});
    const Doubles z = energy.isPresent(agent) ? leader + rivals : Doubles(0.0);
    bounds.z = {z.get(0), z.get(1)};
    bounds.leaderShare = leader.get(0) / (leader.get(0) + rivals.get(1));
  }
}

int SelectionBounds::surelyLowest() const {
  const auto best = std::ranges::max_element(bounds_, {}, [](const Bounds& each) { return each.z.min; });
  const auto contends = [tied = FreeEnergy::tiedShare * best->z.min](const Bounds& each) { return each.z.max >= tied; };
  return std::ranges::count_if(bounds_, contends) == 1 ? static_cast<int>(best - bounds_.begin()) : -1;
}

}  // namespace social_bandits
