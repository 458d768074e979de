#pragma once

#include <algorithm>
#include <cstddef>
#include <span>
#include <utility>
#include <vector>

#include "math/simd.hpp"

namespace social_bandits {

// A range of quadrature nodes, in whole vectors.
struct Window {
  int begin = 0;
  int end = 0;

  static Window around(int first, int last) { return {roundDownToLanes(first), roundUpToLanes(last + 1)}; }
  [[nodiscard]] Window joinedTo(Window other) const { return {std::min(begin, other.begin), std::max(end, other.end)}; }
  bool operator==(const Window&) const = default;
};

// The probability that each of several independent variables is the largest, π(a) = ∫ f_a ∏_{b≠a} F_b, by quadrature.
//
// Each arm has a row of masses (weight × f) and a row of F. Outside its window the masses are 0, and F is 0 or 1.
// One arm, the leader, takes most pulls. The others are the leaves of a binary tree, in which a node holds the rows
// of the maximum of its children: F = F₁F₂ and f = f₁F₂ + f₂F₁. A pull of the leader therefore costs one pass over
// its narrow window, and a pull of a rival costs log K passes.
class Tournament {
 public:
  explicit Tournament(int arms);
  // It holds pointers into its own rows, which a move keeps valid and a copy would not.
  Tournament(const Tournament&) = delete;
  Tournament& operator=(const Tournament&) = delete;
  Tournament(Tournament&&) = default;
  Tournament& operator=(Tournament&&) = default;
  ~Tournament() = default;

  [[nodiscard]] static double bytesFor(int arms, int nodes) { return 5.0 * arms * nodes * sizeof(float); }

  // A new grid: call `setNodes`, then `setWindow` and fill the rows for every arm, then `rebuild`.
  void setNodes(int nodes);
  void rebuild();

  [[nodiscard]] float* masses(int arm) { return row(leaf(arm)); }
  [[nodiscard]] float* cdf(int arm) { return row(leaf(arm)) + nodes_; }
  [[nodiscard]] Window window(int arm) const { return windows_[arm]; }

  // Sets the rows outside the new window. The caller fills them inside it.
  void setWindow(int arm, Window window) {
    oddsKnown_ = false;
    if (window != windows_[arm]) moveWindow(arm, window);
  }

  // For each vector of an arm's window, `step(at, masses, cdf)` changes the two rows and returns their new values.
  template <class Step>
  void transform(int arm, Step step) {
    if (arm == leader_) {
      stepLeader(step);
      return;
    }
    float* const mass = masses(arm);
    float* const distribution = cdf(arm);
    for (int at = windows_[arm].begin, end = windows_[arm].end; at < end; at += floatLanes) {
      step(at, mass + at, distribution + at);
    }
  }

  // Call once a pull's changes are made, with a range that covers them all.
  void pulled(int arm, Window changed) {
    if (arm == leader_) {
      leaderPulled();
    } else {
      rivalPulled(arm, changed);
    }
  }

  void leaderPulled() {
    streak_ = 0;
    policyKnown_ = false;
  }

  [[nodiscard]] int leader() const { return leader_; }

  [[gnu::always_inline]] double leaderShare() {
    if (!oddsKnown_) computeOdds();
    return leaderOdds_ / totalOdds_;
  }

  // Padded with zeros to whole vectors.
  std::span<const double> policy() {
    if (!policyKnown_) computePolicy();
    return policy_;
  }

  // The arm that a uniform number selects.
  [[gnu::always_inline]] int draw(double uniform) {
    if (!oddsKnown_) computeOdds();
    const double beyondLeader = uniform * totalOdds_ - leaderOdds_;
    return beyondLeader < 0 ? leader_ : drawRival(beyondLeader);
  }

 private:
  [[nodiscard]] int leaf(int arm) const { return arms_ + arm; }
  [[nodiscard]] float* row(int node) { return rows_.data() + (std::ptrdiff_t{2} * node * nodes_); }
  // Node 0 is a variable that never wins. It stands in for the leader in the tree.
  [[nodiscard]] int rival(int node) const { return node == leaf(leader_) ? 0 : node; }
  [[nodiscard]] float* hazards(int arm) { return hazards_.data() + (static_cast<std::ptrdiff_t>(arm) * nodes_); }

  // One pass both changes the leader's rows and weighs them against the rivals'.
  template <class Step>
  void stepLeader(Step step) {
    if (!rangeKnown_) findRange();
    float* const mass = leaderRow_;
    float* const distribution = mass + nodes_;
    const float* const rivalMass = rivalsRow_;
    const float* const rivalDistribution = rivalMass + nodes_;
    Floats leaderOdds(0.0F);
    Floats othersOdds(0.0F);
    for (int at = leaderWindow_.begin, end = leaderWindow_.end; at < end; at += floatLanes) {
      const auto [newMass, newDistribution] = step(at, mass + at, distribution + at);
      leaderOdds += newMass * load(rivalDistribution + at);
      othersOdds += newDistribution * load(rivalMass + at);
    }
    leaderOdds_ = sum(leaderOdds);
    totalOdds_ = leaderOdds_ + std::max(sum(othersOdds) + rivalTail_, 0.0F);
    oddsKnown_ = true;
  }

  void moveWindow(int arm, Window window);
  void computeOdds();
  void rivalPulled(int arm, Window changed);
  void combine(int node, Window range);
  void updateAbove(int arm, Window range);
  void findRange();
  void updateHazards(int arm, Window range);
  // Of four arms, over a range of nodes.
  Floats rivalOdds(int firstArm, Window range);
  void computeTails();
  void computePolicy();
  int drawRival(double target);

  int arms_;
  int nodes_ = 0;
  // For each node of the tree, in heap order: its masses, then its F.
  std::vector<float> rows_;
  std::vector<Window> windows_;
  // For each node of the tree, the end of the highest window below it.
  std::vector<int> reach_;

  int leader_ = 0;
  int challenger_ = 0;
  int streak_ = 0;

  // Nothing below begin_ or from end_ on adds to the policy. From split_ on, the leader's F is 1.
  bool rangeKnown_ = false;
  int begin_ = 0;
  int split_ = 0;
  int end_ = 0;
  float rivalTail_ = 0;
  Window leaderWindow_;
  float* leaderRow_ = nullptr;
  const float* rivalsRow_ = nullptr;

  bool oddsKnown_ = false;
  double leaderOdds_ = 0;
  double totalOdds_ = 0;

  // For each rival, mass / F, so that π(a) = Σ hazard × ∏ F. Kept from the first request for the whole policy.
  std::vector<float> hazards_;
  // Each rival's odds from split_ on, which pulls of the leader do not change.
  bool tailsKnown_ = false;
  std::vector<float> tails_;
  std::vector<float> scratch_;

  bool policyKnown_ = false;
  std::vector<double> policy_;
};

}  // namespace social_bandits
