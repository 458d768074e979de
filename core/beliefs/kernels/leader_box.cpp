#include "beliefs/kernels/leader_box.hpp"

#include <cmath>

namespace social_bandits {

// Each corner lies a standard deviation or so from the posterior, so the bounds stay close however long the run.
LeaderBox::LeaderBox(ArmRecord centre, Rewards rewards, bool forgets) {
  if (rewards.isGaussian()) {
    const double mean = centre.sum / centre.pulls;
    const double pullsRoom = std::min(centre.pulls / 16, 2 * std::sqrt(centre.pulls));
    const double sumRoom = rewards.sd * std::sqrt(centre.pulls) / 2;
    const double fewest = centre.pulls - (forgets ? pullsRoom : 0);
    slopes_ = {mean, 0.0};
    least_ = {-sumRoom, fewest};
    most_ = {sumRoom, centre.pulls + pullsRoom};
    lowest = {.pulls = centre.pulls, .sum = centre.sum - sumRoom * centre.pulls / fewest};
    highest = {.pulls = centre.pulls, .sum = centre.sum + sumRoom * centre.pulls / fewest};
    widthError = 0.125 * pullsRoom / fewest;
    return;
  }
  slopes_ = {0.0, 1.0};
  const Doubles counts = sidesOf(centre);
  const Doubles others = Doubles(centre.pulls - centre.sum, centre.sum) + 1.0;
  const double pulls = centre.pulls + 2;
  const double spread = std::sqrt((centre.sum + 1) * others.first() / pulls);
  // Without forgetting, the counts grow in proportion. With it, one grows by what the other loses.
  const Doubles room =
      xsimd::ceil(forgets ? Doubles(spread / 2) : xsimd::min(counts / 4.0 + 1.0, 1.5 * spread * pulls / others));
  least_ = forgets ? xsimd::max(counts - room, Doubles(0.0)) : counts;
  most_ = counts + room;
  lowest = {.pulls = least_.get(0) + most_.get(1), .sum = least_.get(0)};
  highest = {.pulls = most_.get(0) + least_.get(1), .sum = most_.get(0)};
}

}  // namespace social_bandits
