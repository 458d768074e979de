#pragma once

#include <cmath>
#include <limits>
#include <vector>

#include "beliefs/evidence.hpp"
#include "math/simd.hpp"

namespace social_bandits {

// Each arm's mean reward Q and count N, four arms at a time.
class SampleMeans {
 public:
  // As the Q of an untried arm, this makes a rule play each arm once first, in random order.
  static constexpr float untriedFirst = std::numeric_limits<float>::infinity();

  struct Arms {
    Floats q = -untriedFirst;
    Floats n = 0.0F;
    // 1/√N, or 0 for an untried arm.
    Floats inverseRootN = 0.0F;
  };

  // Indexed by the first arm of a vector.
  struct View {
    const Arms& operator[](int at) const { return vectors[static_cast<unsigned>(at) / floatLanes]; }

    const Arms* vectors;
  };

  explicit SampleMeans(int arms, float untriedQ = untriedFirst)
      : untriedQ_(untriedQ), vectors_(roundUpToLanes(arms) / floatLanes) {
    for (int arm = 0; arm < arms; ++arm) set(arm, untriedQ, 0, 0);
  }

  [[nodiscard]] View view() const { return {vectors_.data()}; }

  // Q is rounded from double precision, so that equal fractions tie.
  void update(const Evidence& evidence, int arm) {
    const auto [pulls, sum] = evidence.of(arm);
    if (pulls == 0) return set(arm, untriedQ_, 0, 0);
    const double perPull = 1 / pulls;
    set(arm, static_cast<float>(sum * perPull), static_cast<float>(pulls), std::sqrt(static_cast<float>(perPull)));
  }

 private:
  void set(int arm, float q, float n, float inverseRootN) {
    Arms& four = vectors_[static_cast<unsigned>(arm) / floatLanes];
    four = {withLane(four.q, arm, q), withLane(four.n, arm, n), withLane(four.inverseRootN, arm, inverseRootN)};
  }

  float untriedQ_;
  std::vector<Arms> vectors_;
};

// The `c` of a bonus 2σ·√(c·ln t / N). With Bernoulli rewards 2σ is 1, and otherwise it keeps the rewards' units.
inline Parameter explorationParameter(double initial) {
  return {.name = "c",
          .initial = initial,
          .range = {0, 1e6},
          .usual = {0, 4},
          .provenance = Provenance::stated,
          .help = "How much it explores: the factor of ln t in the bonus."};
}

// 2σ·√c
inline float bonusScale(const Parameters& parameters, Rewards rewards) {
  return static_cast<float>(2 * rewards.sd * std::sqrt(parameters.number("c")));
}

}  // namespace social_bandits
