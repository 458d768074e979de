#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "agents/agent.hpp"
#include "agents/parts/divergences.hpp"
#include "beliefs/evidence.hpp"

namespace social_bandits {

// What a guarded learner makes of its own rewards. The leader is the arm with the highest estimate m. The doubt about
// another arm is x + 3/2·ln(1 + 2x), where x = n·KL(m, the leader's m) and n counts its pulls, real and imagined.
// For a normal posterior that is the logarithm of what a pull of the arm seems to cost, over what it may gain.
class Doubts {
 public:
  Doubts(const AgentContext& context, int window)
      : gaussian_(context.rewards.isGaussian()),
        imaginedReward_(gaussian_ ? context.rewards.sd : 1),
        imaginedPulls_(gaussian_ ? 0 : 1 + imaginedLoss),
        evidence_(context.arms, window),
        divergences_(context),
        pulls_(divergences_.lanes(), Divergences::infinity) {
    for (int arm = 0; arm < context.arms; ++arm) update(arm);
  }

  // Gives the arm of the pull that this one pushes out of the window, if any.
  int add(int arm, double reward) {
    if (arm != latest_) update(latest_);
    latest_ = arm;
    const int forgotten = evidence_.add(arm, reward);
    if (forgotten != Evidence::noArm && forgotten != arm) update(forgotten);
    return forgotten;
  }

  [[nodiscard]] const Evidence& evidence() const { return evidence_; }
  [[nodiscard]] bool gaussian() const { return gaussian_; }
  // The size of one imagined reward.
  [[nodiscard]] double unit() const { return imaginedReward_; }

  [[nodiscard]] float estimate(int arm) const {
    const double pulls = evidence_.pulls[arm] + imaginedPulls_;
    return pulls == 0 ? belowAnyReward : static_cast<float>((evidence_.rewardSums[arm] + imaginedReward_) / pulls);
  }

  // It has been tried, and has paid 1 every time.
  [[nodiscard]] bool unbeaten(int arm) const {
    return !gaussian_ && evidence_.pulls[arm] > 0 && evidence_.rewardSums[arm] == evidence_.pulls[arm];
  }

  // H = K / 2·room². An arm drawn evenly from 0 to 1 would gain room²/2 a trial over the leader, and trying every arm
  // costs about K. So the time in which that pays grows as K / room².
  [[nodiscard]] float headStart(float level) const {
    const auto arms = static_cast<float>(evidence_.arms());
    const float room = 1 + leastRoom - level;
    return gaussian_ ? arms : arms / (2 * room * room);
  }

  // Most pulls repeat the one before, so that arm's logarithms wait until they are needed. Call this before the rest.
  void catchUp() { update(latest_); }

  [[nodiscard]] std::span<const float> estimates() const { return divergences_.means(); }
  [[nodiscard]] int lanes() const { return divergences_.lanes(); }

  // These are for the vector of arms from `at`. Past the last arm the pulls are infinite.
  [[nodiscard]] Floats pulls(int at) const { return load(pulls_.data() + at); }
  [[nodiscard]] Floats below(const Divergences::Level& level, int at) const {
    const Floats x = divergences_.below(level, at);
    return x + 1.5F * logOfPositive(1.0F + 2.0F * x);
  }
  [[nodiscard]] Floats::batch_bool_type trail(const Divergences::Level& level, int at) const {
    return divergences_.means(at) < level.mean;
  }

 private:
  // A Bernoulli arm starts with one imagined win and this much of a loss, so an untried one may well be perfect.
  static constexpr double imaginedLoss = 0.05;
  // A leader that is all but perfect must not put off every check for good.
  static constexpr float leastRoom = 0.1F;
  static constexpr float belowAnyReward = -1e10F;

  void update(int arm) {
    const double pulls = evidence_.pulls[arm];
    divergences_.set(arm, estimate(arm), static_cast<float>(pulls + imaginedPulls_), 1);
    storeLane(pulls_.data(), arm, static_cast<float>(pulls));
  }

  bool gaussian_;
  double imaginedReward_;
  double imaginedPulls_;
  Evidence evidence_;
  Divergences divergences_;
  std::vector<float> pulls_;
  int latest_ = 0;
};

}  // namespace social_bandits
