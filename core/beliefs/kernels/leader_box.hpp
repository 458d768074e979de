#pragma once

#include "beliefs/evidence.hpp"
#include "math/simd.hpp"

namespace social_bandits {

// The records near that of the leading arm, with two corners whose shares bound the share of any record inside. For as
// long as no rival changes, a pull that stays inside need touch only the counts.
//
// A Beta posterior with more wins or fewer losses lies wholly higher, and so has a larger share. So has a normal one
// with a higher mean. A change of its width moves F, and so the share, by at most φ(1) times the proportion.
class LeaderBox {
 public:
  // It holds no record.
  LeaderBox() = default;
  LeaderBox(ArmRecord centre, Rewards rewards, bool forgets);

  [[nodiscard]] bool holds(const ArmRecord& record) const {
    const Doubles sides = sidesOf(record);
    return xsimd::all((sides >= least_) & (sides <= most_));
  }

  ArmRecord lowest{};
  ArmRecord highest{};
  // What a change of width can add to a share, or take off.
  double widthError = 0;

 private:
  // Wins and losses, or else pulls and what the rewards add up to above the centre's mean.
  [[nodiscard]] Doubles sidesOf(const ArmRecord& record) const {
    return Doubles(record.sum, record.pulls) - slopes_ * Doubles(record.pulls, record.sum);
  }

  Doubles slopes_ = 0.0;
  Doubles least_ = 1.0;
  Doubles most_ = 0.0;
};

}  // namespace social_bandits
