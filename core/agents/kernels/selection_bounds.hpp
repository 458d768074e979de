#pragma once

#include <span>
#include <vector>

#include "agents/parts/free_energy.hpp"
#include "beliefs/thompson_policy.hpp"

namespace social_bandits {

// Bounds that settle most of SBL-FE's decisions without its sums. `FreeEnergy` is the plain version.
//
// Let L be the leading arm, o = (1 − π(L)) / π(L) the odds against it, and p = π̂ᵢ^(1/c). Then Zᵢ / π(L) is p(L) plus
// o times an average of p over the other arms, none of which has more of the estimate than L leaves over. So bounds on
// π(L), and on each estimate's share of L, bound every Z. They serve for as long as all of those hold.
class SelectionBounds {
 public:
  struct Bounds {
    // The leader's share of the moving average, or of the Thompson policy, that its estimate comes from.
    Range estimate;
    // Z / π(L)
    Range z;
    // The least that its candidate policy gives the leader.
    double leaderShare = 0;
  };

  explicit SelectionBounds(int weighed) : bounds_(weighed) {}

  void find(ThompsonPolicy& policy, const FreeEnergy& energy);

  [[nodiscard]] bool stillHold(int agent, const MovingAverage& average, int leader) const {
    return average.shareIsWithin(leader, bounds_[agent].estimate);
  }

  [[nodiscard]] std::span<const Bounds> byAgent() const { return bounds_; }
  // The agent that surely has the lowest free energy, with no tie, or else −1.
  [[nodiscard]] int surelyLowest() const;

 private:
  std::vector<Bounds> bounds_;
};

}  // namespace social_bandits
