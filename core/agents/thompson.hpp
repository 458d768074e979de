#pragma once

#include "agents/parts/belief_measures.hpp"
#include "beliefs/thompson_policy.hpp"

namespace social_bandits {

// Arm a with probability π(a) = ∫ f_a ∏_{b≠a} F_b.
class Thompson final : public Learner {
 public:
  static Description describe() {
    return {.type = "thompson",
            .label = "Thompson",
            .summary = "Plays each arm with the probability that it is the best, given its own rewards.",
            .source = "Thompson (1933)",
            .parameters = {Evidence::windowParameter()}};
  }

  static AgentMeasures measures() { return beliefMeasures<Thompson>(); }

  static Cost cost(const Parameters& /*parameters*/, const AgentContext& context, int trials) {
    const bool gaussian = context.rewards.isGaussian();
    const int nodes = gaussian ? NormalGrid::mostNodes : LegendreGrid::nodesForDegree(trials + context.arms);
    return {.nanosecondsPerTrial = (gaussian ? 3 : 1) * (25.0 + context.arms),
            .bytes = MaximumTree::bytesFor(context.arms, nodes)};
  }

  Thompson(const Parameters& parameters, const AgentContext& context)
      : policy_(Evidence(context.arms, parameters.integer("window")), context.rewards), random_(context.choices) {}

  int choose(int /*trial*/) override { return policy_.draw(random_.uniform()); }
  void policy(int /*trial*/, Values probabilities) override { copyTo(probabilities, thompsonPolicy()); }
  void learn(int arm, double reward) override { policy_.learn(arm, reward); }

  [[nodiscard]] const Evidence& evidence() const { return policy_.evidence(); }
  std::span<const double> thompsonPolicy() { return policy_.probabilities(); }

 private:
  ThompsonPolicy policy_;
  Random random_;
};

}  // namespace social_bandits
