#pragma once

#include "agents/agent.hpp"
#include "agents/parts/confidence_bounds.hpp"
#include "agents/parts/observed_plays.hpp"

namespace social_bandits {

// The largest Q + √(c·ln t / N) · (beta1 + beta2·√(max(0, M − N) / (t − 1))).
class Oucb : public ConfidenceBounds {
 public:
  static Description describe() {
    const auto weight = [](std::string_view name, std::string_view help) -> Parameter {
      return {.name = name,
              .initial = 0.5,
              .range = {0, 100},
              .usual = {0, 2},
              .provenance = Provenance::stated,
              .help = help};
    };
    return {.type = "oucb",
            .label = "OUCB",
            .summary = "Observational UCB: a larger bonus for arms that others have played more often than it has.",
            .source = "Zong et al., as in the early code of Mirzaei et al.",
            .parameters = {exploration(2), weight("beta1", "The weight of the bonus that every arm gets."),
                           weight("beta2", "The weight of the bonus that comes from others' choices.")}};
  }

  Oucb(const Parameters& parameters, const Situation& situation)
      : ConfidenceBounds(parameters, situation),
        beta1_(static_cast<float>(parameters.number("beta1"))),
        beta2_(static_cast<float>(parameters.number("beta2"))),
        observed_(situation) {}

  int choose(int trial) {
    const Floats beta1 = beta1_;
    const Floats beta2(scaledBeta2_.at(trial, [this](int first) { return beta2_ / xsimd::sqrt(elapsedFrom(first)); }));
    return best(trial, [=, averages = observed_.averages()](int at, Floats pulls) {
      return beta1 + beta2 * xsimd::sqrt(ObservedPlays::lead(load(averages + at), pulls));
    });
  }

  void observe(int /*agent*/, int arm) { observed_.add(arm); }

 private:
  // t − 1, but 1 at the first trial, where there is no lead to divide.
  static Floats elapsedFrom(int first) { return xsimd::max(trialsFrom(first - 1), Floats(1.0F)); }

  Floats beta1_;
  float beta2_;
  ByTrial scaledBeta2_;
  ObservedPlays observed_;
};

}  // namespace social_bandits
