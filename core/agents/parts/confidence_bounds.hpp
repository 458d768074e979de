#pragma once

#include "agents/agent.hpp"
#include "agents/parts/arm_indices.hpp"
#include "agents/parts/by_trial.hpp"

namespace social_bandits {

// The base of the rules that add to Q a bonus made from √(c·ln t / N), after playing each arm once.
class ConfidenceBounds {
 public:
  ConfidenceBounds(const Parameters& parameters, const Situation& situation)
      : c_(static_cast<float>(parameters.number("c"))), indices_(situation, ArmIndices::untriedFirst) {}

  void learn(int arm, double reward) { indices_.learn(arm, reward); }
  void explain(Notes& notes) const { indices_.explain(notes); }

 protected:
  static Parameter exploration(double initial) {
    return {.name = "c",
            .initial = initial,
            .range = {0, 1e6},
            .usual = {0, 4},
            .provenance = Provenance::stated,
            .help = "How much it explores: the factor of ln t in the bonus."};
  }

  // `factor(at, N)` gives what √(c·ln t / N) is multiplied by, for the vector of arms from `at`.
  template <class Factor>
  [[gnu::always_inline]] int best(int trial, Factor factor) {
    const Floats scale(scale_.at(trial, [this](int first) { return xsimd::sqrt(c_ * logOfTrialsFrom(first)); }));
    return indices_.best(
        [=](int at, Floats pulls, Floats inverseRoots) { return scale * inverseRoots * factor(at, pulls); });
  }

 private:
  float c_;
  ByTrial scale_;
  ArmIndices indices_;
};

}  // namespace social_bandits
