#include "beliefs/kernels/beta_rows.hpp"

#include <array>
#include <cmath>
#include <utility>

#include "beliefs/kernels/beta_closed_form.hpp"

namespace social_bandits {
namespace {

// More steps at once cost as much as the closed form. It is a whole number of vectors.
constexpr int mostSteps = 20;
// Each step can add a relative error of about 1e-7.
constexpr int mostStepsInAll = 256;

}  // namespace

const Rows& BetaRows::of(const ArmRecord& record, const LegendreGrid& grid) {
  if (record.pulls <= grid.mostPullsTabulated) return grid.tabulated(record);
  const BetaPosterior posterior(record);
  if (grid_ == &grid && canStepTo(posterior)) {
    if (posterior.alpha + posterior.beta == held_.alpha + held_.beta + 1) {
      step(posterior.alpha > held_.alpha);
    } else {
      stepTo(posterior);
    }
  } else {
    computeBetaRows(posterior, grid, storage);
    grid_ = &grid;
    computed_ = posterior;
  }
  held_ = posterior;
  return storage;
}

// The support serves while the mean stays within 0.7 standard deviations.
bool BetaRows::canStepTo(const BetaPosterior& posterior) const {
  const auto [alpha, beta] = posterior;
  const double count = alpha + beta;
  const double drift = alpha * computed_.beta - beta * computed_.alpha;
  const double countThen = computed_.alpha + computed_.beta;
  return alpha >= held_.alpha && beta >= held_.beta && count <= held_.alpha + held_.beta + mostSteps &&
         count <= countThen + mostStepsInAll &&
         drift * drift * countThen <= 0.5 * computed_.alpha * computed_.beta * count * count;
}

template <class Steps>
void BetaRows::transform(Steps steps) {
  const auto [begin, end] = storage.support();
  float* masses = storage.masses();
  const float* const cdfSteps = grid_->cdfSteps.data();
  for (int at = begin; at < end; at += floatLanes, masses += floatLanes) {
    Floats mass = load(masses);
    const Floats rise = steps(at, mass);
    float* const cdf = masses + (end - begin);
    // A mass that is left behind must not become denormal.
    store(masses, xsimd::select(mass > Floats(1e-18F), mass, Floats(0.0F)));
    store(cdf, xsimd::max(load(cdf) + rise * load(cdfSteps + at), Floats(0.0F)));
  }
}

// With the old α, β and density f:
//   a win:  F −= f·x(1−x)/α and f ×= x·(α+β)/α
//   a loss: F += f·x(1−x)/β and f ×= (1−x)·(α+β)/β
void BetaRows::step(bool won) {
  const double inverse = 1 / (won * held_.alpha - !won * held_.beta);
  const Floats rise(static_cast<float>(-inverse));
  const Floats growth(static_cast<float>((held_.alpha + held_.beta) * std::abs(inverse)));
  transform([=, factors = won ? grid_->x.data() : grid_->complement.data()](int at, Floats& mass) {
    return std::exchange(mass, mass * load(factors + at) * growth) * rise;
  });
}

// The same, with each vector taken through every step in turn.
void BetaRows::stepTo(const BetaPosterior& posterior) {
  const auto wins = static_cast<float>(posterior.alpha - held_.alpha);
  const int steps = static_cast<int>(posterior.alpha + posterior.beta - held_.alpha - held_.beta);
  const auto alpha = static_cast<float>(held_.alpha);
  const auto beta = static_cast<float>(held_.beta);
  // By step, with the wins first: the factors of f·x(1−x), of x and of 1 − x.
  // NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init): only those that are set are read
  std::array<float, std::size_t{3} * mostSteps> factors;
  for (int first = 0; first < steps; first += floatLanes) {
    const Floats step = Floats(0.0F, 1.0F, 2.0F, 3.0F) + static_cast<float>(first);
    const auto won = step < Floats(wins);
    const Floats inverse = 1.0F / (step + xsimd::select(won, Floats(alpha), Floats(beta - wins)));
    const Floats growth = (step + (alpha + beta)) * inverse;
    store(&factors[first], xsimd::select(won, -inverse, inverse));
    store(&factors[first + mostSteps], xsimd::select(won, growth, Floats(0.0F)));
    store(&factors[first + (2 * mostSteps)], xsimd::select(won, Floats(0.0F), growth));
  }
  transform([&, xs = grid_->x.data(), complements = grid_->complement.data()](int at, Floats& mass) {
    const Floats x = load(xs + at);
    const Floats complement = load(complements + at);
    Floats rise(0.0F);
    for (const float* factor = factors.data(); factor < factors.data() + steps; ++factor) {
      rise += mass * factor[0];
      mass *= x * factor[mostSteps] + complement * factor[2 * mostSteps];
    }
    return rise;
  });
}

}  // namespace social_bandits
