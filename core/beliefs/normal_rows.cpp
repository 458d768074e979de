#include "beliefs/normal_rows.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace social_bandits {
namespace {

// The largest of K like variables is about √(ln K) times narrower than each.
double spacingFor(int arms) { return 0.14 / (1 + std::sqrt(portableLog(arms))); }

constexpr float inverseRootTwoPi = 0.39894228F;

// The area beyond |z| over the density at z: Abramowitz and Stegun 26.2.17, which is within 7.5e-8 of the area.
Floats millsRatio(Floats z) {
  const Floats t = 1.0F / (1.0F + 0.2316419F * xsimd::abs(z));
  return t * (0.31938153F + t * (-0.356563782F + t * (1.781477937F + t * (-1.821255978F + t * 1.330274429F))));
}

}  // namespace

NormalRows::NormalRows(const Evidence& evidence, Tournament& tournament, double rewardSd)
    : rewardSd_(rewardSd), spacing_(spacingFor(evidence.arms())), growth_(portableExp(spacing_)) {
  regrid(evidence, tournament);
}

void NormalRows::updateRival(const NormalPosterior& posterior, Tournament& tournament, int arm) {
  catchUp(tournament);
  const Window before = tournament.window(arm);
  fill(posterior, tournament, arm);
  tournament.pulled(arm, before.joinedTo(tournament.window(arm)));
  if (arm == tournament.leader()) shown_ = posterior;
}

void NormalRows::regrid(const Evidence& evidence, Tournament& tournament) {
  origin_ = -std::numeric_limits<double>::infinity();
  scale_ = std::numeric_limits<double>::infinity();
  double top = origin_;
  for (int arm = 0; arm < evidence.arms(); ++arm) {
    const NormalPosterior posterior(evidence, arm, rewardSd_);
    if (const double origin = posterior.mean - newOriginDepth * posterior.sd; origin > origin_) {
      origin_ = origin;
      anchor_ = arm;
    }
    scale_ = std::min(scale_, newScale * posterior.sd);
    top = std::max(top, posterior.mean + newOriginDepth * posterior.sd);
  }
  offsets_.clear();
  weights_.clear();
  const double decay = 1 / growth_;
  double rising = scale_ / 2;
  double falling = rising;
  do {
    for (int lane = 0; lane < floatLanes; ++lane) {
      offsets_.push_back(static_cast<float>(rising - falling));
      weights_.push_back(static_cast<float>((rising + falling) * spacing_));
      rising *= growth_;
      falling *= decay;
    }
  } while (offsets_.back() < top - origin_);
  tournament.setNodes(static_cast<int>(offsets_.size()));
  for (int arm = 0; arm < evidence.arms(); ++arm) fill(NormalPosterior(evidence, arm, rewardSd_), tournament, arm);
  tournament.rebuild();
  shown_ = NormalPosterior(evidence, tournament.leader(), rewardSd_);
  lagging_ = false;
}

void NormalRows::fill(const NormalPosterior& posterior, Tournament& tournament, int arm) const {
  const float* const offsets = offsets_.data();
  const float* const weights = weights_.data();
  const auto nodes = static_cast<int>(offsets_.size());
  const auto mean = static_cast<float>(posterior.mean - origin_);
  const auto radius = static_cast<float>(supportRadius * posterior.sd);
  // The last window is nearly right, or else it is empty and at the end.
  const float low = mean - radius;
  const float high = mean + radius;
  Window window = tournament.window(arm);
  window.begin = std::min(window.begin, nodes - floatLanes);
  while (window.begin > 0 && offsets[window.begin - 1] >= low) window.begin -= floatLanes;
  while (window.begin + floatLanes < nodes && offsets[window.begin + floatLanes - 1] < low) window.begin += floatLanes;
  while (window.end > 0 && offsets[window.end - floatLanes] > high) window.end -= floatLanes;
  while (window.end < nodes && offsets[window.end] <= high) window.end += floatLanes;
  tournament.setWindow(arm, window);

  float* const masses = tournament.masses(arm);
  float* const cdf = tournament.cdf(arm);
  const Floats inverseSd(static_cast<float>(1 / posterior.sd));
  // Three short passes are faster than one, in which each step would wait on a long chain of others.
  for (int at = window.begin; at < window.end; at += floatLanes) {
    const Floats z = (load(offsets + at) - mean) * inverseSd;
    store(masses + at, xsimd::max(z * z * -0.5F, Floats(-35.0F)));
    store(cdf + at, millsRatio(z));
  }
  for (int at = window.begin; at < window.end; at += floatLanes) {
    store(masses + at, expOfNegative(load(masses + at)));
  }
  for (int at = window.begin; at < window.end; at += floatLanes) {
    const Floats density = load(masses + at) * inverseRootTwoPi;
    const Floats tail = density * load(cdf + at);
    store(masses + at, density * inverseSd * load(weights + at));
    store(cdf + at, xsimd::select(load(offsets + at) < Floats(mean), tail, 1.0F - tail));
  }
}

}  // namespace social_bandits
