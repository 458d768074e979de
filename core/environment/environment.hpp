#pragma once

#include <span>
#include <vector>

#include "environment/means.hpp"

namespace social_bandits {

// The means that hold from some trial to `lastTrial`.
struct Epoch {
  std::span<const double> means;
  double best = 0;
  int lastTrial = 0;
};

// The arms that the agents of a run share. It keeps the means of a stretch of trials, so that each agent can play the
// whole stretch in turn.
class Environment {
 public:
  Environment(const MeansModel& model, const Random& random) : means_(model, random), arms_(model.arms) {}

  // Stretches follow each other. An epoch is valid until the next one is prepared.
  void prepare(int firstTrial, int lastTrial);

  [[nodiscard]] const Epoch& epochAt(int trial) const { return *epochOf_[trial - firstTrial_]; }

 private:
  Means means_;
  int arms_;
  int firstTrial_ = 1;
  // By trial of the stretch.
  std::vector<const Epoch*> epochOf_;
  std::vector<Epoch> epochs_;
  std::vector<double> rows_;
};

}  // namespace social_bandits
