#include "beliefs/beta_rows.hpp"

#include <algorithm>
#include <numeric>

namespace social_bandits {
namespace {

// A support ends at the first node below keptMass, and is recomputed once that node has grown to regrownMass.
constexpr float keptMass = 1e-10F;
constexpr float regrownMass = 1e-8F;
constexpr float noLimit = 2;

// Each update can add a relative error of about 1e-7.
constexpr int updatesBetweenRefreshes = 512;

}  // namespace

BetaRows::BetaRows(const Evidence& evidence, Tournament& tournament)
    : degree_(evidence.arms() + static_cast<int>(std::accumulate(evidence.pulls.begin(), evidence.pulls.end(), 0.0))),
      supports_(evidence.arms()) {
  regrid(evidence, tournament);
}

void BetaRows::regrid(const Evidence& evidence, Tournament& tournament) {
  grid_ = &LegendreGrid::forDegree(degree_);
  tournament.setNodes(grid_->nodes);
  for (int arm = 0; arm < evidence.arms(); ++arm) refresh(BetaPosterior(evidence, arm), tournament, arm);
  tournament.rebuild();
}

Window BetaRows::adjust(const Evidence& evidence, Tournament& tournament, int arm) {
  const Window before = tournament.window(arm);
  const Support& support = supports_[arm];
  const float* const masses = tournament.masses(arm);
  if (support.updatesLeft == 0 || masses[support.first] > support.firstLimit ||
      masses[support.last] > support.lastLimit) {
    refresh(BetaPosterior(evidence, arm), tournament, arm);
  } else {
    trim(tournament, arm);
  }
  return before.joinedTo(tournament.window(arm));
}

void BetaRows::trim(Tournament& tournament, int arm) {
  float* const masses = tournament.masses(arm);
  float* const cdf = tournament.cdf(arm);
  int first = supports_[arm].first;
  int last = supports_[arm].last;
  for (; masses[first + 1] < keptMass && masses[first] < keptMass; ++first) masses[first] = cdf[first] = 0;
  for (; masses[last - 1] < keptMass && masses[last] < keptMass; --last) {
    masses[last] = 0;
    cdf[last] = 1;
  }
  setSupport(tournament, arm, first, last);
}

void BetaRows::refresh(const BetaPosterior& posterior, Tournament& tournament, int arm) {
  const BetaCurve& curve = BetaCurve::of(posterior, *grid_, scratch_);
  setSupport(tournament, arm, curve.first, curve.last);
  Support& support = supports_[arm];
  support.updatesLeft = updatesBetweenRefreshes;
  support.counts = {static_cast<float>(posterior.beta), static_cast<float>(posterior.alpha)};
  support.inverses = {1 / support.counts[0], 1 / support.counts[1]};
  const Window window = tournament.window(arm);
  std::copy_n(curve.masses.begin(), window.end - window.begin, tournament.masses(arm) + window.begin);
  std::copy_n(curve.cdf.begin(), window.end - window.begin, tournament.cdf(arm) + window.begin);
}

void BetaRows::setSupport(Tournament& tournament, int arm, int first, int last) {
  Support& support = supports_[arm];
  support.first = first;
  support.last = last;
  support.firstLimit = first == 0 ? noLimit : regrownMass;
  support.lastLimit = last == grid_->nodes - 1 ? noLimit : regrownMass;
  tournament.setWindow(arm, Window::around(first, last));
}

}  // namespace social_bandits
