#pragma once

#include <algorithm>
#include <span>

#include "beliefs/thompson_policy.hpp"

namespace social_bandits {

// What is known of a Thompson policy without computing all of it: its leader's share, and a bound on any other's.
struct Lead {
  // Call at every trial. When the leader's posterior moves, all rivals move the same way, so none gains more than the
  // leader lost.
  const Lead& follow(ThompsonPolicy& policy) {
    const double now = policy.leaderShare();
    rivalAtMost = lesser(rivalAtMost + greater(share - now, 0), 1 - now);
    arm = policy.leader();
    share = now;
    return *this;
  }

  // Call once the policy has learnt of a pull. Narrowing can both give a rival some share and hide the leader's loss.
  void pulled(const ThompsonPolicy& policy, int pulledArm) {
    rivalAtMost = pulledArm == arm ? rivalAtMost + 2 * policy.narrowing(arm) : 1;
  }

  // Makes the bound exact, given the whole policy of this trial.
  void tighten(std::span<const double> policy) {
    double largest = 0;
    for (int other = 0; other < std::ssize(policy); ++other)
      largest = greater(largest, other == arm ? 0 : policy[other]);
    rivalAtMost = largest;
  }

  int arm = 0;
  double share = 0;
  double rivalAtMost = 1;
};

}  // namespace social_bandits
