#include "beliefs/kernels/beta_closed_form.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace social_bandits {
namespace {

// In standard deviations of arcsin √x. Less than 2e-7 of any posterior lies further out.
constexpr double betaRadius = 6;
// A node in the same vector, with a density this far below the peak's, counts as outside.
constexpr float leastLogDensity = -25;
// F is a sum of min(α, β) terms. With more than these, an expansion is cheaper, and within 1e-5.
constexpr int mostTerms = 8;

// ln Γ(n) less Stirling's formula for it.
double stirlingError(double n) {
  const double inverse = 1 / n;
  const double square = inverse * inverse;
  return n == 1 ? 0.08106146679532726
                : inverse * (1.0 / 12 - square * (1.0 / 360 - square * (1.0 / 1260 - square * (1.0 / 1680))));
}

// With m = α / (α + β), the density is peak·exp(−w²/2) / x(1 − x), where −w²/2 = α·ln(x / m) + β·ln((1 − x) / (1 − m)).
// `cdfAt` takes the first node of a vector, which of its nodes lie below m, −w²/2, and exp(−w²/2).
template <class CdfAt>
void fill(const BetaPosterior& posterior, double peak, const LegendreGrid& grid, Rows& rows, CdfAt cdfAt) {
  const auto [alpha, beta] = posterior;
  const Doubles counts(alpha, beta);
  const Doubles means = counts / (alpha + beta);
  const double logAtMean = sum(counts * logOfPositive(means));
  const auto logsAt = [=, logX = grid.logX.data(), logComplement = grid.logComplement.data()](int at) {
    return alpha * load(logX + at) + beta * load(logComplement + at) - logAtMean;
  };
  const auto [begin, end] = grid.nodesAround(means.first(), betaRadius / (2 * std::sqrt(alpha + beta)));
  rows.setSupport({begin, end});
  float* const masses = rows.masses();
  float* const cdf = rows.cdf();
  for (int at = begin; at < end; at += floatLanes) {
    const Floats logs = xsimd::min(narrowed(logsAt(at), logsAt(at + doubleLanes)), Floats(0.0F));
    const Floats shape = expOfNegative(xsimd::max(logs, Floats(leastLogDensity)));
    const auto below = load(&grid.x[at]) < Floats(static_cast<float>(means.first()));
    const Floats inside = xsimd::clip(cdfAt(at, below, logs, shape), Floats(1e-10F), Floats(1.0F));
    const auto isOutside = logs < Floats(leastLogDensity);
    const Floats mass = shape * load(&grid.logitWeights[at]) * static_cast<float>(peak);
    store(masses + (at - begin), xsimd::select(isOutside, Floats(0.0F), mass));
    store(cdf + (at - begin), xsimd::select(isOutside, xsimd::select(below, Floats(0.0F), Floats(1.0F)), inside));
  }
}

// F(x) is the chance of fewer than β losses in α + β − 1 pulls, and 1 − F(x) that of fewer than α wins. The shorter sum
// is taken by Horner's rule, in units of its last term.
void fillBySum(const BetaPosterior& posterior, double peak, const LegendreGrid& grid, Rows& rows) {
  const bool fewLosses = posterior.beta <= posterior.alpha;
  const auto [few, many] = std::minmax(posterior.alpha, posterior.beta);
  const int terms = static_cast<int>(few);
  std::array<float, mostTerms> ratios{};
  for (int term = 1; term < terms; ++term) ratios[term] = static_cast<float>(term / (few + many - term));
  const auto scale = static_cast<float>(peak / many);
  const float* const rare = fewLosses ? grid.complement.data() : grid.x.data();
  const float* const common = fewLosses ? grid.x.data() : grid.complement.data();
  fill(posterior, peak, grid, rows, [&](int at, auto /*below*/, Floats /*logs*/, Floats shape) {
    const Floats perRare = 1.0F / load(rare + at);
    const Floats odds = load(common + at) * perRare;
    Floats series(1.0F);
    for (int term = 1; term < terms; ++term) series = 1.0F + series * (odds * ratios[term]);
    const Floats chance = shape * perRare * scale * series;
    return fewLosses ? chance : 1.0F - chance;
  });
}

// The density of w is φ(w)·(1 + c₁w + c₂w² + …), normalised, in powers of ε = √(1/α + 1/β). Each term has an exact
// integral, and five of them give F = Φ(w) − φ(w)·(a cubic in w).
void fillByExpansion(const BetaPosterior& posterior, double peak, const LegendreGrid& grid, Rows& rows) {
  const auto [alpha, beta] = posterior;
  const double variance = alpha * beta / ((alpha + beta) * (alpha + beta));
  const double epsilonSquared = (alpha + beta) / (alpha * beta);
  const double c1 = (alpha - beta) / (alpha + beta) * std::sqrt(epsilonSquared) * (1.0 / 3);
  const double c2 = (1 - variance) * epsilonSquared * (1.0 / 12);
  const double c3 = c1 * (2 + variance) * epsilonSquared * (1.0 / 45);
  const double c4 = c2 * c2 * (1.0 / 6);
  const double unit = 1 / (1 + c2 + 3 * c4);
  const auto coefficient = [unit](double value) { return Floats(static_cast<float>(value * unit)); };
  const std::array cubic{coefficient(c1 + 2 * c3), coefficient(c2 + 3 * c4), coefficient(c3), coefficient(c4)};
  fill(posterior, peak, grid, rows, [&cubic](int /*at*/, auto below, Floats logs, Floats shape) {
    const Floats distance = xsimd::sqrt(-2.0F * logs);
    const Floats w = xsimd::select(below, -distance, distance);
    const Floats skew = cubic[0] + w * (cubic[1] + w * (cubic[2] + w * cubic[3]));
    const Floats mills = millsRatio(distance);
    const Floats density = shape * inverseRootTwoPi;
    return xsimd::select(below, density * (mills - skew), 1.0F - density * (mills + skew));
  });
}

}  // namespace

void computeBetaRows(const BetaPosterior& posterior, const LegendreGrid& grid, Rows& rows) {
  const auto [alpha, beta] = posterior;
  const double error = stirlingError(alpha + beta) - stirlingError(alpha) - stirlingError(beta);
  const double peak = std::sqrt(alpha * beta / (2 * std::numbers::pi * (alpha + beta))) *
                      expOfNegative(Floats(static_cast<float>(error))).first();
  (std::min(alpha, beta) <= mostTerms ? fillBySum : fillByExpansion)(posterior, peak, grid, rows);
}

}  // namespace social_bandits
