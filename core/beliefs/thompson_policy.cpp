#include "beliefs/thompson_policy.hpp"

#include <algorithm>
#include <utility>

namespace social_bandits {

namespace {

// A rival becomes the leader when it is pulled this many times in a row.
constexpr int streakToLead = 4;

// What a bound leaves for the error of the quadrature.
double errorAround(double share) { return ThompsonPolicy::roundingError + 2e-3 * share * (1 - share); }

}  // namespace

ThompsonPolicy::ThompsonPolicy(Evidence evidence, Rewards rewards)
    : evidence_(std::move(evidence)),
      rewards_(rewards),
      rivals_(evidence_.arms()),
      rows_(evidence_.arms()),
      policy_(roundUpToLanes(evidence_.arms())) {
  regrid();
}

// After any pull that `learn` cannot settle by the counts alone.
bool ThompsonPolicy::update(int arm, int forgottenArm) {
  const int former = leader_;
  policyFor_ = For::nothing;
  if (arm == leader_ || forgottenArm == leader_) rowsFor_ = For::nothing;
  streak_ = arm == leader_ ? 0 : 1 + (arm == challenger_ ? streak_ : 0);
  challenger_ = arm;
  if (streak_ == streakToLead) {
    leader_ = arm;
    leaderChanged();
  }

  const auto isRival = [this](int each) { return each != Evidence::noArm && each != leader_; };
  const bool leavesBox = leader_ != former || !box_.holds(evidence_.of(leader_));
  if (!leavesBox && !isRival(arm) && !isRival(forgottenArm) && evidence_.held() <= mostPulls_) return true;
  if (!gridServes(arm) || (isRival(forgottenArm) && !gridServes(forgottenArm)) || (leavesBox && !gridServes(leader_)) ||
      (leader_ != former && !gridServes(former))) {
    regrid();
    return false;
  }
  if (leavesBox) moveBox();
  if (isRival(arm)) changeRival(arm);
  if (isRival(forgottenArm) && forgottenArm != arm) changeRival(forgottenArm);
  if (leader_ != former) {
    changeRival(former);
    rivals_.change(leader_, {});
  }
  return false;
}

void ThompsonPolicy::moveBox() {
  box_ = untried_.empty() ? LeaderBox(evidence_.of(leader_), rewards_, evidence_.forgets()) : LeaderBox();
  lowest_.rows = highest_.rows = nullptr;
  leastShare_ = mostShare_ = -1;
}

void ThompsonPolicy::changeRival(int arm) {
  rivals_.change(arm, rowsOf(evidence_.of(arm), rows_[arm]));
  rivalsChangedAt_ = {rivalsChangedAt_.back(), evidence_.added()};
  leastShare_ = mostShare_ = -1;
}

bool ThompsonPolicy::gridServes(int arm) const {
  if (legendre_ != nullptr) return evidence_.held() <= mostPulls_;
  return normal_ && !lacksPosterior(evidence_, arm, rewards_) &&
         normal_->fits(NormalPosterior(evidence_.of(arm), rewards_.sd), arm);
}

void ThompsonPolicy::regrid() {
  untried_.clear();
  for (int arm = 0; arm < evidence_.arms(); ++arm) {
    if (lacksPosterior(evidence_, arm, rewards_)) untried_.push_back(arm);
  }
  rowsFor_ = policyFor_ = For::nothing;
  moveBox();
  normal_.reset();
  if (!untried_.empty()) return;
  if (rewards_.isGaussian()) {
    rivals_.setNodes(normal_.emplace(evidence_, rewards_.sd).nodes());
  } else {
    legendre_ = &LegendreGrid::forDegree(evidence_.held() + evidence_.arms());
    mostPulls_ = legendre_->degree - evidence_.arms();
    rivals_.setNodes(legendre_->nodes);
  }
  const Rows empty;
  for (int arm = 0; arm < evidence_.arms(); ++arm) {
    rivals_.place(arm, arm == leader_ ? empty : rowsOf(evidence_.of(arm), rows_[arm]));
  }
}

const Rows& ThompsonPolicy::rowsOf(const ArmRecord& record, BetaRows& kept) const {
  if (!normal_) return kept.of(record, *legendre_);
  normal_->fill(NormalPosterior(record, rewards_.sd), kept.storage);
  return kept.storage;
}

const Rows& ThompsonPolicy::rowsAt(Corner& corner, const ArmRecord& record) {
  if (corner.rows == nullptr) corner.rows = &rowsOf(record, corner.storage);
  return *corner.rows;
}

double ThompsonPolicy::leastShare() {
  if (leastShare_ >= 0) return leastShare_;
  const double share = rivals_.oddsOf(rowsAt(lowest_, box_.lowest)).share();
  return leastShare_ = std::max(0.0, share - errorAround(share) - box_.widthError);
}

Range ThompsonPolicy::leaderShareBounds() {
  if (!untried_.empty()) return {0, 1};
  if (mostShare_ < 0) {
    const double share = rivals_.oddsOf(rowsAt(highest_, box_.highest)).share();
    mostShare_ = share + errorAround(share) + box_.widthError;
  }
  return {leastShare(), mostShare_};
}

// Every rival's share is largest where the leader lies lowest.
double ThompsonPolicy::rivalShareAtMost() {
  if (!untried_.empty()) return 1;
  policyAtLowest_.resize(policy_.size());
  rivals_.policy(rowsAt(lowest_, box_.lowest), leader_, policyAtLowest_);
  policyAtLowest_[leader_] = 0;
  double share = 0;
  for (const double rival : policyAtLowest_) share = greater(share, rival);
  return share + errorAround(share) + box_.widthError;
}

const Rows& ThompsonPolicy::leaderRows(For purpose) {
  if (rowsFor_ < purpose) {
    leaderRows_ = &rowsOf(evidence_.of(leader_), purpose == For::decision ? rows_[leader_] : questionRows_);
    rowsFor_ = purpose;
  }
  return *leaderRows_;
}

void ThompsonPolicy::computePolicy(For purpose) {
  if (untried_.empty()) {
    rivals_.policy(leaderRows(purpose), leader_, policy_);
  } else {
    std::ranges::fill(policy_, 0);
    for (const int arm : untried_) policy_[arm] = 1 / static_cast<double>(untried_.size());
  }
  policyFor_ = purpose;
}

// From the cheapest way of knowing that the leader is drawn to the dearest.
int ThompsonPolicy::drawInDoubt(double uniform) {
  if (!untried_.empty()) return untried_[static_cast<std::size_t>(uniform * static_cast<double>(untried_.size()))];
  if (policyFor_ == For::decision && uniform < policy_[leader_] - roundingError) return leader_;
  // Normal rows have no cheap steps, so there a bound pays even while rivals change.
  if (rowsFor_ != For::decision && (normal_ || isCalm()) && uniform < leastShare()) return leader_;
  const Rows& rows = leaderRows(For::decision);
  const auto [leader, total] = rivals_.oddsOf(rows);
  const double beyondLeader = uniform * total - leader;
  return beyondLeader < 0 ? leader_ : rivals_.drawRival(rows, beyondLeader);
}

}  // namespace social_bandits
