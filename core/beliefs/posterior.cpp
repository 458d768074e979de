#include "beliefs/posterior.hpp"

#include <cmath>
#include <numbers>

namespace social_bandits {

// Densities are only ever drawn, so the standard library's rounding does no harm here.
double BetaPosterior::density(double x) const {
  if (x < 0 || x > 1) return 0;
  const auto logPower = [](double base, double exponent) { return exponent == 0 ? 0 : exponent * std::log(base); };
  const double logBeta = std::lgamma(alpha) + std::lgamma(beta) - std::lgamma(alpha + beta);
  return std::exp(logPower(x, alpha - 1) + logPower(1 - x, beta - 1) - logBeta);
}

double BetaPosterior::sample(Random& random) const {
  const double wins = random.gamma(alpha);
  return wins / (wins + random.gamma(beta));
}

double NormalPosterior::density(double x) const {
  const double z = (x - mean) / sd;
  return std::exp(-z * z / 2) * std::numbers::inv_sqrtpi / (std::numbers::sqrt2 * sd);
}

}  // namespace social_bandits
