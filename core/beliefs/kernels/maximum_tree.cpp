#include "beliefs/kernels/maximum_tree.hpp"

#include <algorithm>
#include <utility>

namespace social_bandits {
namespace {

// Products stop here, short of the denormal numbers that many processors handle slowly.
Floats notTiny(Floats values) { return xsimd::max(values, Floats(1e-17F)); }

}  // namespace

MaximumTree::MaximumTree(int arms)
    : arms_(arms), supports_(arms), reach_(std::size_t{2} * arms), tails_(roundUpToLanes(arms)) {}

void MaximumTree::setNodes(int nodes) {
  nodes_ = floor_ = nodes;
  lastBegin_ = 0;
  // Emptied first, so that growing copies nothing.
  rows_.clear();
  rows_.resize(std::size_t{4} * arms_ * nodes);
  hazards_.clear();
  scratch_.resize(nodes);
}

void MaximumTree::lowerFloor(int floor) {
  const NodeRange range{floor, std::exchange(floor_, floor)};
  for (int arm = 0; arm < arms_ && !hazards_.empty(); ++arm) updateHazards(arm, range);
  for (int node = arms_ - 1; node >= root; --node) combine(node, range);
}

void MaximumTree::change(int arm, const Rows& rows) {
  NodeRange range = supports_[arm].joinedTo(rows.support());
  write(arm, rows, range);
  // A vector to spare keeps a leader that wavers from moving the floor back and forth.
  floor_ = std::max(floor_, lastBegin_ - floatLanes);
  range.begin = std::max(range.begin, floor_);
  if (!hazards_.empty()) updateHazards(arm, range);
  for (int node = leaf(arm) / 2; node >= root; node /= 2) combine(node, range);
}

void MaximumTree::write(int arm, const Rows& rows, NodeRange range) {
  const NodeRange support = supports_[arm] = rows.support();
  reach_[leaf(arm)] = support.end;
  tailsFrom_ = unknown;
  float* const masses = row(leaf(arm));
  float* const cdf = masses + nodes_;
  const float* from = rows.masses();
  for (int at = range.begin; at < support.begin; at += floatLanes) {
    store(masses + at, Floats(0.0F));
    store(cdf + at, Floats(0.0F));
  }
  for (int at = support.begin; at < support.end; at += floatLanes, from += floatLanes) {
    store(masses + at, load(from));
    store(cdf + at, load(from + support.size()));
  }
  for (int at = support.end; at < range.end; at += floatLanes) {
    store(masses + at, Floats(0.0F));
    store(cdf + at, Floats(1.0F));
  }
}

void MaximumTree::combine(int node, NodeRange range) {
  const int leftNode = 2 * node;
  const float* const left = row(leftNode);
  const float* const right = row(leftNode + 1);
  float* const both = row(node);
  const int nodes = nodes_;
  for (int at = range.begin; at < range.end; at += floatLanes) {
    const Floats leftCdf = load(left + nodes + at);
    const Floats rightCdf = load(right + nodes + at);
    store(both + at, notTiny(load(left + at) * rightCdf + load(right + at) * leftCdf));
    store(both + nodes + at, notTiny(leftCdf * rightCdf));
  }
  reach_[node] = std::max(reach_[leftNode], reach_[leftNode + 1]);
}

template <class Keep>
inline MaximumTree::Odds MaximumTree::weigh(const Rows& leader, float rivalsAbove, Keep keep) const {
  const int size = leader.support().size();
  const float* const masses = rows_.data() + offsetOf(root) + leader.support().begin;
  const float* const cdf = masses + nodes_;
  const float* const leaderMasses = leader.masses();
  const float* const leaderCdf = leader.cdf();
  Floats own(0.0F);
  Floats others(0.0F);
  for (int at = 0; at < size; at += floatLanes) {
    own += load(leaderMasses + at) * load(cdf + at);
    others += load(leaderCdf + at) * load(masses + at);
    keep(at, load(leaderCdf + at) * load(cdf + at));
  }
  const double leaderOdds = sum(own);
  return {.leader = leaderOdds, .total = leaderOdds + (sum(others) + rivalsAbove)};
}

float MaximumTree::massFrom(int node) const {
  const float* const masses = rows_.data() + offsetOf(root);
  Floats total(0.0F);
  for (int at = node; at < reach_[root]; at += floatLanes) total += load(masses + at);
  return sum(total);
}

MaximumTree::Odds MaximumTree::oddsOf(const Rows& leader) {
  cover(leader);
  return weigh(leader, massFrom(leader.support().end), [](int, Floats) {});
}

void MaximumTree::updateHazards(int arm, NodeRange range) {
  const float* const masses = row(leaf(arm));
  const float* const cdf = masses + nodes_;
  float* const hazard = hazards(arm);
  for (int at = range.begin; at < range.end; at += floatLanes) {
    store(hazard + (floatLanes * at), load(masses + at) / xsimd::max(load(cdf + at), Floats(1e-12F)));
  }
}

inline Floats MaximumTree::integrals(int firstArm, NodeRange range, const float* allBelow) {
  const float* hazard = hazards(firstArm) + (floatLanes * range.begin);
  Floats odds0(0.0F);
  Floats odds1(0.0F);
  Floats odds2(0.0F);
  Floats odds3(0.0F);
  for (const float* const end = allBelow + range.size(); allBelow < end; allBelow += floatLanes) {
    const Floats below = load(allBelow);
    odds0 += below * load(hazard);
    odds1 += below * load(hazard + floatLanes);
    odds2 += below * load(hazard + 2 * floatLanes);
    odds3 += below * load(hazard + 3 * floatLanes);
    hazard += std::ptrdiff_t{floatLanes} * floatLanes;
  }
  return sums(odds0, odds1, odds2, odds3);
}

void MaximumTree::computeTails(int from) {
  if (hazards_.empty()) {
    hazards_.resize(tails_.size() * nodes_);
    for (int arm = 0; arm < arms_; ++arm) updateHazards(arm, {floor_, supports_[arm].end});
  }
  const float* const allBelow = row(root) + nodes_ + from;
  for (int arm = 0; arm < arms_; arm += floatLanes) store(&tails_[arm], integrals(arm, {from, reach_[root]}, allBelow));
  allTails_ = massFrom(from);
  tailsFrom_ = from;
}

void MaximumTree::policy(const Rows& leader, int leaderArm, std::vector<double>& shares) {
  cover(leader);
  const NodeRange support = leader.support();
  if (tailsFrom_ != support.end) computeTails(support.end);
  float* const allBelow = scratch_.data();
  const Odds odds =
      weigh(leader, allTails_, [allBelow](int at, Floats below) { store(allBelow + at, notTiny(below)); });
  const double scale = 1 / odds.total;
  storeLane(tails_.data(), leaderArm, static_cast<float>(odds.leader));
  double* const to = shares.data();
  for (int arm = 0, arms = arms_; arm < arms; arm += floatLanes) {
    const auto [low, high] = widened(integrals(arm, support, allBelow) + load(&tails_[arm]));
    store(to + arm, low * scale);
    store(to + arm + doubleLanes, high * scale);
  }
}

// Descends the tree. `outside` is the product of F over every arm outside the current node, the leader included.
int MaximumTree::drawRival(const Rows& leader, double target) {
  const int nodes = nodes_;
  const auto [begin, leaderEnd] = leader.support();
  const int end = reach_[root];
  float* const outside = scratch_.data();
  for (int at = begin; at < end; at += floatLanes) {
    store(outside + at, at < leaderEnd ? load(leader.cdf() + (at - begin)) : Floats(1.0F));
  }

  const float* passedOver = nullptr;
  int node = root;
  while (node < arms_) {
    const int leftNode = 2 * node;
    const float* const left = row(leftNode);
    const float* const right = row(leftNode + 1);
    Floats odds(0.0F);
    for (int at = begin; at < end; at += floatLanes) {
      const Floats others =
          passedOver == nullptr ? load(outside + at) : notTiny(load(outside + at) * load(passedOver + at));
      store(outside + at, others);
      odds += others * notTiny(load(left + at) * load(right + nodes + at));
    }
    // Rounding must not lead to the leader's empty leaf.
    const double leftOdds = sum(odds);
    const bool goRight = reach_[leftNode] == 0 || (reach_[leftNode + 1] > 0 && target >= leftOdds);
    target -= goRight ? leftOdds : 0;
    passedOver = (goRight ? left : right) + nodes;
    node = leftNode + static_cast<int>(goRight);
  }
  return node - arms_;
}

}  // namespace social_bandits
