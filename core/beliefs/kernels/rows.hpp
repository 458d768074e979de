#pragma once

#include <algorithm>
#include <vector>

#include "math/simd.hpp"

namespace social_bandits {

// A range of quadrature nodes, in whole vectors.
struct NodeRange {
  int begin = 0;
  int end = 0;

  [[nodiscard]] int size() const { return end - begin; }
  [[nodiscard]] NodeRange joinedTo(NodeRange other) const {
    return {std::min(begin, other.begin), std::max(end, other.end)};
  }
};

// One posterior on a grid: a row of masses (weight × density) and a row of its distribution function F. Outside the
// support the masses are 0, and F is 0 or 1. The empty rows are those of a variable that lies below every node.
class Rows {
 public:
  // The caller then fills both rows.
  void setSupport(NodeRange support) {
    support_ = support;
    if (std::ssize(values_) < 2 * support.size()) values_.resize(std::size_t{2} * support.size());
  }

  [[nodiscard]] NodeRange support() const { return support_; }
  // Both begin at the support's first node.
  [[nodiscard]] float* masses() { return values_.data(); }
  [[nodiscard]] float* cdf() { return values_.data() + support_.size(); }
  [[nodiscard]] const float* masses() const { return values_.data(); }
  [[nodiscard]] const float* cdf() const { return values_.data() + support_.size(); }

 private:
  NodeRange support_;
  std::vector<float> values_;
};

inline constexpr float inverseRootTwoPi = 0.39894228F;

// The normal area beyond |z| over the density at z: Abramowitz and Stegun 26.2.17, which is within 7.5e-8 of the area.
inline Floats millsRatio(Floats z) {
  const Floats t = 1.0F / (1.0F + 0.2316419F * xsimd::abs(z));
  return t * (0.31938153F + t * (-0.356563782F + t * (1.781477937F + t * (-1.821255978F + t * 1.330274429F))));
}

}  // namespace social_bandits
