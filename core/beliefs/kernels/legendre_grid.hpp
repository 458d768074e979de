#pragma once

#include <vector>

#include "beliefs/evidence.hpp"
#include "beliefs/kernels/rows.hpp"

namespace social_bandits {

// Gauss–Legendre nodes on [0, 1], with what a Beta posterior needs at each.
struct LegendreGrid {
  explicit LegendreGrid(int count);

  // The smallest shared grid that resolves a polynomial of this degree, which is pulls + arms for the policy.
  static const LegendreGrid& forDegree(double degree);
  static int nodesForDegree(double degree);

  // Those whose arcsin √x is within the radius of that of the centre.
  [[nodiscard]] NodeRange nodesAround(double centre, double radius) const;

  // Every run meets the same posteriors of a few pulls.
  [[nodiscard]] const Rows& tabulated(const ArmRecord& record) const {
    return table[static_cast<int>(record.pulls * (record.pulls + 1) / 2 + record.sum)];
  }

  int nodes;
  // The highest degree that it resolves.
  int degree;
  // x and 1 − x are rounded separately, so that both ends keep their precision.
  std::vector<float> x;
  std::vector<float> complement;
  std::vector<double> logX;
  std::vector<double> logComplement;
  // weight / x(1 − x), and its inverse, which turns a mass into a step of F.
  std::vector<float> logitWeights;
  std::vector<float> cdfSteps;
  double mostPullsTabulated;
  // By pulls, and then by wins.
  std::vector<Rows> table;
};

}  // namespace social_bandits
