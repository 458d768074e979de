#include "agents/kernels/weighing.hpp"

namespace social_bandits {

Weighing::Weighing(const Parameters& parameters, const AgentContext& context, int samples)
    : policy_(Evidence(context.arms, parameters.integer("window")), context.rewards),
      energy_(parameters, context.arms, context.observed),
      hasVariant_(samples > 0 || !energy_.estimatedByPolicy(self())),
      bounds_(context.observed + 1) {
  if (samples == 0) return;
  sampled_.emplace(context.arms, context.rewards, samples, context.samples.keyed(0)).resample(policy_.evidence());
}

void Weighing::learnForVariant(int arm) {
  if (sampled_) sampled_->resample(policy_.evidence());
  if (!energy_.estimatedByPolicy(self())) observe(self(), arm);
}

FreeEnergy& Weighing::freeEnergy(For purpose) {
  if (evaluatedFor_ >= purpose) return energy_;
  energy_.evaluate(thompsonPolicy(purpose));
  evaluatedFor_ = purpose;
  return energy_;
}

bool Weighing::findBounds() {
  if (sampled_ || !policy_.isCalm()) return false;
  bounds_.find(policy_, energy_);
  surelyLowest_ = bounds_.surelyLowest();
  return bounded_ = true;
}

int Weighing::selectInDoubt(Random& ties) {
  if (!bounded_) findBounds();
  return surelyLowest_ >= 0 ? surelyLowest_ : ties.among(freeEnergy(For::decision).lowest());
}

int Weighing::drawInDoubt(int other, double uniform) {
  return freeEnergy(For::decision).draw(other, leader(), uniform);
}

}  // namespace social_bandits
