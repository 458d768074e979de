#pragma once

#include <memory>

#include "agents/parts/free_energy_learner.hpp"

namespace social_bandits {

// Social bandit learning by free energy (Mirzaei et al., section V). At each trial it
//
//   1. has a Thompson policy π from its own rewards,                                  beliefs/thompson_policy.hpp
//   2. estimates the policy π̂ᵢ of each agent from that agent's recent choices,        parts/moving_average.hpp
//   3. gives each agent, itself included, the free energy −c·ln Σₐ π(a)·π̂ᵢ(a)^(1/c),   parts/free_energy.hpp
//   4. selects the agent with the lowest,
//   5. and draws from π·π̂ᵢ^(1/c), normalised, or plays its individual method if it selected itself.
class SblFe final : public FreeEnergyLearner {
 public:
  static Description describe();
  static Cost cost(const Parameters& parameters, const AgentContext& context, int trials);

  SblFe(const Parameters& parameters, const AgentContext& context);

  int choose(int trial) override {
    selected = weighing.selectLowest(ties_);
    const double uniform = random_.uniform();
    if (selected != weighing.self()) return weighing.drawCandidate(selected, uniform);
    return otherMethod_ ? otherMethod_->choose(trial) : weighing.drawThompson(uniform);
  }

  void learn(int arm, double reward) override {
    weighing.learn(arm, reward);
    if (otherMethod_) otherMethod_->learn(arm, reward);
  }

 private:
  void selectionOdds(Values odds) override {
    const std::span<const int> lowest = weighing.freeEnergy().lowest();
    std::ranges::fill(odds, 0);
    for (const int agent : lowest) odds[agent] = 1 / static_cast<double>(lowest.size());
  }

  void individualPolicy(int trial, Values probabilities) override {
    otherMethod_ ? otherMethod_->policy(trial, probabilities) : copyTo(probabilities, thompsonPolicy());
  }

  Random random_;
  Random ties_;
  // Its individual method, unless that is Thompson sampling.
  std::unique_ptr<Learner> otherMethod_;
};

}  // namespace social_bandits
