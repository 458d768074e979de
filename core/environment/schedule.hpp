#pragma once

#include <algorithm>

#include "environment/bounds.hpp"
#include "environment/means.hpp"

namespace social_bandits {

class Schedule final : public Change {
 public:
  static Description describe() {
    return {.type = "schedule",
            .label = "On a schedule",
            .summary = "At given trials, the means become given values.",
            .source = "Garivier and Moulines (2011)",
            .parameters = {{.name = "steps",
                            .kind = Parameter::Kind::steps,
                            .initial = Steps{},
                            .help = "Each step has a `trial`, and as `arms` the means from that trial on."}}};
  }

  static void check(const Parameters& parameters, const ArmsOutline& arms) {
    const auto& steps = std::get<Steps>(parameters["steps"]);
    for (std::size_t at = 0; at < steps.size(); ++at) {
      const std::string path = "steps[" + std::to_string(at) + "]";
      const auto& [trial, means] = steps[at];
      if (at > 0 && trial <= steps[at - 1].trial) {
        throw ScenarioError(path + ".trial", "steps must be in order, and the one before is at trial " +
                                                 std::to_string(steps[at - 1].trial));
      }
      if (std::ssize(means) != arms.count) {
        throw ScenarioError(path + ".arms", "expected " + std::to_string(arms.count) +
                                                " means, one for each arm, but found " + std::to_string(means.size()));
      }
      for (int arm = 0; arm < arms.count; ++arm) {
        checkMean(path + ".arms[" + std::to_string(arm) + "]", means[arm], arms.allowed);
      }
    }
  }

  Schedule(const Parameters& parameters, int /*arms*/, Random /*random*/) {
    await(std::get<Steps>(parameters["steps"]));
  }

  void apply(std::vector<double>& means) override {
    std::ranges::copy(coming_.front().means, means.begin());
    await(coming_.subspan(1));
  }

 private:
  void await(std::span<const Step> steps) {
    coming_ = steps;
    nextTrial = steps.empty() ? never : steps.front().trial;
  }

  std::span<const Step> coming_;
};

}  // namespace social_bandits
