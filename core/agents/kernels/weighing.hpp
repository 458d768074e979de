#pragma once

#include <optional>
#include <span>

#include "agents/kernels/selection_bounds.hpp"
#include "agents/parts/free_energy.hpp"
#include "beliefs/sampled_policy.hpp"
#include "beliefs/thompson_policy.hpp"

namespace social_bandits {

// A Thompson policy and the free energies that rest on it, computed only when bounds cannot give an answer.
class Weighing {
 public:
  using For = ThompsonPolicy::For;

  // With `samples` above 0 the policy is estimated from that many draws, and so has no bounds.
  Weighing(const Parameters& parameters, const AgentContext& context, int samples);

  void learn(int arm, double reward) {
    if (!policy_.learn(arm, reward)) forgetBounds();
    if (hasVariant_) learnForVariant(arm);
    evaluatedFor_ = For::nothing;
  }

  void observe(int agent, int arm) {
    MovingAverage& average = energy_.average(agent);
    average.add(arm);
    if (!bounds_.stillHold(agent, average, leader())) forgetBounds();
    evaluatedFor_ = For::nothing;
  }

  void exclude(int other) {
    energy_.exclude(other);
    forgetBounds();
  }

  // The learner's own index, after those whom it observes.
  [[nodiscard]] int self() const { return energy_.self(); }
  [[nodiscard]] const Evidence& evidence() const { return policy_.evidence(); }
  std::span<const double> thompsonPolicy(For purpose = For::question) {
    return sampled_ ? sampled_->probabilities() : policy_.probabilities(purpose);
  }
  FreeEnergy& freeEnergy(For purpose = For::question);
  // The arm that comes first in every draw.
  [[nodiscard]] int leader() const { return policy_.leader(); }

  // Whether `bounds` hold. They are found only while that pays.
  [[nodiscard]] bool isBounded() const { return bounded_; }
  bool findBounds();
  [[nodiscard]] const SelectionBounds& bounds() const { return bounds_; }

  // A decision takes one of `freeEnergy().lowest()`,
  int selectLowest(Random& ties) { return surelyLowest_ >= 0 ? surelyLowest_ : selectInDoubt(ties); }

  // and then either an arm from the candidate policy of that agent,
  int drawCandidate(int other, double uniform) {
    return bounded_ && uniform < bounds_.byAgent()[other].leaderShare ? leader() : drawInDoubt(other, uniform);
  }

  // or one from the Thompson policy.
  int drawThompson(double uniform) { return sampled_ ? sampled_->draw(uniform) : policy_.draw(uniform); }

 private:
  void forgetBounds() {
    bounded_ = false;
    surelyLowest_ = -1;
  }

  void learnForVariant(int arm);
  int selectInDoubt(Random& ties);
  int drawInDoubt(int other, double uniform);

  ThompsonPolicy policy_;
  FreeEnergy energy_;
  // Whether the policy is sampled, or the learner estimates itself by its own choices.
  bool hasVariant_;
  For evaluatedFor_ = For::nothing;
  SelectionBounds bounds_;
  bool bounded_ = false;
  // The agent that the bounds select, or −1.
  int surelyLowest_ = -1;
  std::optional<SampledPolicy> sampled_;
};

}  // namespace social_bandits
