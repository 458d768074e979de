#pragma once

#include "agents/parts/index_rule.hpp"
#include "agents/parts/observed_plays.hpp"
#include "agents/parts/sample_means.hpp"

namespace social_bandits {

// The largest Q + √(c·ln t / N) · (beta1 + beta2·√(max(0, M − N) / (t − 1))).
class Oucb final : public IndexRule<Oucb, SampleMeans, SocialLearner> {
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
            .parameters = {explorationParameter(2), weight("beta1", "The weight of the bonus that every arm gets."),
                           weight("beta2", "The weight of the bonus that comes from others' choices."),
                           Evidence::windowParameter()}};
  }

  Oucb(const Parameters& parameters, const AgentContext& context)
      : IndexRule(parameters, context, SampleMeans(context.arms)),
        scale_(bonusScale(parameters, context.rewards)),
        beta1_(static_cast<float>(parameters.number("beta1"))),
        beta2_(static_cast<float>(parameters.number("beta2"))),
        observed_(context) {}

  [[nodiscard]] auto index(int trial) const {
    const float width = scale_ * rootLogTrials(trial);
    const float social = beta2_ / std::sqrt(static_cast<float>(std::max(trial - 1, 1)));
    return [arms = arms().view(), plays = observed_.averages(), width, social, beta1 = beta1_](int at) {
      const auto [q, n, inverseRootN] = arms[at];
      return q + width * inverseRootN * (beta1 + social * xsimd::sqrt(positivePart(load(plays + at) - n)));
    };
  }

  void observe(int /*other*/, int arm) override { observed_.add(arm); }

 private:
  // √c, in the rewards' units.
  float scale_;
  float beta1_;
  float beta2_;
  ObservedPlays observed_;
};

}  // namespace social_bandits
