#pragma once

#include <optional>
#include <span>
#include <utility>

#include "beliefs/beta_rows.hpp"
#include "beliefs/evidence.hpp"
#include "beliefs/normal_rows.hpp"
#include "beliefs/tournament.hpp"

namespace social_bandits {

// The probability that each arm is the best, given an agent's own rewards. It is computed, not sampled, and stays
// within 2e-5 + 0.001·π(a) of the integral. Asking for a value never changes a later one.
class ThompsonPolicy {
 public:
  // A rewardSd of 0 means Bernoulli rewards.
  ThompsonPolicy(Evidence evidence, double rewardSd);
  ThompsonPolicy(int arms, double rewardSd) : ThompsonPolicy(Evidence(arms), rewardSd) {}

  [[gnu::always_inline]] void learn(int arm, double reward) {
    evidence_.add(arm, reward);
    if (beta_) {
      beta_->update(evidence_, tournament_, arm, reward);
    } else if (normal_) {
      normal_->update(evidence_, tournament_, arm);
    }
  }

  // The leader is an arm that was lately pulled several times in a row. It need not be the likeliest, but its share
  // is much cheaper than the whole policy.
  [[nodiscard]] int leader() const { return tournament_.leader(); }
  [[gnu::always_inline]] double leaderShare() { return current().leaderShare(); }

  // The most that the arm's last pull changed its F anywhere, beyond moving all of F one way. A beta posterior only
  // moves. A normal one that had n pulls also narrows, by under 1/(2n) of itself, and F by under φ(1) times that.
  [[nodiscard]] double narrowing(int arm) const { return normal_ ? 0.121 / (evidence_.pulls[arm] - 1) : 0; }

  // By arm, padded with zeros to whole vectors.
  std::span<const double> probabilities() { return current().policy(); }

  // The arm that a uniform number selects.
  [[gnu::always_inline]] int draw(double uniform) {
    if (normal_ && normal_->leaderExceeds(uniform, tournament_)) return leader();
    return current().draw(uniform);
  }

  [[nodiscard]] const Evidence& evidence() const { return evidence_; }

 private:
  [[gnu::always_inline]] Tournament& current() {
    if (normal_) normal_->catchUp(tournament_);
    return tournament_;
  }

  Evidence evidence_;
  Tournament tournament_;
  std::optional<BetaRows> beta_;
  std::optional<NormalRows> normal_;
};

}  // namespace social_bandits
