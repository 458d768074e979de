#include <doctest/doctest.h>

#include <algorithm>
#include <array>
#include <cfenv>
#include <cmath>
#include <numeric>

#include "agents/kernels/soft_selection.hpp"
#include "agents/kernels/weighing.hpp"
#include "agents/sbl_fe.hpp"
#include "scenario/field.hpp"
#include "support.hpp"

namespace social_bandits::testing {
namespace {

using Vector = std::vector<double>;

Vector randomPolicy(int arms, Random& random) {
  Vector policy(arms);
  const double sharpness = 1 + 30 * random.uniform();
  for (double& share : policy) share = std::pow(random.uniform(), sharpness);
  const double total = std::accumulate(policy.begin(), policy.end(), 0.0);
  for (double& share : policy) share /= total;
  return policy;
}

TEST_CASE("the worked example") {
  FreeEnergy energy(Parameters(FreeEnergy::parameters()), 3, 2);
  energy.average(0).assign(Vector{0.1, 0.8, 0.1});
  energy.average(1).assign(Vector{0.9, 0.05, 0.05});
  const Vector policy{0.5, 0.3, 0.2, 0};
  energy.evaluate(policy);

  const auto checkNear = [](std::span<const double> actual, const Vector& expected) {
    REQUIRE(actual.size() == expected.size());
    for (std::size_t at = 0; at < expected.size(); ++at) CHECK(std::abs(actual[at] - expected[at]) < 6e-7);
  };
  checkNear(Vector{energy.z(0), energy.z(1), energy.z(2)}, {0.172624, 0.336376, 0.150398});
  Vector energies(3);
  energy.freeEnergies(energies);
  checkNear(energies, {0.878320, 0.544762, 0.947236});
  checkNear(energy.account(0).candidate, {0.052792, 0.926090, 0.021118});
  checkNear(energy.account(1).candidate, {0.987280, 0.007632, 0.005088});
  CHECK(std::ranges::equal(energy.lowest(), std::array{1}));
}

TEST_CASE("the three terms of Eq. 5 sum to −c·ln Z") {
  Random random(5);
  for (int example = 0; example < 500; ++example) {
    Parameters parameters(FreeEnergy::parameters());
    const double c = std::array{0.01, 0.3, 0.5, 0.9, 4.0}.at(example % 5);
    parameters.set("c", c);
    parameters.set("selfEstimate", std::array{"thompson", "thompson-unsmoothed", "actions"}.at(example % 3));
    const int arms = 2 + random.below(12);
    FreeEnergy energy(parameters, arms, 3);
    for (int agent = 0; agent <= energy.self(); ++agent) energy.average(agent).assign(randomPolicy(arms, random));
    Vector policy = randomPolicy(arms, random);
    policy.resize(roundUpToLanes(arms));
    energy.evaluate(policy);
    for (int agent = 0; agent <= energy.self(); ++agent) {
      const auto [own, entropy, other] = energy.account(agent).terms;
      CHECK(std::abs(own + entropy + other + c * std::log(energy.z(agent))) < 1e-9);
    }
  }
}

TEST_CASE("the moving average follows its recurrence for every lambda, however long it runs") {
  for (const double lambda : {0.0, 0.001, 0.1, 0.999, 1.0}) {
    Random random(2);
    MovingAverage average(3, lambda);
    Vector plain(3, 1.0);
    double worst = 0;
    for (int step = 0; step < 20000; ++step) {
      const int arm = step < 10000 ? random.below(3) : 1;
      average.add(arm);
      for (double& entry : plain) entry *= 1 - lambda;
      plain[arm] += lambda;
      const double total = plain[0] + plain[1] + plain[2];
      for (int at = 0; at < 3; ++at) {
        const double error = std::abs(average.weights()[at] / average.total() - plain[at] / total);
        if (!(error <= worst)) worst = error;
      }
    }
    CHECK(worst < 1e-12);
  }
}

TEST_CASE("at every trial of a run it selects the lowest free energy, estimated from earlier choices only") {
  const Scenario scenario = scenarioOf(paperArms, R"({"type": "suboptimal"}, {"type": "thompson"})",
                                       R"({"type": "sbl-fe", "c": 0.7, "lambda": 0.2})", R"("trials": 1200)");
  for (int run = 0; run < 5; ++run) {
    const Trace traced = wholeTrace(scenario, run, 2);
    const auto& notes = traced.notes;
    Vector average(10, 1.0);
    double worstExcess = 0;
    double worstEstimate = 0;
    for (std::size_t trial = 0; trial < 1200; ++trial) {
      const auto energies = std::span(notes.at("freeEnergy").values).subspan(3 * trial, 3);
      const auto selected = static_cast<std::size_t>(notes.at("selected").values[trial]);
      worstExcess = std::max(worstExcess, energies[selected] - std::ranges::min(energies));
      const double total = std::accumulate(average.begin(), average.end(), 0.0);
      for (std::size_t arm = 0; arm < 10; ++arm) {
        const double expected = (0.85 * average[arm] / total + 0.015 + 1e-5) / (1 + 1e-4);
        worstEstimate =
            std::max(worstEstimate, std::abs(notes.at("estimates").values[30 * trial + 10 + arm] - expected));
        average[arm] *= 0.8;
      }
      average[traced.agents[1].choices[trial] - 1] += 0.2;
    }
    CHECK(worstExcess < 1e-6);
    CHECK(worstEstimate < 1e-12);
  }
}

TEST_CASE("the shortcuts select and draw as the full sums do, in any order of rewards and observations") {
  Random random(11);
  int bounded = 0;
  int sure = 0;
  for (int example = 0; example < 300; ++example) {
    Parameters parameters = defaultsOf<SblFe>();
    parameters.set("c", std::array{0.5, 0.2, 0.5, 1.5, 0.01}.at(random.below(5)));
    parameters.set("lambda", std::array{0.1, 0.5}.at(random.below(2)));
    parameters.set("smoothing", std::array{0.15, 0.15, 0.0}.at(random.below(3)));
    parameters.set("window", std::array{0.0, 0.0, 30.0}.at(random.below(3)));
    parameters.set("selfEstimate", std::array{"thompson", "thompson-unsmoothed", "actions"}.at(random.below(3)));
    const Rewards rewards = rewardsOf(example % 2);
    const int arms = 2 + random.below(9);
    const double exponent = 0.5 + 8 * random.uniform();
    Weighing weighing(parameters, AgentContext::of(arms, 2, rewards, random), 0);
    for (int trial = 0; trial < (example < 80 ? 1500 : 150); ++trial) {
      const double uniform = random.uniform();
      const int selected = weighing.selectLowest(random);
      const bool follows = selected != weighing.self();
      const int arm = follows ? weighing.drawCandidate(selected, uniform) : weighing.drawThompson(uniform);

      FreeEnergy& plain = weighing.freeEnergy(Weighing::For::decision);
      REQUIRE(std::ranges::count(plain.lowest(), selected) == 1);
      if (follows) REQUIRE(arm == plain.draw(selected, weighing.leader(), uniform));
      if (weighing.isBounded()) {
        ++bounded;
        if (weighing.bounds().surelyLowest() >= 0) REQUIRE(plain.lowest().size() == 1);
        const double leader = plain.floored(weighing.thompsonPolicy()[weighing.leader()]);
        Vector weights;
        for (const auto& [estimate, z, leaderShare] : weighing.bounds().byAgent()) {
          const double exact = plain.z(static_cast<int>(weights.size()));
          REQUIRE(exact >= z.min * leader * (1 - 1e-6));
          REQUIRE(exact <= z.max * leader * (1 + 1e-6));
          weights.push_back(std::pow(exact / plain.z(selected), exponent));
        }
        SoftSelection soft;
        soft.find(weighing.bounds().byAgent(), exponent);
        if (const int agent = soft.selectedBy(uniform); agent != SoftSelection::unsure) {
          ++sure;
          REQUIRE(agent == indexAt(uniform, weights));
        }
      }
      do weighing.learn(arm, rewards.draw((arm + 0.5) / arms, random));
      while (random.below(30) == 0);
      weighing.observe(0, random.below(50) == 0 ? arm : example % arms);
      weighing.observe(1, random.below(arms));
    }
  }
  // Both shortcuts were used.
  CHECK(bounded > 50000);
  CHECK(sure > 20000);
}

TEST_CASE("finding bounds leaves the candidate policies as they were") {
  Random random(12);
  Weighing weighing(defaultsOf<SblFe>(), AgentContext::of(5, 1, {}, random), 0);
  // A weak leader, for which the bounds need the whole policy at a corner of its box.
  for (int pull = 0; pull < 20; ++pull) weighing.learn(0, pull % 2);
  const Vector before = weighing.freeEnergy().account(0).candidate;
  REQUIRE(weighing.findBounds());
  CHECK(weighing.freeEnergy().account(0).candidate == before);
}

TEST_CASE("the bounds hold for a hopeless leader, where they are tightest") {
  Random random(13);
  Parameters parameters = defaultsOf<SblFe>();
  parameters.set("smoothing", 1.0);
  parameters.set("floor", 0.01);
  for (int arms = 2; arms < 30; ++arms) {
    Weighing weighing(parameters, AgentContext::of(arms, 1, {}, random), 0);
    for (int pull = 0; pull < 10 * arms; ++pull) weighing.learn(1 + random.below(arms - 1), random.bernoulli(0.8));
    for (int pull = 0; pull < 200; ++pull) weighing.learn(0, 0);
    REQUIRE(weighing.findBounds());
    CHECK(weighing.freeEnergy().account(0).candidate[0] >= weighing.bounds().byAgent()[0].leaderShare);
  }
}

TEST_CASE("the soft shortcut gives no weight to an agent that has left, nor too much to a tiny Z") {
  const auto selectedBy = [](double uniform, const std::vector<SelectionBounds::Bounds>& bounds) {
    SoftSelection soft;
    soft.find(bounds, 1e-3);
    return soft.selectedBy(uniform);
  };
  CHECK(selectedBy(0.01, {{.z = {0, 0}}, {.z = {0.5, 0.6}}}) == 1);
  // At the lower bounds the weights are 0.89, 1 and 1, and so the last agent's numbers begin at 0.654.
  CHECK(selectedBy(0.66, {{.z = {1e-300, 1e-300}}, {.z = {1e-250, 1e100}}, {.z = {1e-250, 1e-250}}}) != 1);
}

TEST_CASE("the smallest c makes no denormal number") {
  Parameters parameters(FreeEnergy::parameters());
  parameters.set("c", 0.01);
  parameters.set("smoothing", 0.0);
  parameters.set("lambda", 1.0);
  FreeEnergy energy(parameters, 3, 1);
  energy.average(0).add(0);
  const Vector policy{1, 0, 0, 0};
  std::feclearexcept(FE_UNDERFLOW);
  energy.evaluate(policy);
  CHECK(energy.draw(0, 0, 0.5) == 0);
  CHECK(std::fetestexcept(FE_UNDERFLOW) == 0);
}

TEST_CASE("at the first trial every agent is selected equally often") {
  const Scenario scenario = scenarioOf(paperArms, R"({"type": "optimal"}, {"type": "random", "count": 2})",
                                       R"({"type": "sbl-fe"})", R"("runs": 4000, "trials": 1)");
  const Summary summary = simulate(scenario);
  for (int weighed = 0; weighed < 4; ++weighed) {
    CHECK(std::abs(summary.curve(3, "selection", weighed).mean[0] - 0.25) < 4 * std::sqrt(0.25 * 0.75 / 4000));
  }
}

TEST_CASE("alone it is its individual method") {
  for (const std::string method : {"thompson", "ucb", "epsilon-greedy"}) {
    CAPTURE(method);
    const Json inside{{"type", "sbl-fe"}, {"individual", method}};
    const Json itself{{"type", method}};
    const Scenario scenario =
        scenarioOf(paperArms, "", inside.dump() + "," + itself.dump(), R"("runs": 400, "trials": 500)");
    const Summary summary = simulate(scenario);
    const Vector social = finalRegretOf(scenario, summary, 0);
    const Vector alone = finalRegretOf(scenario, summary, 1);
    CHECK(std::abs(zScore(social, alone)) < 4);
    if (method == "thompson") CHECK(social == alone);
  }
}

TEST_CASE("the paper's sampled policy gives about the same regret") {
  const Scenario scenario =
      scenarioOf("[0.2, 0.5, 0.8]", R"({"type": "optimal"})",
                 R"({"type": "sbl-fe"}, {"type": "sbl-fe", "policySamples": 300})", R"("runs": 150, "trials": 60)");
  const Summary summary = simulate(scenario);
  const Vector computed = finalRegretOf(scenario, summary, 1);
  const Vector sampled = finalRegretOf(scenario, summary, 2);
  CHECK(computed != sampled);
  CHECK(std::abs(zScore(computed, sampled)) < 4);
}

}  // namespace
}  // namespace social_bandits::testing
