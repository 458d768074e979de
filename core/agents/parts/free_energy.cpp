#include "agents/parts/free_energy.hpp"

#include <cmath>

namespace social_bandits {
namespace {

// With no floor and no smoothing a probability can be 0. This keeps every Z positive, and so every F finite.
constexpr double leastProbability = 1e-100;

}  // namespace

std::vector<Parameter> FreeEnergy::parameters() {
  return {
      {.name = "c",
       .initial = 0.5,
       .range = {0.01, 100},
       .usual = {0.05, 2},
       .provenance = Provenance::stated,
       .help = "The weight of its own Thompson policy against the agent it follows. The paper's convergence theorem "
               "covers only values below 1."},
      {.name = "lambda",
       .initial = 0.1,
       .range = {0, 1},
       .provenance = Provenance::stated,
       .help = "How far each observed choice moves its estimate of that agent."},
      {.name = "smoothing",
       .initial = 0.15,
       .range = {0, 1},
       .provenance = Provenance::stated,
       .help = "The share of the uniform policy that is mixed into each estimate."},
      {.name = "floor",
       .initial = 1e-5,
       .range = {0, 1},
       .usual = {0, 0.001},
       .provenance = Provenance::code,
       .help = "What is added to every probability, so that no arm is ruled out."},
      {.name = "selfEstimate",
       .kind = Parameter::Kind::choice,
       .initial = "thompson",
       .choices = {"thompson", "thompson-unsmoothed", "actions"},
       .help = "Its estimate of its own policy, which the paper leaves unclear: its Thompson policy with or without "
               "smoothing, or the moving average of its own choices."},
  };
}

FreeEnergy::FreeEnergy(const Parameters& parameters, int arms, int observed)
    : arms_(arms),
      self_(observed),
      c_(parameters.number("c")),
      selfByActions_(parameters.text("selfEstimate") == "actions"),
      averages_(observed + 1, MovingAverage(arms, parameters.number("lambda"))),
      present_(observed + 1, 1 / lift),
      tilted_(roundUpToLanes(arms)),
      z_(observed + 1),
      contenders_(observed + 1) {
  const double floor = std::max(parameters.number("floor"), leastProbability);
  const double smoothing = parameters.number("smoothing");
  const double total = 1 + arms * floor;
  floor_ = {.slope = 1 / total, .base = floor / total};
  otherEstimate_ = {.slope = (1 - smoothing) / total, .base = (smoothing / arms + floor) / total};
  selfEstimate_ = parameters.text("selfEstimate") == "thompson-unsmoothed" ? floor_ : otherEstimate_;
}

FreeEnergy::Estimate FreeEnergy::estimateOf(int agent) const {
  if (estimatedByPolicy(agent)) return {.weights = policy_, .transform = selfEstimate_};
  const MovingAverage& average = averages_[agent];
  return {.weights = average.weights(),
          .transform = {.slope = otherEstimate_.slope / average.total(), .base = otherEstimate_.base}};
}

template <class Power, class Keep>
inline double FreeEnergy::tiltBy(int agent, Power power, Keep keep) const {
  const Estimate estimate = estimateOf(agent);
  const Affine floor{.slope = floor_.slope * lift, .base = floor_.base * lift};
  const double* const policy = policy_;
  const int arms = arms_;
  Doubles z(0.0);
  Doubles pair(0.0);
  for (int at = 0; at < arms; at += doubleLanes) {
    z += pair;
    pair = floor(load(policy + at)) * power(estimate.transform(load(estimate.weights + at)));
    keep(at, pair);
  }
  // The floor gives weight to the padding after an odd last arm, which must not count.
  return arms % doubleLanes == 0 ? sum(z + pair) : sum(z) + pair.first();
}

double FreeEnergy::tilt(int agent) {
  withPower(
      [&](auto power) { tiltBy(agent, power, [to = tilted_.data()](int at, Doubles pair) { store(to + at, pair); }); });
  return z_[agent];
}

void FreeEnergy::computeZ() {
  withPower([this](auto power) {
    for (int agent = 0; agent <= self_; ++agent) z_[agent] = tiltBy(agent, power, [](int, Doubles) {});
  });
}

std::span<const int> FreeEnergy::lowest() {
  double largest = 0;
  for (int agent = 0; agent <= self_; ++agent) largest = greater(largest, z(agent));
  std::size_t count = 0;
  for (int agent = 0; agent <= self_; ++agent) {
    contenders_[count] = agent;
    count += static_cast<std::size_t>(z(agent) >= tiedShare * largest && isPresent(agent));
  }
  return std::span(contenders_).first(count);
}

int FreeEnergy::draw(int agent, int first, double uniform) {
  double target = uniform * tilt(agent) - tilted_[first];
  int drawn = first;
  for (int arm = 0; arm < arms_ && target >= 0; ++arm) {
    if (arm == first) continue;
    drawn = arm;
    target -= tilted_[arm];
  }
  return drawn;
}

void FreeEnergy::addCandidate(int agent, double weight, Values probabilities) {
  const double z = tilt(agent);
  for (int arm = 0; arm < arms_; ++arm) probabilities[arm] += weight * tilted_[arm] / z;
}

void FreeEnergy::freeEnergies(Values energies) const {
  for (int agent = 0; agent <= self_; agent += doubleLanes) {
    const int next = std::min(agent + 1, self_);
    const Doubles pair = xsimd::max(-c_ * logOfPositive(Doubles(z_[agent], z_[next]) * (1 / lift)), Doubles(0.0));
    // Adding 0 turns −0 into 0.
    energies[agent] = pair.get(0) + 0.0;
    energies[next] = pair.get(1) + 0.0;
  }
}

FreeEnergy::Account FreeEnergy::account(int agent) {
  const auto [weights, transform] = estimateOf(agent);
  const double z = tilt(agent);
  Account account;
  auto& [fromOwn, entropy, fromEstimate] = account.terms;
  for (int arm = 0; arm < arms_; ++arm) {
    const double estimate = account.estimate.emplace_back(transform(weights[arm]));
    const double candidate = account.candidate.emplace_back(tilted_[arm] / z);
    if (candidate < leastProbability) continue;
    const double logCandidate = portableLog(candidate);
    fromOwn += c_ * candidate * (logCandidate - portableLog(floor_(policy_[arm])));
    entropy -= candidate * logCandidate;
    fromEstimate += candidate * (logCandidate - portableLog(estimate));
  }
  return account;
}

}  // namespace social_bandits
