#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <vector>

#include "beliefs/evidence.hpp"
#include "beliefs/kernels/beta_rows.hpp"
#include "beliefs/kernels/leader_box.hpp"
#include "beliefs/kernels/maximum_tree.hpp"
#include "beliefs/kernels/normal_grid.hpp"

namespace social_bandits {

// The probability that each arm is the best, given an agent's own rewards: π(a) = ∫ f_a ∏_{b≠a} F_b. It is computed,
// not sampled, and stays within 2e-5 + 0.001·π(a) of the integral.
//
// The leader is an arm that was lately pulled several times in a row. It need not be the likeliest, but its pulls cost
// nothing until a value is needed. Every other arm is a rival.
class ThompsonPolicy {
 public:
  // The leader's rows catch up by steps, whose rounding depends on when they are taken. Questions therefore have rows
  // of their own, so that asking never changes a later decision. What is good for a decision also serves a question.
  enum class For : std::uint8_t { nothing, question, decision };

  // The absolute error that a share may have.
  static constexpr double roundingError = 2e-5;

  ThompsonPolicy(Evidence evidence, Rewards rewards);
  // It holds pointers to its own rows.
  ThompsonPolicy(const ThompsonPolicy&) = delete;
  ThompsonPolicy& operator=(const ThompsonPolicy&) = delete;

  // Says whether the leader and the bounds below are as they were.
  bool learn(int arm, double reward) {
    const int forgotten = evidence_.add(arm, reward);
    const bool onlyLeader = arm == leader_ && forgotten == Evidence::noArm;
    if (!onlyLeader || evidence_.added() > mostPulls_ || !box_.holds(evidence_.of(arm))) return update(arm, forgotten);
    leaderChanged();
    return true;
  }

  // By arm, padded with zeros to whole vectors. They are good until the next `learn`.
  std::span<const double> probabilities(For purpose = For::question) {
    if (policyFor_ < purpose) computePolicy(purpose);
    return policy_;
  }

  // The arm that a uniform number selects. The leader comes first.
  int draw(double uniform) { return uniform < leastShare_ ? leader_ : drawInDoubt(uniform); }

  [[nodiscard]] int leader() const { return leader_; }
  // Whether rivals now change so seldom that bounds are worth their cost.
  [[nodiscard]] bool isCalm() const { return evidence_.added() - rivalsChangedAt_.front() > calmPulls; }
  // Bounds on the leader's share, and on that of any one rival. They hold until `learn` says otherwise.
  Range leaderShareBounds();
  double rivalShareAtMost();

  [[nodiscard]] const Evidence& evidence() const { return evidence_; }

 private:
  static constexpr int calmPulls = 8;

  // A corner of the box, whose rows are computed when they are first needed.
  struct Corner {
    const Rows* rows = nullptr;
    BetaRows storage;
  };

  // Its record has changed, or another arm has taken its place.
  void leaderChanged() {
    rowsFor_ = policyFor_ = For::nothing;
    streak_ = 0;
  }

  bool update(int arm, int forgottenArm);
  void moveBox();
  void changeRival(int arm);
  [[nodiscard]] bool gridServes(int arm) const;
  void regrid();
  const Rows& rowsOf(const ArmRecord& record, BetaRows& kept) const;
  const Rows& rowsAt(Corner& corner, const ArmRecord& record);
  double leastShare();
  const Rows& leaderRows(For purpose);
  void computePolicy(For purpose);
  int drawInDoubt(double uniform);

  Evidence evidence_;
  Rewards rewards_;
  // One of the two, or neither while some Gaussian arms are untried. Those then share the policy equally.
  const LegendreGrid* legendre_ = nullptr;
  std::optional<NormalGrid> normal_;
  // The most pulls in all that a Legendre grid resolves.
  int mostPulls_ = std::numeric_limits<int>::max();
  std::vector<int> untried_;
  MaximumTree rivals_;
  // By arm. Gaussian arms use only the storage.
  std::vector<BetaRows> rows_;

  int leader_ = 0;
  // The rival that was pulled last, and how many times in a row.
  int challenger_ = 0;
  int streak_ = 0;
  // The count of pulls at the last two changes of a rival, the earlier first.
  std::array<int, 2> rivalsChangedAt_{};

  LeaderBox box_;
  Corner lowest_;
  Corner highest_;
  // The bounds on the leader's share, or negative until they are needed.
  double leastShare_ = -1;
  double mostShare_ = -1;
  std::vector<double> policyAtLowest_;

  // What the leader's rows and the policy are good for.
  For rowsFor_ = For::nothing;
  For policyFor_ = For::nothing;
  const Rows* leaderRows_ = nullptr;
  BetaRows questionRows_;
  std::vector<double> policy_;
};

}  // namespace social_bandits
