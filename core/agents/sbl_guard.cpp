#include "agents/sbl_guard.hpp"

#include <concepts>

#include "agents/parts/belief_measures.hpp"

namespace social_bandits {

template <class Base>
int GuardedLearner<Base>::choose(int /*trial*/) {
  if (const int leader = lease_.holder(costs_.doubts); leader != LeaderLease::none) return leader;
  const GuardedCosts::Standing& now = costs_.standing();
  if (now.leader == lastPulled_ && lease_.renew(costs_, now)) return now.leader;
  return largest_.choose([&](int at) { return -costs_.cost(now, at); });
}

template <class Base>
void GuardedLearner<Base>::policy(int /*trial*/, Values probabilities) {
  const GuardedCosts::Standing& now = costs_.standing();
  largest_.policy([&](int at) { return -costs_.cost(now, at); }, probabilities);
}

template <class Base>
void GuardedLearner<Base>::learn(int arm, double reward) {
  const int forgotten = costs_.doubts.add(arm, reward);
  lease_.evidenceChanged(arm);
  if (forgotten != Evidence::noArm) lease_.evidenceChanged(forgotten);
  lastPulled_ = arm;
}

template <class Base>
AgentMeasures GuardedLearner<Base>::measures() {
  using Standing = GuardedCosts::Standing;
  AgentMeasures measures = evidenceMeasures<GuardedLearner>();
  const auto add = [&measures](Measure measure, auto read) {
    measures.push_back(measureOf<GuardedLearner>(std::move(measure), read));
  };
  const auto byArm = [](auto term) {
    return [term](GuardedLearner& self, int /*trial*/, Values values) {
      const Standing& now = self.costs_.standing();
      copyTo(values, self.largest_.indices([&](int at) { return term(self.costs_, now, at); }));
    };
  };
  add({"doubt", {Axis::arms}, Averaged::never, "Its own evidence that each arm is worse than the leader."},
      byArm([](const GuardedCosts& costs, const Standing& now, int at) { return costs.doubt(now, at); }));
  add({"cost", {Axis::arms}, Averaged::never, "The cost of each arm. It plays the cheapest."},
      byArm([](const GuardedCosts& costs, const Standing& now, int at) { return costs.cost(now, at); }));
  if constexpr (std::derived_from<Base, SocialLearner>) {
    add({"advice", {Axis::arms}, Averaged::onRequest, "What others' votes add to each arm's cost, or take off."},
        byArm([](const GuardedCosts& costs, const Standing& now, int at) { return costs.terms(now, at).advice; }));
    add({"votes", {Axis::arms}, Averaged::onRequest, "Each arm's share of the recent votes."},
        [](GuardedLearner& self, int /*trial*/, Values values) {
          for (int arm = 0; arm < std::ssize(values); ++arm) values[arm] = self.costs_.votes.share(arm);
        });
    add({"ballot",
         {Axis::observed},
         Averaged::never,
         "The arm that each agent's latest choice repeated, from 0, or -1."},
        [](GuardedLearner& self, int /*trial*/, Values values) { copyTo(values, self.costs_.votes.ballots()); });
  }
  return measures;
}

template class GuardedLearner<Learner>;
template class GuardedLearner<SocialLearner>;

}  // namespace social_bandits
