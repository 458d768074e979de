#pragma once

#include <span>
#include <vector>

#include "agents/kernels/selection_bounds.hpp"

namespace social_bandits {

// For a draw with weights Zᵢ^exponent, the uniform numbers that surely select each agent, given bounds on every Z. The
// border after an agent is lowest when those up to it weigh least and the rest most.
class SoftSelection {
 public:
  static constexpr int unsure = -1;

  void find(std::span<const SelectionBounds::Bounds> bounds, double exponent) {
    double unit = 0;
    for (const auto& each : bounds) unit = greater(unit, each.z.max);
    borders_.clear();
    Doubles total(0.0);
    for (const auto& each : bounds) {
      const Doubles z = Doubles(each.z.min, each.z.max) / unit;
      // The power would raise a tinier Z, which a lower bound must not do. An agent that has left weighs nothing.
      total += xsimd::select(z > Doubles(leastBase, 0.0), portablePower(z, exponent), Doubles(0.0));
      borders_.push_back({total.get(0), total.get(1)});
    }
    constexpr double rounding = 1e-9;
    for (Range& border : borders_) {
      const Range rest{total.get(0) - border.min, total.get(1) - border.max};
      const double lost = rounding * total.get(1);
      border = {border.min / (border.min + rest.max + lost), (border.max + lost) / (border.max + rest.min + lost)};
    }
    borders_.back() = {1, 1};
  }

  [[nodiscard]] int selectedBy(double uniform) const {
    int surelyPassed = 0;
    int perhapsPassed = 0;
    for (const Range& border : borders_) {
      surelyPassed += static_cast<int>(uniform >= border.max);
      perhapsPassed += static_cast<int>(uniform >= border.min);
    }
    return surelyPassed == perhapsPassed ? surelyPassed : unsure;
  }

 private:
  // For each agent, where the uniform numbers that select it end.
  std::vector<Range> borders_;
};

}  // namespace social_bandits
