#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

#include "beliefs/kernels/rows.hpp"

namespace social_bandits {

// The probability that each of several independent variables is the largest, π(a) = ∫ f_a ∏_{b≠a} F_b, by quadrature.
//
// One arm, the leader, takes most pulls, so its rows come with each question and its own leaf is empty. Its rivals are
// the leaves of a binary tree, in which a node holds the rows of the maximum of its children: F = F₁F₂ and
// f = f₁F₂ + f₂F₁. The leader's share therefore costs one pass over its narrow support, and a rival's change log K
// passes.
class MaximumTree {
 public:
  // The leader's integral and the sum of all, which is 1 apart from the error of the quadrature.
  struct Odds {
    [[nodiscard]] double share() const { return leader / total; }

    double leader = 0;
    double total = 0;
  };

  explicit MaximumTree(int arms);

  [[nodiscard]] static double bytesFor(int arms, int nodes) { return 5.0 * arms * nodes * sizeof(float); }

  // A new grid: call `setNodes`, and then `place` for every arm.
  void setNodes(int nodes);
  void place(int arm, const Rows& rows) { write(arm, rows, {0, nodes_}); }

  void change(int arm, const Rows& rows);

  Odds oddsOf(const Rows& leader);
  // Every arm's share, into whole vectors.
  void policy(const Rows& leader, int leaderArm, std::vector<double>& shares);
  // The rival at which the sum of their integrals passes the target. Call `oddsOf` first.
  int drawRival(const Rows& leader, double target);

 private:
  static constexpr int root = 1;
  static constexpr int unknown = -1;

  [[nodiscard]] int leaf(int arm) const { return arms_ + arm; }
  [[nodiscard]] std::ptrdiff_t offsetOf(int node) const { return std::ptrdiff_t{2} * node * nodes_; }
  [[nodiscard]] float* row(int node) { return rows_.data() + offsetOf(node); }
  // Four arms take turns, a vector each, so node n of this arm is at 4n.
  [[nodiscard]] float* hazards(int arm) {
    return hazards_.data() + (static_cast<std::ptrdiff_t>(roundDownToLanes(arm)) * nodes_) +
           (arm % floatLanes * floatLanes);
  }

  void cover(const Rows& leader) {
    // The last vector is always covered, which sets every reach.
    lastBegin_ = std::min(leader.support().begin, nodes_ - floatLanes);
    if (lastBegin_ < floor_) lowerFloor(lastBegin_);
  }

  void lowerFloor(int floor);
  void write(int arm, const Rows& rows, NodeRange range);
  void combine(int node, NodeRange range);
  // `keep` is given ∏ F at each vector of the leader's support.
  template <class Keep>
  Odds weigh(const Rows& leader, float rivalsAbove, Keep keep) const;
  [[nodiscard]] float massFrom(int node) const;
  void updateHazards(int arm, NodeRange range);
  // Of four arms, over a range of nodes, given ∏ F at each.
  Floats integrals(int firstArm, NodeRange range, const float* allBelow);
  void computeTails(int from);

  int arms_;
  int nodes_ = 0;
  // For each node of the tree, in heap order: its masses, then its F.
  std::vector<float> rows_;
  std::vector<NodeRange> supports_;
  // For each node of the tree, the end of the highest support below it.
  std::vector<int> reach_;
  // Nothing below the leader's support adds to any integral, so only the leaves are kept up to date below the floor.
  int floor_ = 0;
  // Where the leader's support began at the last question.
  int lastBegin_ = 0;

  // For each rival, mass / F, so that π(a) = Σ hazard × ∏ F. Kept from the first call of `policy`.
  std::vector<float> hazards_;
  // Each rival's integral above the leader's support, which seldom moves.
  int tailsFrom_ = unknown;
  std::vector<float> tails_;
  float allTails_ = 0;
  std::vector<float> scratch_;
};

}  // namespace social_bandits
