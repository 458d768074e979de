#pragma once

#include <algorithm>
#include <numeric>
#include <vector>

#include "agents/kernels/soft_selection.hpp"
#include "agents/parts/free_energy_learner.hpp"

namespace social_bandits {

// SBL-FE, except that it selects agent i with probability proportional to exp(−Fᵢ / temperature).
class SblFeSoft final : public FreeEnergyLearner {
 public:
  static Description describe() {
    std::vector<Parameter> parameters = FreeEnergy::parameters();
    parameters.push_back({.name = "temperature",
                          .initial = 0.1,
                          .range = {1e-6, 1e6},
                          .usual = {0.01, 1},
                          .help = "How evenly it spreads its selection. Near 0 it selects as SBL-FE does."});
    parameters.push_back(Evidence::windowParameter());
    return {.type = "sbl-fe-soft",
            .label = "Soft SBL-FE",
            .summary = "Follows an agent drawn at random, more likely one with a low free energy.",
            .source = "Proposed in the discussion of Mirzaei et al., which gives no formula; the softmax is ours",
            .parameters = parameters};
  }

  SblFeSoft(const Parameters& parameters, const AgentContext& context)
      : FreeEnergyLearner(parameters, context, 0),
        exponent_(parameters.number("c") / parameters.number("temperature")),
        weights_(roundUpToLanes(context.observed + 1)),
        random_(context.choices),
        selection_(context.samples) {}

  int choose(int /*trial*/) override {
    const double uniform = random_.uniform();
    selected = select(selection_.uniform());
    return selected == weighing.self() ? weighing.drawThompson(uniform) : weighing.drawCandidate(selected, uniform);
  }

 private:
  int select(double uniform) {
    if (!weighing.isBounded() && weighing.findBounds()) shortcut_.find(weighing.bounds().byAgent(), exponent_);
    const int sure = weighing.isBounded() ? shortcut_.selectedBy(uniform) : SoftSelection::unsure;
    if (sure != SoftSelection::unsure) return sure;
    return indexAt(uniform, selectionWeights(weighing.freeEnergy(Weighing::For::decision)));
  }

  // exp(−(F − lowest F) / temperature) is (Z / largest Z)^(c / temperature).
  std::span<const double> selectionWeights(const FreeEnergy& energy) {
    const int self = energy.self();
    double largest = 0;
    for (int agent = 0; agent <= self; ++agent) largest = greater(largest, energy.z(agent));
    for (int agent = 0; agent <= self; agent += doubleLanes) {
      const Doubles z(energy.z(agent), energy.z(std::min(agent + 1, self)));
      store(weights_.data() + agent, xsimd::select(z > Doubles(0.0), portablePower(z / largest, exponent_), z));
    }
    return std::span(weights_).first(self + 1);
  }

  void selectionOdds(Values odds) override {
    const std::span<const double> weights = selectionWeights(weighing.freeEnergy());
    const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
    std::ranges::transform(weights, odds.begin(), [total](double weight) { return weight / total; });
  }

  double exponent_;
  std::vector<double> weights_;
  Random random_;
  Random selection_;
  SoftSelection shortcut_;
};

}  // namespace social_bandits
