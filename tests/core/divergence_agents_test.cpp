// IMED, KL-UCB and SBL-Guard, against their formulas worked out afresh at every trial.
#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>
#include <numeric>
#include <ranges>

#include "agents/sbl_guard.hpp"
#include "support.hpp"

namespace social_bandits::testing {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

// All that the learner has met before a trial.
struct Past {
  double rewardSd;
  std::vector<double> pulls;
  std::vector<double> sums;
  std::vector<std::span<const int>> othersChoices;
  int trial = 1;

  [[nodiscard]] int arms() const { return static_cast<int>(pulls.size()); }

  [[nodiscard]] double kl(double p, double q) const {
    if (p >= q) return 0;
    if (rewardSd > 0) return (q - p) * (q - p) / (2 * rewardSd * rewardSd);
    return (p > 0 ? p * std::log(p / q) : 0) + (1 - p) * std::log((1 - p) / (1 - q));
  }
};

using Costs = std::function<std::vector<double>(const Past&)>;

struct World {
  std::string_view arms;
  std::string_view society;
  std::string_view settings = R"("trials": 1200)";
};

constexpr std::array worlds{
    World{paperArms, R"({"type": "optimal"})"},
    World{paperArms, R"({"type": "suboptimal", "count": 2}, {"type": "thompson"}, {"type": "random"})"},
    World{"[0.6, 0.8, 0.85, 0.9]", R"({"type": "suboptimal"})", R"("trials": 6000)"},
    World{"[0.5, 0.5, 0.49]", R"({"type": "p-optimal", "p": 1, "drift": -0.002}, {"type": "ucb"})"},
    World{"[0, 0.02, 0.05, 0.1, 1]", R"({"type": "epsilon-greedy", "arms": [1, 2, 3]})"},
    World{"[0.4, 0.4, 0.4, 0.4, 0.4, 0.4, 0.4, 0.4, 0.5, 0.5, 0.5, 0.5, 0.5, 0.55, 0.6]", R"({"type": "suboptimal"})"},
    World{"[-3, 0.2, 1.5, 2, 2.2]", R"({"type": "suboptimal"}, {"type": "thompson"})",
          R"("trials": 1200, "rewards": "gaussian", "rewardSd": 1.5)"},
};

// Checks that each choice had the lowest cost, and that the named note, times `sign`, holds those costs.
void checkPlaysCheapest(std::string_view learner, const std::string& note, double sign, const Costs& costsOf) {
  for (const World& world : worlds) {
    const Scenario scenario = scenarioOf(world.arms, world.society, learner, world.settings);
    CAPTURE(scenario.text);
    const int self = scenario.societySize;
    for (int run = 0; run < 3; ++run) {
      const Trace traced = wholeTrace(scenario, run, self);
      const std::vector<double> none(scenario.means.arms);
      Past past{.rewardSd = scenario.rewards.isGaussian() ? scenario.rewards.sd : 0, .pulls = none, .sums = none};
      for (int member = 0; member < self; ++member) past.othersChoices.emplace_back(traced.agents[member].choices);
      double worstExcess = 0;
      double worstNote = 0;
      for (; past.trial <= scenario.trials; ++past.trial) {
        const std::vector<double> costs = costsOf(past);
        const int played = traced.agents[self].choices[past.trial - 1] - 1;
        const double lowest = std::ranges::min(costs);
        if (costs[played] != lowest) worstExcess = std::max(worstExcess, costs[played] - lowest);
        for (int arm = 0; arm < past.arms(); ++arm) {
          const double noted = sign * traced.notes.at(note).values[(past.trial - 1) * past.arms() + arm];
          if (std::isfinite(costs[arm])) worstNote = std::max(worstNote, std::abs(noted - costs[arm]));
        }
        past.pulls[played] += 1;
        past.sums[played] += traced.agents[self].rewards[past.trial - 1];
      }
      // The agents work in single precision.
      CHECK(worstExcess < 1e-3);
      CHECK(worstNote < 1e-3);
    }
  }
}

std::vector<double> byArm(const Past& past, const std::function<double(int arm)>& value) {
  std::vector<double> values(past.arms());
  for (int arm = 0; arm < past.arms(); ++arm) values[arm] = value(arm);
  return values;
}

TEST_CASE("IMED plays the smallest N·KL + ln N") {
  checkPlaysCheapest(R"({"type": "imed"})", "index", -1, [](const Past& past) {
    if (past.trial <= past.arms()) return byArm(past, [&](int arm) { return (past.pulls[arm] - 0.5) * infinity; });
    const std::vector<double> means = byArm(past, [&](int arm) { return past.sums[arm] / past.pulls[arm]; });
    return byArm(past, [&](int arm) {
      return past.pulls[arm] * past.kl(means[arm], std::ranges::max(means)) + std::log(past.pulls[arm]);
    });
  });
}

TEST_CASE("KL-UCB plays the largest plausible mean") {
  checkPlaysCheapest(R"({"type": "kl-ucb"})", "index", -1, [](const Past& past) {
    return byArm(past, [&](int arm) {
      if (past.pulls[arm] == 0) return -infinity;
      const double mean = past.sums[arm] / past.pulls[arm];
      double low = mean;
      double high = past.rewardSd > 0 ? mean + 10 * past.rewardSd : 1;
      while (high - low > 1e-6) {
        const double middle = (low + high) / 2;
        (past.pulls[arm] * past.kl(mean, middle) <= std::log(past.trial) ? low : high) = middle;
      }
      return -low;
    });
  });
}

std::vector<double> votesOf(const Past& past) {
  const double kept = 1 - 1.0 / (5 * (past.arms() + std::ssize(past.othersChoices)));
  std::vector<double> votes(past.arms());
  double weight = 1;
  for (int trial = past.trial - 1; trial >= 2 && weight > 1e-8; --trial) {
    for (const std::span<const int> choices : std::views::reverse(past.othersChoices)) {
      if (choices[trial - 1] != choices[trial - 2]) continue;
      votes[choices[trial - 1] - 1] += weight;
      weight *= kept;
    }
  }
  const double total = std::reduce(votes.begin(), votes.end()) + past.arms() * weight;
  return byArm(past, [&](int arm) { return (votes[arm] + weight) / total; });
}

std::vector<double> guardCosts(const Past& past, double trust) {
  const bool gaussian = past.rewardSd > 0;
  if (gaussian && past.trial <= past.arms()) {
    return byArm(past, [&](int arm) { return (past.pulls[arm] - 0.5) * infinity; });
  }
  const double arms = past.arms();
  const std::vector<double> counts = byArm(past, [&](int arm) { return past.pulls[arm] + (gaussian ? 0 : 1.05); });
  const std::vector<double> means =
      byArm(past, [&](int arm) { return (past.sums[arm] + (gaussian ? past.rewardSd : 1)) / counts[arm]; });
  const std::vector<double> votes = votesOf(past);
  int leader = 0;
  for (int arm = 0; arm < past.arms(); ++arm) {
    if (std::pair(means[arm], votes[arm]) > std::pair(means[leader], votes[leader])) leader = arm;
  }
  const bool unbeaten = !gaussian && past.pulls[leader] > 0 && past.sums[leader] == past.pulls[leader];
  const double headStart = gaussian ? arms : arms / (2 * std::pow(1.1 - means[leader], 2));
  const double otherPulls = past.trial - 1 - past.pulls[leader];
  return byArm(past, [&](int arm) {
    if (unbeaten && means[arm] < means[leader]) return infinity;
    const double x = counts[arm] * past.kl(means[arm], means[leader]);
    const double doubt = x + 1.5 * std::log(1 + 2 * x);
    const double wait = past.pulls[arm] * std::exp(doubt) + headStart * std::exp(0.75 * doubt);
    const double stake = 2.5 * trust * (headStart + std::min(otherPulls, 3 * arms * past.pulls[arm]));
    const double delay = stake * std::abs(votes[leader] - votes[arm]) * std::exp(doubt / 2);
    const double advice = past.pulls[arm] == 0 ? 0 : std::min(doubt, std::log(1 + delay / wait));
    return std::log(wait) + (votes[arm] > votes[leader] ? -advice / std::max(2.0, 1 + std::log10(arms)) : advice);
  });
}

TEST_CASE("SBL-Guard plays the lowest cost, whatever work it skips") {
  checkPlaysCheapest(R"({"type": "sbl-guard"})", "cost", 1, [](const Past& past) { return guardCosts(past, 1); });
  checkPlaysCheapest(R"({"type": "sbl-guard", "trust": 2.5})", "cost", 1,
                     [](const Past& past) { return guardCosts(past, 2.5); });
  checkPlaysCheapest(R"({"type": "solo-guard"})", "cost", 1, [](const Past& past) { return guardCosts(past, 0); });
}

TEST_CASE("with no trust, SBL-Guard plays as it does alone") {
  const auto regretOf = [](std::string_view society, std::string_view learner) {
    const Scenario scenario = scenarioOf(paperArms, society, learner);
    return finalRegretOf(scenario, simulate(scenario), scenario.societySize);
  };
  const std::vector<double> alone = regretOf("", R"({"type": "sbl-guard"})");
  CHECK(regretOf(R"({"type": "optimal"})", R"({"type": "solo-guard"})") == alone);
  CHECK(regretOf(R"({"type": "optimal"})", R"({"type": "sbl-guard", "trust": 0})") == alone);
  CHECK(meanOf(regretOf(R"({"type": "optimal"})", R"({"type": "sbl-guard"})")) < meanOf(alone));
}

// Calls `check` before each choice of agents with drawn settings, on drawn arms, in company that changes its mind.
void forDrawnHistories(const std::function<void(SblGuard&, int trial, int arms, double trust)>& check) {
  for (int run = 0; run < 200; ++run) {
    Random world(run);
    const int arms = 2 + world.below(11);
    const Rewards rewards = run % 4 == 0 ? Rewards::gaussian(0.3) : Rewards{};
    const double trust = std::array{0.0, 1.0, 1.0, 20.0}.at(world.below(4));
    Parameters parameters = defaultsOf<SblGuard>();
    parameters.set("trust", trust);
    parameters.set("window", std::array{0.0, 0.0, 30.0, 400.0}.at(world.below(4)));
    SblGuard guard(parameters, AgentContext::of(arms, 2, rewards, Random(run)));
    const double spread = std::array{0.03, 0.3, 1.0}.at(world.below(3));
    std::vector<double> means(arms);
    for (double& mean : means) mean = run % 3 == 0 ? spread * world.uniform() : 1 - spread * world.uniform();
    int favourite = 0;
    for (int trial = 1; trial <= 1500; ++trial) {
      check(guard, trial, arms, trust);
      const int arm = world.below(200) == 0 ? world.below(arms) : guard.choose(trial);
      guard.learn(arm, rewards.draw(means[arm], world));
      if (world.below(150) == 0) favourite = world.below(arms);
      guard.observe(0, favourite);
      guard.observe(1, world.below(arms));
    }
  }
}

TEST_CASE("a lease never keeps SBL-Guard on an arm that is not the cheapest") {
  int strays = 0;
  std::vector<double> policy;
  forDrawnHistories([&](SblGuard& guard, int trial, int arms, double /*trust*/) {
    policy.resize(arms);
    guard.policy(trial, policy);
    strays += static_cast<int>(policy[guard.choose(trial)] == 0);
  });
  CHECK(strays == 0);
}

TEST_CASE("no company moves SBL-Guard's costs by more than its regret bound assumes") {
  const AgentMeasures measures = SblGuard::measures();
  const AgentMeasure& adviceOf = *std::ranges::find(measures, "advice", &Measure::name);
  double nearest = 0;
  std::vector<double> advice;
  forDrawnHistories([&](SblGuard& guard, int trial, int arms, double trust) {
    if (trust == 0 || trial % 10 != 0) return;
    advice.resize(arms);
    adviceOf.read(guard, trial, advice);
    for (const double each : advice) nearest = std::max(nearest, std::abs(each) / std::log(1 + 7.5 * trust * arms));
  });
  CHECK(nearest > 0.5);
  CHECK(nearest < 1 + 1e-5);
}

}  // namespace
}  // namespace social_bandits::testing
