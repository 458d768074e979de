#include "beliefs/kernels/normal_grid.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace social_bandits {
namespace {

// All in posterior standard deviations. A new grid leaves slack, so that it lasts for many pulls.
constexpr double supportRadius = 5.6;
constexpr double newOriginDepth = 8;
constexpr double deepestOrigin = 10;
constexpr double newScale = 5;
constexpr double largestScale = 7.5;

}  // namespace

NormalGrid::NormalGrid(const Evidence& evidence, double rewardSd)
    : origin_(-std::numeric_limits<double>::infinity()), scale_(std::numeric_limits<double>::infinity()) {
  double top = origin_;
  for (int arm = 0; arm < evidence.arms(); ++arm) {
    const NormalPosterior posterior(evidence.of(arm), rewardSd);
    if (const double origin = posterior.mean - newOriginDepth * posterior.sd; origin > origin_) {
      origin_ = origin;
      anchor_ = arm;
    }
    scale_ = std::min(scale_, newScale * posterior.sd);
    top = std::max(top, posterior.mean + newOriginDepth * posterior.sd);
  }
  // The largest of K like variables is about √(ln K) times narrower than each.
  const double spacing = 0.14 / (1 + std::sqrt(portableLog(evidence.arms())));
  const double growth = portableExp(spacing);
  const double decay = 1 / growth;
  double rising = scale_ / 2;
  double falling = rising;
  constexpr int usualNodes = 96;
  offsets_.reserve(usualNodes);
  weights_.reserve(usualNodes);
  do {
    for (int lane = 0; lane < floatLanes; ++lane) {
      offsets_.push_back(static_cast<float>(rising - falling));
      weights_.push_back(static_cast<float>((rising + falling) * spacing));
      rising *= growth;
      falling *= decay;
    }
  } while (offsets_.back() < top - origin_);
}

bool NormalGrid::fits(const NormalPosterior& posterior, int arm) const {
  const double height = posterior.mean - origin_;
  return height <= deepestOrigin * posterior.sd && scale_ <= largestScale * posterior.sd &&
         height + supportRadius * posterior.sd <= offsets_.back() &&
         (arm != anchor_ || height >= supportRadius * posterior.sd);
}

void NormalGrid::fill(const NormalPosterior& posterior, Rows& rows) const {
  const auto mean = static_cast<float>(posterior.mean - origin_);
  const auto radius = static_cast<float>(supportRadius * posterior.sd);
  // The last support is nearly right.
  const float* const all = offsets_.data();
  NodeRange range{std::min(rows.support().begin, nodes()), std::min(rows.support().end, nodes())};
  while (range.begin > 0 && all[range.begin - 1] >= mean - radius) range.begin -= floatLanes;
  while (range.begin < nodes() && all[range.begin + floatLanes - 1] < mean - radius) range.begin += floatLanes;
  while (range.end > 0 && all[range.end - floatLanes] > mean + radius) range.end -= floatLanes;
  while (range.end < nodes() && all[range.end] <= mean + radius) range.end += floatLanes;
  rows.setSupport(range);

  const float* const offsets = offsets_.data() + range.begin;
  const float* const weights = weights_.data() + range.begin;
  float* const masses = rows.masses();
  float* const cdf = rows.cdf();
  const Floats inverseSd(static_cast<float>(1 / posterior.sd));
  // Three short passes are faster than one, in which each step would wait on a long chain of others.
  for (int at = 0; at < range.size(); at += floatLanes) {
    const Floats z = (load(offsets + at) - mean) * inverseSd;
    store(masses + at, xsimd::max(z * z * -0.5F, Floats(-35.0F)));
    store(cdf + at, millsRatio(z));
  }
  for (int at = 0; at < range.size(); at += floatLanes) store(masses + at, expOfNegative(load(masses + at)));
  for (int at = 0; at < range.size(); at += floatLanes) {
    const Floats density = load(masses + at) * inverseRootTwoPi;
    const Floats tail = density * load(cdf + at);
    store(masses + at, density * inverseSd * load(weights + at));
    store(cdf + at, xsimd::select(load(offsets + at) < Floats(mean), tail, 1.0F - tail));
  }
}

}  // namespace social_bandits
