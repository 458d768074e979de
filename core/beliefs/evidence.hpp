#pragma once

#include <algorithm>
#include <limits>
#include <vector>

#include "descriptors/parameters.hpp"
#include "environment/rewards.hpp"

namespace social_bandits {

// What one arm has given.
struct ArmRecord {
  double pulls;
  double sum;
};

// An agent's own experience of each arm. With Bernoulli rewards, the sums are the wins.
class Evidence {
 public:
  struct Outcome {
    int arm;
    double reward;
  };

  static constexpr int noArm = -1;

  // Every learner that counts its rewards takes this.
  static Parameter windowParameter();

  // It holds the last `window` pulls, or with 0 all of them.
  explicit Evidence(int arms, int window = 0)
      : pulls(arms),
        rewardSums(arms),
        window_(window),
        longest_(window > 0 ? window : std::numeric_limits<int>::max()) {}
  // Throws std::invalid_argument unless a legal run could give these.
  Evidence(std::vector<double> pullCounts, std::vector<double> sums, Rewards rewards);

  // Gives the arm of the pull that this one pushes out of the window, or noArm.
  int add(int arm, double reward) {
    ++added_;
    pulls[arm] += 1;
    rewardSums[arm] += reward;
    return window_ == 0 ? noArm : slide(arm, reward);
  }

  [[nodiscard]] ArmRecord of(int arm) const { return {.pulls = pulls[arm], .sum = rewardSums[arm]}; }
  // How many pulls it has been given, and how many of those it holds.
  [[nodiscard]] int added() const { return added_; }
  [[nodiscard]] int held() const { return span(added_); }
  [[nodiscard]] int arms() const { return static_cast<int>(pulls.size()); }
  [[nodiscard]] bool forgets() const { return window_ > 0; }
  // How many trials it can speak of at this one: min(t, window).
  [[nodiscard]] int span(int trial) const { return std::min(trial, longest_); }

  std::vector<double> pulls;
  std::vector<double> rewardSums;

 private:
  int slide(int arm, double reward);

  int window_ = 0;
  int longest_ = std::numeric_limits<int>::max();
  std::vector<Outcome> recent_;
  int oldest_ = 0;
  int added_ = 0;
};

}  // namespace social_bandits
