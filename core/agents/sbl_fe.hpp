#pragma once

#include <optional>

#include "agents/agent.hpp"
#include "agents/parts/free_energy.hpp"
#include "agents/parts/index_method.hpp"
#include "agents/thompson.hpp"
#include "beliefs/sampled_policy.hpp"
#include "beliefs/thompson_policy.hpp"

namespace social_bandits {

// For every agent that weighs others by free energy. `energy` must have been evaluated.
inline void explainWeighing(Notes& notes, FreeEnergy& energy, int selected) {
  for (int agent = 0; agent <= energy.self(); ++agent) {
    const FreeEnergy::Account account = energy.account(agent);
    notes.addAll("estimates", account.estimate);
    notes.addAll("candidates", account.candidate);
    notes.addAll("terms", account.terms);
  }
  notes.addAll("freeEnergy", energy.freeEnergies());
  notes.add("selected", selected);
}

// Selects the agent with the lowest free energy. It draws from that agent's candidate policy or, having selected
// itself, plays its individual method.
class SblFe {
 public:
  static Description describe() {
    std::vector<Parameter> parameters = FreeEnergy::parameters();
    parameters.push_back({.name = "individual",
                          .kind = Parameter::Kind::choice,
                          .initial = "thompson",
                          .choices = {"thompson", "ucb", "epsilon-greedy"},
                          .provenance = Provenance::stated,
                          .help = "The method that it plays, with that method's defaults, when it selects itself."});
    parameters.push_back({.name = "policySamples",
                          .kind = Parameter::Kind::integer,
                          .initial = 0.0,
                          .range = {0, 100000},
                          .usual = {0, 2000},
                          .help = "0 computes the Thompson policy. A larger number estimates it from that many draws, "
                                  "as the paper does, which is far slower. Its authors' early code takes 1500."});
    return {.type = "sbl-fe",
            .label = "SBL-FE",
            .summary = "Follows whichever agent, itself included, has the lowest free energy.",
            .source = "Mirzaei et al., section V",
            .parameters = parameters};
  }

  static Cost cost(const Parameters& parameters, const Size& size) {
    const Cost policy = Thompson::cost(parameters, size);
    const double entries = (size.observed + 2.0) * size.arms;
    const double samples = parameters.number("policySamples");
    return {.nanosecondsPerTrial = policy.nanosecondsPerTrial + entries + 30 * samples * size.arms,
            .bytes = policy.bytes + (entries + 2 * samples) * sizeof(double)};
  }

  SblFe(const Parameters& parameters, const Situation& situation)
      : policy_(situation.arms, situation.rewardSd),
        energy_(parameters, situation.arms, situation.observed),
        random_(situation.choices),
        ties_(situation.ties) {
    if (const auto samples = static_cast<int>(parameters.number("policySamples")); samples > 0) {
      sampled_.emplace(situation.arms, situation.rewardSd, samples, situation.samples.keyed(0));
    }
    if (const std::string& individual = parameters.text("individual"); individual != "thompson") {
      otherMethod_.emplace(individual, situation);
    }
  }

  int choose(int trial) {
    const double uniform = random_.uniform();
    const int leader = policy_.leader();
    evaluated_ = false;
    // Once one arm has most of the Thompson policy, bounds nearly always confirm the last selection and its draw.
    using Sure = FreeEnergy::Sure;
    const Sure sure = sampled_ ? Sure::ofNothing : energy_.confirm(selected_, lead_.follow(policy_), uniform);
    if (sure == Sure::ofAgentAndArm) return leader;
    if (sure == Sure::ofNothing) select();
    if (selected_ == energy_.self()) return chooseAlone(trial, uniform);
    return evaluated().draw(selected_, leader, uniform);
  }

  void learn(int arm, double reward) {
    policy_.learn(arm, reward);
    lead_.pulled(policy_, arm);
    energy_.observeSelf(arm);
    if (otherMethod_) otherMethod_->learn(arm, reward);
  }

  void observe(int agent, int arm) { energy_.observe(agent, arm); }

  [[nodiscard]] int selected() const { return selected_; }
  std::span<const double> freeEnergies() { return evaluated().freeEnergies(); }

  [[gnu::noinline]] void explain(Notes& notes) {
    explainBeliefs(notes, policy_.evidence(), probabilities());
    explainWeighing(notes, evaluated(), selected_);
  }

 private:
  std::span<const double> probabilities() { return sampled_ ? sampled_->probabilities() : policy_.probabilities(); }

  [[gnu::noinline]] FreeEnergy& evaluated() {
    if (!evaluated_) energy_.evaluate(probabilities());
    evaluated_ = true;
    return energy_;
  }

  [[gnu::noinline]] void select() {
    if (sampled_) sampled_->resample(policy_.evidence());
    lead_.tighten(probabilities());
    const std::span<const int> lowest = evaluated().lowest();
    selected_ = lowest[lowest.size() == 1 ? 0 : ties_.below(static_cast<int>(lowest.size()))];
  }

  [[gnu::always_inline]] int chooseAlone(int trial, double uniform) {
    if (otherMethod_) return otherMethod_->choose(trial);
    return sampled_ ? sampled_->draw(uniform) : policy_.draw(uniform);
  }

  ThompsonPolicy policy_;
  Lead lead_;
  FreeEnergy energy_;
  Random random_;
  Random ties_;
  bool evaluated_ = false;
  int selected_ = 0;
  std::optional<SampledPolicy> sampled_;
  std::optional<IndexMethod> otherMethod_;
};

}  // namespace social_bandits
