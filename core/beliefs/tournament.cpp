#include "beliefs/tournament.hpp"

#include <array>

namespace social_bandits {
namespace {

// Products stop here, short of the denormal numbers that many processors handle slowly.
Floats notTiny(Floats values) { return xsimd::max(values, Floats(1e-17F)); }

// Nodes at which the rivals' F is below this add nothing to any arm.
constexpr float negligibleCdf = 1e-10F;

// A rival becomes the leader when it is pulled this many times in a row.
constexpr int streakToLead = 4;

}  // namespace

Tournament::Tournament(int arms)
    : arms_(arms),
      windows_(arms),
      reach_(std::size_t{2} * arms),
      tails_(roundUpToLanes(arms)),
      policy_(roundUpToLanes(arms)) {}

void Tournament::setNodes(int nodes) {
  nodes_ = nodes;
  // Emptied first, so that growing copies nothing.
  rows_.clear();
  rows_.resize(std::size_t{4} * arms_ * nodes);
  hazards_.clear();
  scratch_.resize(nodes);
  std::fill_n(row(0) + nodes, nodes, 1.0F);
  // The rows are now all zero, as they are below a window.
  std::ranges::fill(windows_, Window{nodes, nodes});
}

void Tournament::rebuild() {
  for (int node = arms_ - 1; node >= 1; --node) combine(node, {0, nodes_});
  rangeKnown_ = oddsKnown_ = policyKnown_ = false;
}

void Tournament::moveWindow(int arm, Window window) {
  const Window old = windows_[arm];
  float* const mass = masses(arm);
  float* const distribution = cdf(arm);
  for (int at = old.begin; at < window.begin; at += floatLanes) {
    store(mass + at, Floats(0.0F));
    store(distribution + at, Floats(0.0F));
  }
  for (int at = window.end; at < old.end; at += floatLanes) {
    store(mass + at, Floats(0.0F));
    store(distribution + at, Floats(1.0F));
  }
  windows_[arm] = window;
  reach_[leaf(arm)] = window.end;
  rangeKnown_ = false;
}

void Tournament::rivalPulled(int arm, Window changed) {
  streak_ = arm == challenger_ ? streak_ + 1 : 1;
  challenger_ = arm;
  rangeKnown_ = oddsKnown_ = policyKnown_ = false;
  if (streak_ < streakToLead) {
    updateAbove(arm, changed);
    return;
  }
  const int former = leader_;
  leader_ = arm;
  streak_ = 0;
  updateAbove(former, {0, windows_[former].end});
  updateAbove(arm, {0, changed.end});
}

void Tournament::updateAbove(int arm, Window range) {
  if (!hazards_.empty()) updateHazards(arm, range);
  for (int node = leaf(arm) / 2; node >= 1; node /= 2) combine(node, range);
}

void Tournament::combine(int node, Window range) {
  const int leftNode = rival(2 * node);
  const int rightNode = rival(2 * node + 1);
  const float* const left = row(leftNode);
  const float* const right = row(rightNode);
  float* const both = row(node);
  const int nodes = nodes_;
  for (int at = range.begin; at < range.end; at += floatLanes) {
    const Floats leftCdf = load(left + nodes + at);
    const Floats rightCdf = load(right + nodes + at);
    store(both + at, notTiny(load(left + at) * rightCdf + load(right + at) * leftCdf));
    store(both + nodes + at, notTiny(leftCdf * rightCdf));
  }
  reach_[node] = std::max(reach_[leftNode], reach_[rightNode]);
}

void Tournament::findRange() {
  const float* const rivals = row(rival(1));
  const Window window = windows_[leader_];
  int begin = window.begin;
  while (begin + floatLanes < nodes_ && rivals[nodes_ + begin + floatLanes] < negligibleCdf) begin += floatLanes;
  begin_ = begin;
  split_ = std::max(begin, window.end);
  end_ = std::max(split_, reach_[rival(1)]);
  Floats tail(0.0F);
  for (int at = split_; at < end_; at += floatLanes) tail += load(rivals + at);
  rivalTail_ = sum(tail);
  leaderWindow_ = window;
  leaderRow_ = masses(leader_);
  rivalsRow_ = rivals;
  rangeKnown_ = true;
  tailsKnown_ = false;
}

void Tournament::computeOdds() {
  stepLeader([](int /*at*/, const float* mass, const float* cdf) { return std::pair(load(mass), load(cdf)); });
}

void Tournament::updateHazards(int arm, Window range) {
  const float* const mass = row(rival(leaf(arm)));
  const float* const distribution = mass + nodes_;
  float* const hazard = hazards(arm);
  for (int at = range.begin; at < range.end; at += floatLanes) {
    store(hazard + at, load(mass + at) / xsimd::max(load(distribution + at), Floats(1e-12F)));
  }
}

[[gnu::always_inline]] inline Floats Tournament::rivalOdds(int firstArm, Window range) {
  const std::ptrdiff_t nodes = nodes_;
  const float* const leaderCdf = leaderRow_ + nodes;
  const float* const rivalsCdf = rivalsRow_ + nodes;
  const float* const hazard = hazards(firstArm);
  Floats odds0(0.0F);
  Floats odds1(0.0F);
  Floats odds2(0.0F);
  Floats odds3(0.0F);
  for (int at = range.begin; at < range.end; at += floatLanes) {
    const Floats allBelow = notTiny(load(leaderCdf + at) * load(rivalsCdf + at));
    odds0 += allBelow * load(hazard + at);
    odds1 += allBelow * load(hazard + nodes + at);
    odds2 += allBelow * load(hazard + 2 * nodes + at);
    odds3 += allBelow * load(hazard + 3 * nodes + at);
  }
  return sums(odds0, odds1, odds2, odds3);
}

void Tournament::computeTails() {
  if (hazards_.empty()) {
    hazards_.resize(tails_.size() * nodes_);
    for (int arm = 0; arm < arms_; ++arm) updateHazards(arm, windows_[arm]);
  }
  for (int arm = 0; arm < arms_; arm += floatLanes) store(tails_.data() + arm, rivalOdds(arm, {split_, end_}));
  tailsKnown_ = true;
}

void Tournament::computePolicy() {
  if (!oddsKnown_) computeOdds();
  if (!tailsKnown_) computeTails();
  storeLane(tails_.data(), leader_, static_cast<float>(leaderOdds_));
  const double scale = 1 / totalOdds_;
  double* const policy = policy_.data();
  for (int arm = 0, arms = arms_; arm < arms; arm += floatLanes) {
    std::array<float, floatLanes> odds{};
    store(odds.data(), rivalOdds(arm, {begin_, split_}) + load(tails_.data() + arm));
    for (int lane = 0; lane < floatLanes; ++lane) policy[arm + lane] = odds[lane] * scale;
  }
  policyKnown_ = true;
}

// Descends the tree. `outside` is the product of F over every arm outside the current node, the leader included.
int Tournament::drawRival(double target) {
  const int nodes = nodes_;
  const int begin = begin_;
  const int end = end_;
  float* const outside = scratch_.data();
  const float* above = cdf(leader_);
  const float* passedOver = row(0) + nodes;
  int node = 1;
  while (node < arms_) {
    const float* const left = row(rival(2 * node));
    const float* const right = row(rival(2 * node + 1));
    Floats odds(0.0F);
    for (int at = begin; at < end; at += floatLanes) {
      const Floats others = notTiny(load(above + at) * load(passedOver + at));
      store(outside + at, others);
      odds += others * notTiny(load(left + at) * load(right + nodes + at));
    }
    const bool canGoLeft = rival(2 * node) != 0;
    const bool canGoRight = rival(2 * node + 1) != 0;
    const double leftOdds = sum(odds);
    const bool goRight = !canGoLeft || (canGoRight && target >= leftOdds);
    target -= goRight ? leftOdds : 0;
    passedOver = (goRight ? left : right) + nodes;
    above = outside;
    node = 2 * node + static_cast<int>(goRight);
  }
  return node - arms_;
}

}  // namespace social_bandits
