#pragma once

#include <vector>

#include "beliefs/kernels/rows.hpp"

namespace social_bandits {

// Gauss–Legendre nodes on [0, 1], with what a Beta posterior needs at each.
struct LegendreGrid {
  explicit LegendreGrid(int count);

  // The smallest shared grid that resolves a polynomial of this degree, which is pulls + arms for the policy.
  // Each thread has its own grids, so whatever holds one must stay on its thread.
  static const LegendreGrid& forDegree(double degree);
  static int nodesForDegree(double degree);

  // Those whose arcsin √x is within the radius of that of the centre.
  [[nodiscard]] NodeRange nodesAround(double centre, double radius) const;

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
  // The rows of posteriors with few pulls, by pulls and then by wins. `BetaRows` fills them in.
  mutable std::vector<std::vector<Rows>> remembered;
};

}  // namespace social_bandits
