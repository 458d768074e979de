#pragma once

#include <vector>

#include "beliefs/evidence.hpp"

namespace social_bandits::testing {

// The Thompson policy from scratch, in double precision. It shares no numerical code with the engine.
std::vector<double> exactPolicy(const Evidence& evidence, double rewardSd);

double betaCdf(double alpha, double beta, double x);

}  // namespace social_bandits::testing
