#include "statistics/interval.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <stdexcept>

#include "statistics/moments.hpp"

namespace social_bandits {
namespace {

// The 97.5% point of the normal distribution.
constexpr double z = 1.959963984540054;

// The 97.5% point of Student's t, to 1e-4 of itself: a table, then Abramowitz and Stegun 26.7.5.
// Boost.Math's quantile would add a fifth to the size of the WebAssembly module.
double criticalT(double freedom) {
  constexpr std::array few{12.706205, 4.302653, 3.182446, 2.776445, 2.570582};
  if (freedom <= few.size()) return few.at(static_cast<std::size_t>(freedom) - 1);
  constexpr double s = z * z;
  constexpr double g1 = (s + 1) / 4;
  constexpr double g2 = ((5 * s + 16) * s + 3) / 96;
  constexpr double g3 = (((3 * s + 19) * s + 17) * s - 15) / 384;
  constexpr double g4 = ((((79 * s + 776) * s + 1482) * s - 1920) * s - 945) / 92160;
  return z * (1 + (g1 + (g2 + (g3 + g4 / freedom) / freedom) / freedom) / freedom);
}

}  // namespace

Interval intervalOf(double mean, double sd, double runs) {
  const double radius =
      runs >= 2 ? criticalT(runs - 1) * sd / std::sqrt(runs) : std::numeric_limits<double>::infinity();
  return {.mean = mean, .low = mean - radius, .high = mean + radius};
}

Interval shareInterval(double share, double runs) {
  const double pull = z * z / runs;
  const double centre = (share + pull / 2) / (1 + pull);
  const double radius = std::sqrt(pull * (share * (1 - share) + pull / 4)) / (1 + pull);
  return {.mean = share, .low = std::max(centre - radius, 0.0), .high = std::min(centre + radius, 1.0)};
}

Interval contrast(std::span<const Term> terms) {
  if (terms.empty() || terms[0].values.empty()) throw std::invalid_argument("a contrast needs at least one run");
  const std::size_t runs = terms[0].values.size();
  for (const Term& term : terms) {
    if (term.values.size() != runs) throw std::invalid_argument("a contrast needs equally many runs in each term");
  }
  std::vector<double> totals(runs);
  for (const auto& [weight, values] : terms) {
    for (std::size_t run = 0; run < runs; ++run) totals[run] += weight * values[run];
  }
  const Moments moments = Moments::ofOne(totals);
  return intervalOf(moments.means()[0], moments.standardDeviations()[0], moments.runs());
}

}  // namespace social_bandits
