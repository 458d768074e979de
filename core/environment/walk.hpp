#pragma once

#include "environment/bounds.hpp"
#include "environment/means.hpp"
#include "math/normal_stream.hpp"

namespace social_bandits {

// Before each trial but the first, each mean takes a normal step, reflected at the bounds.
class Walk final : public Change {
 public:
  static Description describe() {
    return {.type = "walk",
            .label = "Wandering",
            .summary = "Every mean takes a small random step at each trial, and is reflected at two bounds.",
            .source = "After the restless bandit of Daw et al. (2006)",
            .parameters = {{.name = "sd",
                            .initial = 0.01,
                            .range = {0, 100},
                            .usual = {0, 0.05},
                            .help = "The standard deviation of a step."},
                           lowParameter(),
                           highParameter()}};
  }

  static void check(const Parameters& parameters, const ArmsOutline& arms) {
    const Range bounds = checkedBounds(parameters, arms.allowed);
    if (arms.initial.min < bounds.min) throw ScenarioError("low", "an arm starts below this bound");
    if (arms.initial.max > bounds.max) throw ScenarioError("high", "an arm starts above this bound");
  }

  Walk(const Parameters& parameters, int arms, Random random)
      : bounds_(boundsOf(parameters)), sd_(parameters.number("sd")), steps_(random, arms) {
    nextTrial = 2;
  }

  void apply(std::vector<double>& means) override;

 private:
  void reflectAgain(std::vector<double>& means) const;

  Range bounds_;
  double sd_;
  NormalStream steps_;
};

}  // namespace social_bandits
