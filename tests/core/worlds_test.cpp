// Drawn and changing means.
#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>

#include "environment/walk.hpp"
#include "support.hpp"

namespace social_bandits::testing {
namespace {

TEST_CASE("a schedule changes the means at its trials, and an expert with a lag follows that much later") {
  const Scenario scenario = scenarioOf(
      "[0.25, 1]", R"({"type": "optimal"}, {"type": "optimal", "lag": 2}, {"type": "optimal", "means": [0, 1]})", "",
      R"("trials": 7, "change": {"type": "schedule", "steps": [{"trial": 3, "arms": [0.5, 0]}]})");
  const Trace traced = wholeTrace(scenario, 0);
  CHECK(traced.agents[0].choices == std::vector{2, 2, 1, 1, 1, 1, 1});
  CHECK(traced.agents[1].choices == std::vector{2, 2, 2, 2, 1, 1, 1});
  CHECK(traced.agents[1].regret == std::vector<double>{0, 0, 0.5, 1, 1, 1, 1});
  CHECK(traced.agents[2].choices == std::vector{2, 2, 2, 2, 2, 2, 2});
  CHECK(std::ranges::equal(std::span(traced.means).subspan(2, 4), std::array{0.25, 1.0, 0.5, 0.0}));
}

TEST_CASE("each run draws its own means within the bounds, and regret counts from those of the trial") {
  const Scenario scenario = scenarioOf(
      R"({"type": "uniform", "count": 4, "low": 0.2, "high": 0.6})", R"({"type": "optimal", "lag": 600})",
      R"({"type": "ucb"})", R"("trials": 1500, "change": {"type": "walk", "sd": 0.3, "low": 0.2, "high": 0.6})");
  const Trace traced = wholeTrace(scenario, 0);
  CHECK(traced.means[0] != wholeTrace(scenario, 1).means[0]);
  CHECK(std::ranges::min(traced.means) >= 0.2);
  CHECK(std::ranges::max(traced.means) <= 0.6);
  CHECK(std::abs(meanOf(traced.means) - 0.4) < 0.01);
  const auto meansAt = [&](int trial) { return std::span(traced.means).subspan(4 * trial, 4); };
  double regret = 0;
  for (int trial = 0; trial < 1500; ++trial) {
    regret += std::ranges::max(meansAt(trial)) - meansAt(trial)[traced.agents[1].choices[trial] - 1];
    const auto known = meansAt(std::max(0, trial - 600));
    REQUIRE(known[traced.agents[0].choices[trial] - 1] == std::ranges::max(known));
  }
  CHECK(traced.agents[1].regret.back() == regret);
}

TEST_CASE("means are redrawn at the stated rate, and walk with the stated steps") {
  const auto stepsOf = [](const std::string& change) {
    const Scenario scenario = scenarioOf("[0, 0]", "", R"({"type": "random"})",
                                         R"("rewards": "gaussian", "trials": 20001, "change": )" + change);
    const std::vector<double> means = wholeTrace(scenario, 0).means;
    CHECK(means[0] == 0);
    std::vector<double> steps;
    for (std::size_t at = 2; at < means.size(); ++at) steps.push_back(means[at] - means[at - 2]);
    return steps;
  };
  for (const double rate : {0.0, 0.1, 1.0}) {
    const double still = static_cast<double>(std::ranges::count(
                             stepsOf(R"({"type": "redraw", "rate": )" + std::to_string(rate) + "}"), 0)) /
                         40000;
    CHECK(std::abs(1 - still - rate) <= 4 * std::sqrt(rate * (1 - rate) / 40000));
  }
  std::vector<double> squares = stepsOf(R"({"type": "walk", "sd": 0.01, "low": -100, "high": 100})");
  for (double& step : squares) step *= step / 1e-4;
  CHECK(std::abs(meanOf(squares) - 1) < 4 * std::sqrt(2.0 / 40000));
}

TEST_CASE("a wandering mean is reflected as often as its step needs, for any count of arms") {
  constexpr Range bounds{0.2, 0.6};
  for (const int arms : {1, 2, 3, 7, 641, limits::arms}) {
    for (const double sd : {0.0, 0.01, 0.3, 100.0}) {
      Parameters parameters(Walk::describe().parameters);
      parameters.set("sd", sd);
      parameters.set("low", bounds.min);
      parameters.set("high", bounds.max);
      Walk walk(parameters, arms, Random(1));
      NormalStream stream(Random(1), arms);
      std::vector<double> means(arms, bounds.max);
      int wrong = 0;
      for (int trial = 0; trial < 3000 / arms; ++trial) {
        const std::vector<double> before = means;
        const float* const steps = stream.next();
        walk.apply(means);
        for (int arm = 0; arm < arms; ++arm) {
          double plain = before[arm] + sd * steps[arm];
          while (!bounds.holds(plain)) plain = 2 * std::clamp(plain, bounds.min, bounds.max) - plain;
          wrong += static_cast<int>(!bounds.holds(means[arm]) || std::abs(means[arm] - plain) > 1e-9);
        }
      }
      CHECK(wrong == 0);
    }
  }
}

TEST_CASE("a world that cannot be is refused with its path and cause") {
  const auto refuses = [](std::string_view arms, const std::string& change, const char* message) {
    CHECK_THROWS_WITH(scenarioOf(arms, "", R"({"type": "ucb"})", R"("change": )" + change), doctest::Contains(message));
  };
  const std::string steps = R"({"type": "schedule", "steps": [{"trial": 9, "arms": [0, 1]}, )";
  refuses("[0, 1]", steps + R"({"trial": 9, "arms": [1, 0]}]})", "change.steps[1].trial: steps must be in order");
  refuses("[0, 1]", steps + R"({"trial": 10, "arms": [1]}]})", "change.steps[1].arms: expected 2 means");
  refuses("[0, 1]", steps + R"({"trial": 10, "arms": [1, 2]}]})",
          "change.steps[1].arms[1]: with these rewards a mean is from 0 to 1");
  refuses("[0, 1]", R"({"type": "redraw", "high": 2})", "change.high: with these rewards");
  refuses("[0, 1]", R"({"type": "walk", "low": 0.1})", "change.low: an arm starts below");
  refuses("[0, 1]", R"({"type": "wlak"})", R"(change.type: unknown type "wlak"; did you mean "walk"?)");
  refuses(R"({"type": "uniform", "low": 0.7, "high": 0.2})", R"({"type": "walk"})", "arms.high: it must be above");
}

}  // namespace
}  // namespace social_bandits::testing
