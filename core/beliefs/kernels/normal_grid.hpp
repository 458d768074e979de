#pragma once

#include <vector>

#include "beliefs/evidence.hpp"
#include "beliefs/kernels/rows.hpp"
#include "beliefs/posterior.hpp"

namespace social_bandits {

// Quadrature nodes for the normal posteriors of Gaussian arms.
//
// One arm, the anchor, lies almost surely above the grid's origin, so nothing below the origin matters. Every other
// arm that reaches a point far above the origin must be wide. The nodes can therefore spread out, as
// origin + scale·sinh(u) with u evenly spaced, and a few dozen of them serve any mix of widths.
class NormalGrid {
 public:
  // More than any legal scenario needs.
  static constexpr int mostNodes = 600;

  NormalGrid(const Evidence& evidence, double rewardSd);

  [[nodiscard]] int nodes() const { return static_cast<int>(offsets_.size()); }
  // Whether it still serves this arm, and any posterior within a `LeaderBox` around this one.
  [[nodiscard]] bool fits(const NormalPosterior& posterior, int arm) const;
  void fill(const NormalPosterior& posterior, Rows& rows) const;

 private:
  double origin_;
  double scale_;
  int anchor_ = 0;
  // From the origin.
  std::vector<float> offsets_;
  std::vector<float> weights_;
};

}  // namespace social_bandits
