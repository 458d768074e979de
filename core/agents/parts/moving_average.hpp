#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "descriptors/parameters.hpp"
#include "math/simd.hpp"

namespace social_bandits {

// E ← (1 − λ)·E + λ·onehot(arm), from all ones. Only E / ΣE is ever needed, so in place of shrinking every entry
// it gives each new choice a larger weight.
class MovingAverage {
 public:
  MovingAverage(int arms, double lambda)
      : weights_(roundUpToLanes(arms)),
        total_(arms),
        growth_(1 / std::max(1 - lambda, 1e-30)),
        next_(lambda * growth_) {
    std::fill_n(weights_.begin(), arms, 1.0);
  }

  void add(int arm) {
    weights_[arm] += next_;
    total_ += next_;
    next_ *= growth_;
    if (total_ > 1e100) rescale();
  }

  // Replaces the history.
  void assign(std::span<const double> weights) {
    std::ranges::copy(weights, weights_.begin());
    total_ = 0;
    for (const double weight : weights) total_ += weight;
  }

  [[nodiscard]] double share(int arm) const { return weights_[arm] / total_; }
  [[nodiscard]] bool shareIsWithin(int arm, Range range) const {
    return weights_[arm] >= range.min * total_ && weights_[arm] <= range.max * total_;
  }

  // E / ΣE is weights / total. They are padded with zeros to whole vectors.
  [[nodiscard]] const double* weights() const { return weights_.data(); }
  [[nodiscard]] double total() const { return total_; }

 private:
  void rescale();

  std::vector<double> weights_;
  double total_;
  double growth_;
  double next_;
};

}  // namespace social_bandits
