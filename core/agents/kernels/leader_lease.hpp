#pragma once

#include <algorithm>

#include "agents/parts/guarded_costs.hpp"

namespace social_bandits {

// Most trials repeat the leader, and a lease proves that it is still the cheapest without working out any cost.
//
// A rival's cost, less the leader's, never falls as the leader's estimate or votes rise or as the rival's votes fall.
// So the costs at a somewhat worse standing bound all that follow, for as long as the true standing is better than
// that and no rival's evidence changes. They give the number of pulls up to which the leader must win.
//
// The exception is a rival with more votes than the leader. A higher estimate raises the head start H in its stake,
// which takes up to half the rise in ln H off its cost. So the lease then bounds the estimate from above too.
class LeaderLease {
 public:
  static constexpr int none = -1;

  // The leader if it is sure to be the cheapest, and otherwise `none`.
  [[nodiscard]] int holder(const Doubts& doubts) const {
    if (arm_ == none) return none;
    const float estimate = doubts.estimate(arm_);
    if (estimate <= leastEstimate_ || estimate > mostEstimate_) return none;
    return doubts.evidence().pulls[arm_] < mostPulls_ || doubts.unbeaten(arm_) ? arm_ : none;
  }

  void evidenceChanged(int arm) {
    if (arm != arm_) arm_ = none;
  }

  void voteCast(int arm, const Votes& votes) {
    if (arm_ == none || arm == arm_) return;
    if (votes.share(arm) > worst_.votes[arm] || votes.share(arm_) < worst_.votes[arm_]) arm_ = none;
  }

  // Says whether the new lease holds now.
  bool renew(const GuardedCosts& costs, const GuardedCosts::Standing& now) {
    const Doubts& doubts = costs.doubts;
    const std::span<const float> estimates = doubts.estimates();
    arm_ = now.leader;
    const double pulls = doubts.evidence().pulls[arm_];
    const auto drift = static_cast<float>(slack_ * poorRewardsAllowed * doubts.unit() / (pulls + 1));
    leastEstimate_ = estimates[arm_] - drift;
    worst_ = now;
    for (int arm = 0; arm < std::ssize(estimates); ++arm) {
      if (arm != arm_) leastEstimate_ = std::max(leastEstimate_, estimates[arm]);
      worst_.votes[arm] = std::max(0.0F, worst_.votes[arm] + slack_ * (arm == arm_ ? -voteSlack : voteSlack));
    }
    worst_.level = Divergences::levelAt(leastEstimate_);
    worst_.unbeaten = false;
    worst_.headStart = doubts.headStart(leastEstimate_);

    const bool outvoted = costs.listens() && std::ranges::max(worst_.votes) > worst_.votes[arm_];
    const bool bounded = outvoted && !doubts.gaussian();
    mostEstimate_ = bounded ? std::min(1.0F, estimates[arm_] + 2 * drift) : Divergences::infinity;
    // ln x ≤ x − 1.
    const float favour = bounded ? (doubts.headStart(mostEstimate_) / worst_.headStart - 1) / 2 : 0;

    Floats least(Divergences::infinity);
    for (int at = 0; at < doubts.lanes(); at += floatLanes) {
      // The rounding of a doubt grows with the pulls behind it.
      const Floats rounding = 1e-3F + 4e-6F * xsimd::min(doubts.pulls(at), Floats(1e9F));
      const auto isLeader = Floats(0.0F, 1.0F, 2.0F, 3.0F) == Floats(static_cast<float>(arm_ - at));
      const Floats favours =
          xsimd::select(GuardedCosts::margin(worst_, at) < Floats(0.0F), Floats(favour), Floats(0.0F));
      least = xsimd::select(isLeader, least, xsimd::min(least, costs.cost(worst_, at) - favours - rounding));
    }
    mostPulls_ = portableExp(std::clamp(xsimd::reduce_min(least), 0.0F, 50.0F)) - worst_.headStart;
    const bool holds = holder(doubts) != none;
    slack_ = std::clamp(slack_ * (holds ? 1.5F : 0.4F), 0.03F, 4.0F);
    return holds;
  }

 private:
  // These set how often a lease holds, never which arm is played.
  static constexpr double poorRewardsAllowed = 2;
  static constexpr float voteSlack = 0.02F;

  int arm_ = none;
  float leastEstimate_ = 0;
  float mostEstimate_ = 0;
  double mostPulls_ = 0;
  // It shrinks when a lease proves nothing, and grows when one holds.
  float slack_ = 1;
  GuardedCosts::Standing worst_;
};

}  // namespace social_bandits
