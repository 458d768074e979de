#pragma once

#include "agents/measure.hpp"
#include "math/simd.hpp"

namespace social_bandits {

// P(a) ∝ exp(β·valueOf(a)).
template <class ValueOf>
void softmaxOf(ValueOf valueOf, double beta, Values probabilities) {
  const int arms = static_cast<int>(probabilities.size());
  // Most experiments on people have two arms, for which this is the logistic function.
  if (arms == 2) {
    const double odds = boundedExp(beta * (valueOf(1) - valueOf(0)));
    probabilities[0] = 1 / (1 + odds);
    probabilities[1] = odds * probabilities[0];
    return;
  }
  double largest = valueOf(0);
  for (int arm = 1; arm < arms; ++arm) largest = greater(largest, valueOf(arm));
  double total = 0;
  for (int arm = 0; arm < arms; ++arm) total += probabilities[arm] = boundedExp(beta * (valueOf(arm) - largest));
  const double scale = 1 / total;
  for (double& probability : probabilities) probability *= scale;
}

}  // namespace social_bandits
