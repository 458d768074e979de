#include "environment/walk.hpp"

#include <algorithm>
#include <cmath>

namespace social_bandits {

void Walk::apply(std::vector<double>& means) {
  const float* const steps = steps_.next();
  const int arms = static_cast<int>(means.size());
  double* const values = means.data();
  const Doubles sd(sd_);
  const Doubles twiceLow(2 * bounds_.min);
  const Doubles twiceHigh(2 * bounds_.max);
  Doubles lowest(bounds_.min);
  const auto moved = [&](Doubles mean, int arm) {
    mean += sd * widened(load(steps + arm)).front();
    mean = xsimd::max(mean, twiceLow - mean);
    mean = xsimd::min(mean, twiceHigh - mean);
    lowest = xsimd::min(lowest, mean);
    return mean;
  };
  for (int arm = 0; arm + 1 < arms; arm += doubleLanes) store(values + arm, moved(load(values + arm), arm));
  if (arms % doubleLanes != 0) values[arms - 1] = moved(Doubles(values[arms - 1]), arms - 1).first();
  if (xsimd::any(lowest < Doubles(bounds_.min))) reflectAgain(means);
  ++nextTrial;
}

// After a step that is longer than the bounds are wide. Reflections repeat with a period of twice the width.
void Walk::reflectAgain(std::vector<double>& means) const {
  const auto [low, high] = bounds_;
  for (double& mean : means) mean = std::min(high, low + std::abs(std::remainder(mean - low, 2 * (high - low))));
}

}  // namespace social_bandits
