#pragma once

#include "agents/kernels/largest_index.hpp"
#include "agents/parts/belief_measures.hpp"
#include "math/count_table.hpp"

namespace social_bandits {

// A learner that plays the arm with the largest index, with ties broken at random.
//
// `Rule::index(trial)` gives a function from a position to the indices of the four arms that start there. It works from
// `arms()`, a Summary of the evidence on each arm.
template <class Rule, class Summary, class Base = Learner>
class IndexRule : public Base {
 public:
  static AgentMeasures measures() {
    AgentMeasures measures = evidenceMeasures<Rule>();
    measures.push_back(measureOf<Rule>(
        {.name = "index", .shape = {Axis::arms}, .averaged = Averaged::never, .help = "The index of each arm."},
        [](Rule& rule, int trial, Values values) { copyTo(values, rule.largest_.indices(rule.shownIndex(trial))); }));
    return measures;
  }

  int choose(int trial) override { return largest_.choose(rule().index(trial)); }
  void policy(int trial, Values probabilities) override { largest_.policy(rule().index(trial), probabilities); }

  void learn(int arm, double reward) final {
    const int forgotten = evidence_.add(arm, reward);
    arms_.update(evidence_, arm);
    if (forgotten != Evidence::noArm && forgotten != arm) arms_.update(evidence_, forgotten);
  }

  [[nodiscard]] const Evidence& evidence() const { return evidence_; }
  // A rule whose `index` only ranks the arms hides this with the index itself.
  auto shownIndex(int trial) { return rule().index(trial); }

 protected:
  [[nodiscard]] const Summary& arms() const { return arms_; }
  // ln t and its root. With a window, t is at most that.
  [[nodiscard]] float logTrials(int trial) const { return log_(evidence_.span(trial)); }
  [[nodiscard]] float rootLogTrials(int trial) const { return rootOfLog_(evidence_.span(trial)); }

 private:
  friend Rule;

  IndexRule(const Parameters& parameters, const AgentContext& context, Summary arms)
      : evidence_(context.arms, parameters.integer("window")), arms_(std::move(arms)), largest_(context) {}

  Rule& rule() { return static_cast<Rule&>(*this); }

  Evidence evidence_;
  Summary arms_;
  LargestIndex largest_;
  CountTable log_{OfCount::log};
  CountTable rootOfLog_{OfCount::rootOfLog};
};

}  // namespace social_bandits
