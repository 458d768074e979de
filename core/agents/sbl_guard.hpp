#pragma once

#include "agents/agent.hpp"
#include "agents/kernels/largest_index.hpp"
#include "agents/kernels/leader_lease.hpp"
#include "agents/parts/guarded_costs.hpp"

namespace social_bandits {

// Plays the arm with the lowest of the `GuardedCosts`, with ties broken at random.
template <class Base>
class GuardedLearner : public Base {
 public:
  static AgentMeasures measures();

  static Cost cost(const Parameters& /*parameters*/, const AgentContext& context, int /*trials*/) {
    return {.nanosecondsPerTrial = 15.0 + 2 * context.arms + 4 * context.observed,
            .bytes = 72.0 * context.arms + 8.0 * context.observed};
  }

  GuardedLearner(const Parameters& parameters, const AgentContext& context, double trust)
      : costs_(context, parameters.integer("window"), trust), largest_(context) {}

  int choose(int trial) final;
  void policy(int trial, Values probabilities) final;
  void learn(int arm, double reward) final;

  [[nodiscard]] const Evidence& evidence() const { return costs_.doubts.evidence(); }

 protected:
  void hear(int other, int arm) {
    if (costs_.votes.observe(other, arm) && costs_.listens()) lease_.voteCast(arm, costs_.votes);
  }

 private:
  GuardedCosts costs_;
  LargestIndex largest_;
  LeaderLease lease_;
  int lastPulled_ = LeaderLease::none;
};

extern template class GuardedLearner<Learner>;
extern template class GuardedLearner<SocialLearner>;

class SblGuard final : public GuardedLearner<SocialLearner> {
 public:
  static Description describe() {
    return {.type = "sbl-guard",
            .label = "SBL-Guard",
            .summary = "Lets others put off its next check of an arm, by no longer than it can afford to be wrong.",
            .source = "This project, building on IMED (Honda and Takemura, 2015)",
            .parameters = {{.name = "trust",
                            .initial = 1.0,
                            .range = {0, 100},
                            .usual = {0, 10},
                            .help = "Scales what it stakes on others' choices. At 0 it learns alone."},
                           Evidence::windowParameter()}};
  }

  SblGuard(const Parameters& parameters, const AgentContext& context)
      : GuardedLearner(parameters, context, parameters.number("trust")) {}

  void observe(int other, int arm) override { hear(other, arm); }
};

class SoloGuard final : public GuardedLearner<Learner> {
 public:
  static Description describe() {
    return {.type = "solo-guard",
            .label = "Solo Guard",
            .summary = "Checks an arm again once that may gain more than it costs. It is SBL-Guard without company.",
            .source = "This project, building on IMED (Honda and Takemura, 2015)",
            .parameters = {Evidence::windowParameter()}};
  }

  SoloGuard(const Parameters& parameters, const AgentContext& context) : GuardedLearner(parameters, context, 0) {}
};

}  // namespace social_bandits
