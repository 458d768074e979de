#pragma once

#include <algorithm>
#include <numbers>
#include <vector>

#include "agents/parts/doubts.hpp"
#include "agents/parts/votes.hpp"

namespace social_bandits {

// SBL-Guard's formula. docs/sbl-guard.md gives the reason for each term.
//
//   wait   = N·e^doubt + H·e^(3/4·doubt)
//   delay  = stake·|the leader's votes − the arm's votes|·e^(doubt/2)
//   stake  = 5/2·trust·(H + min(pulls of all arms but the leader, 3·K·N))
//   advice = min(doubt, ln(1 + delay/wait)), over −max(2, 1 + log₁₀ K) if the arm has more votes than the leader
//   cost   = ln wait + advice
//
// `Doubts` has the doubt and the head start H, and `Votes` the shares of the votes.
class GuardedCosts {
 public:
  // All that the cost of an arm takes from the leader and from the company.
  struct Standing {
    int leader = 0;
    Divergences::Level level;
    bool unbeaten = false;
    float headStart = 0;
    float otherPulls = 0;
    // By arm, padded to whole vectors.
    std::vector<float> votes;
  };

  // The cost is their sum.
  struct Terms {
    Floats alone;
    Floats advice = 0.0F;
  };

  GuardedCosts(const AgentContext& context, int window, double trust)
      : doubts(context, window),
        votes(context),
        mostStakedForEachPull_(3 * static_cast<float>(context.arms)),
        favour_(static_cast<float>(1 / std::max(2.0, 1 + portableLog(context.arms) / std::numbers::ln10))),
        stake_(context.observed > 0 ? static_cast<float>(trust * usualStake) : 0),
        standing_{.votes = std::vector<float>(doubts.lanes())} {}

  [[nodiscard]] bool listens() const { return stake_ > 0; }

  // Of arms with equal estimates, the one with the most votes leads.
  const Standing& standing() {
    doubts.catchUp();
    const std::span<const float> estimates = doubts.estimates();
    const std::vector<double>& pulls = doubts.evidence().pulls;
    std::vector<float>& shares = standing_.votes;
    int leader = 0;
    double allPulls = 0;
    for (int arm = 0; arm < std::ssize(estimates); ++arm) {
      if (listens()) shares[arm] = static_cast<float>(votes.share(arm));
      if (std::pair(estimates[arm], shares[arm]) > std::pair(estimates[leader], shares[leader])) leader = arm;
      allPulls += pulls[arm];
    }
    standing_.leader = leader;
    standing_.level = Divergences::levelAt(estimates[leader]);
    standing_.unbeaten = doubts.unbeaten(leader);
    standing_.headStart = doubts.headStart(estimates[leader]);
    standing_.otherPulls = static_cast<float>(allPulls - pulls[leader]);
    return standing_;
  }

  // The rest are for the vector of arms from `at`.

  // Nothing is gained by leaving an arm that has never failed, and waiting for its failure costs at most 1.
  [[nodiscard]] Floats doubt(const Standing& now, int at) const {
    if (!now.unbeaten) return doubts.below(now.level, at);
    return xsimd::select(doubts.trail(now.level, at), Floats(Divergences::infinity), Floats(0.0F));
  }

  // By how much the leader's share of the votes exceeds the arm's.
  [[nodiscard]] static Floats margin(const Standing& now, int at) {
    return now.votes[now.leader] - load(now.votes.data() + at);
  }

  [[nodiscard]] Terms terms(const Standing& now, int at) const {
    const Floats pulls = doubts.pulls(at);
    const Floats own = doubt(now, at);
    // The wait and the delay are both taken over e^doubt, which could overflow.
    const Floats fading = expOfNegative(xsimd::max(-0.25F * own, Floats(-20.0F)));
    const Floats wait = pulls + now.headStart * fading;
    const Floats alone = xsimd::log(wait) + own;
    const auto untried = pulls == Floats(0.0F);
    // A Gaussian arm has no estimate until it is tried, so those come first.
    Terms terms{.alone = doubts.gaussian() ? xsimd::select(untried, Floats(-Divergences::infinity), alone) : alone};
    if (!listens()) return terms;

    const Floats against = margin(now, at);
    const Floats stake = stake_ * (now.headStart + xsimd::min(Floats(now.otherPulls), mostStakedForEachPull_ * pulls));
    const Floats delay = stake * xsimd::abs(against) * (fading * fading);
    const Floats size = xsimd::min(own, logOfPositive(1.0F + delay / wait));
    terms.advice = xsimd::select(untried, Floats(0.0F), xsimd::select(against < Floats(0.0F), -favour_ * size, size));
    return terms;
  }

  [[nodiscard]] Floats cost(const Standing& now, int at) const {
    const auto [alone, advice] = terms(now, at);
    return alone + advice;
  }

  Doubts doubts;
  Votes votes;

 private:
  // At 3, the worst company found costs almost 1.5 times Thompson sampling's regret, which is the limit.
  static constexpr double usualStake = 2.5;

  // Two worse arms that tie are both pulled without end, and the stake must not grow with that.
  float mostStakedForEachPull_;
  // Among many equal arms chance alone gives each a doubt near ln K, and votes must not take off a fixed part of that.
  float favour_;
  float stake_;
  Standing standing_;
};

}  // namespace social_bandits
