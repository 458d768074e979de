#include "beliefs/thompson_policy.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <functional>

#include "beliefs/kernels/beta_closed_form.hpp"
#include "beliefs/sampled_policy.hpp"
#include "exact_policy.hpp"
#include "scenario/field.hpp"
#include "support.hpp"

namespace social_bandits::testing {
namespace {

// The worst error, as a share of what is allowed.
double errorOf(ThompsonPolicy& policy, const std::vector<double>& exact) {
  const std::span<const double> computed = policy.probabilities();
  double worst = 0;
  for (std::size_t arm = 0; arm < exact.size(); ++arm) {
    const double error = std::abs(computed[arm] - exact[arm]) / (2e-5 + 1e-3 * exact[arm]);
    if (!(error <= worst)) worst = error;
  }
  return worst;
}

struct Course {
  std::vector<double> means;
  int trials;
  double rewardSd = 0;
  // Left out, the arm is drawn from the policy.
  std::function<int(int)> arm;
  // The gap between checks, as a share of the trials so far.
  double spacing = 0.1;
  int window = 0;
  // After this many trials the means pass on to the next arms.
  int period = never;
};

void checkAlong(const Course& course, std::uint64_t seed) {
  Random random(seed);
  ThompsonPolicy policy(Evidence(static_cast<int>(course.means.size()), course.window), rewardsOf(course.rewardSd));
  double worst = 0;
  int nextCheck = 1;
  for (int trial = 1; trial <= course.trials; ++trial) {
    const int arm = course.arm ? course.arm(trial) : policy.draw(random.uniform());
    const double mean = course.means[(arm + trial / course.period) % course.means.size()];
    policy.learn(arm, course.rewardSd > 0 ? mean + course.rewardSd * random.normal()
                                          : static_cast<double>(random.uniform() < mean));
    if (trial != nextCheck && trial != course.trials) continue;
    nextCheck += 1 + static_cast<int>(2 * random.uniform() * course.spacing * trial);
    const double error = errorOf(policy, exactPolicy(policy.evidence(), course.rewardSd));
    if (!(error <= worst)) worst = error;
  }
  CAPTURE(seed);
  CAPTURE(course.means.size());
  CAPTURE(course.means.back());
  CHECK(worst <= 1);
}

std::vector<double> evenMeans(int arms, double low, double high) {
  std::vector<double> means(arms);
  for (int arm = 0; arm < arms; ++arm) means[arm] = low + (high - low) * arm / (arms - 1);
  return means;
}

TEST_CASE("the policy matches high-order quadrature, from scratch and pull by pull") {
  const Json cases = Json::parse(readFixture("reference-thompson-policy.json"));
  REQUIRE(cases.size() == 9);
  for (const Json& reference : cases) {
    CAPTURE(reference["name"].dump());
    const auto wins = reference["wins"].get<std::vector<double>>();
    const auto exact = reference["policy"].get<std::vector<double>>();
    auto pulls = reference["losses"].get<std::vector<double>>();
    for (std::size_t arm = 0; arm < pulls.size(); ++arm) pulls[arm] += wins[arm];
    const Evidence evidence(pulls, wins, {});

    ThompsonPolicy direct(evidence, {});
    CHECK(errorOf(direct, exact) <= 1);

    // All wins and then all losses drag each posterior as far as it can go.
    ThompsonPolicy stepped(Evidence(evidence.arms()), {});
    for (int arm = 0; arm < evidence.arms(); ++arm) {
      for (int pull = 0; pull < pulls[arm]; ++pull) stepped.learn(arm, static_cast<double>(pull < wins[arm]));
    }
    CHECK(errorOf(stepped, exact) <= 1);

    const std::vector<double> oracle = exactPolicy(evidence, 0);
    for (std::size_t arm = 0; arm < exact.size(); ++arm) CHECK(std::abs(oracle[arm] - exact[arm]) < 1e-8);
  }
}

TEST_CASE("the incremental policy stays within its accuracy along short runs") {
  Random random(7);
  for (int seed = 0; seed < 40; ++seed) {
    std::vector<double> means(2 + random.below(11));
    const double top = seed % 4 == 0 ? 0.1 : 1;
    for (double& mean : means) mean = top * random.uniform();
    checkAlong({.means = means, .trials = 3000}, seed);
    checkAlong({.means = means, .trials = 3000, .rewardSd = seed % 2 == 0 ? 1 : 0.1}, seed);
  }
}

TEST_CASE("the incremental policy stays within its accuracy while it forgets and the means change") {
  Random random(8);
  for (int seed = 0; seed < 24; ++seed) {
    std::vector<double> means(2 + random.below(6));
    for (double& mean : means) mean = seed % 6 == 0 ? random.below(2) : random.uniform();
    const int window = std::array{1, 5, 60, 700}.at(seed % 4);
    checkAlong({.means = means, .trials = 4000, .spacing = 0.05, .window = window, .period = 450}, seed);
    checkAlong({.means = means, .trials = 4000, .rewardSd = 0.3, .spacing = 0.05, .window = window, .period = 450},
               seed);
  }
}

TEST_CASE("the incremental policy stays within its accuracy up to the limit on trials") {
  const std::vector<std::vector<double>> problems{evenMeans(10, 0.05, 0.9), {0.5, 0.5},          {0, 0}, {1, 1}, {0, 1},
                                                  {0.001, 0.002, 0.002},    {0.2, 0.999, 0.9995}};
  for (const std::vector<double>& means : problems) {
    checkAlong({.means = means, .trials = limits::trials, .spacing = 0.25}, 1);
    checkAlong({.means = means, .trials = limits::trials, .arm = [](int trial) { return trial % 2; }, .spacing = 0.5},
               2);
    checkAlong({.means = means, .trials = limits::trials, .arm = [](int) { return 1; }, .spacing = 0.5}, 3);
  }
  checkAlong({.means = {0.5, 0.5, 0.4}, .trials = limits::trials, .rewardSd = 1}, 4);
  checkAlong({.means = {-100, 99.99, 100}, .trials = limits::trials, .rewardSd = 0.01}, 5);
  checkAlong({.means = {-100, 0, 100}, .trials = limits::trials, .rewardSd = 100}, 6);
  checkAlong({.means = {3, 3, 3},
              .trials = limits::trials,
              .rewardSd = 0.01,
              .arm = [](int trial) { return trial <= 3 ? trial - 1 : 1; }},
             7);
}

TEST_CASE("the incremental policy stays within its accuracy up to the limit on arms") {
  checkAlong({.means = evenMeans(100, 0, 1), .trials = 20000, .spacing = 0.5}, 1);
  checkAlong({.means = evenMeans(limits::arms, 0, 1), .trials = 20000, .spacing = 1}, 2);
  checkAlong({.means = evenMeans(limits::arms, 0.01, 0.01), .trials = 20000, .spacing = 1}, 3);
  checkAlong({.means = evenMeans(100, 0, 1), .trials = 5000, .rewardSd = 1, .spacing = 0.5}, 4);
  checkAlong({.means = evenMeans(limits::arms, 0, 0), .trials = 3000, .rewardSd = 1, .spacing = 3}, 5);
}

TEST_CASE("two equal narrow posteriors share the policy") {
  for (const double wins : {0.0, 17.0, 250000.0, 499999.0}) {
    ThompsonPolicy policy(Evidence({499999, 499999}, {wins, wins}, {}), {});
    CHECK(errorOf(policy, {0.5, 0.5}) <= 1);
  }
}

TEST_CASE("small probabilities keep their relative accuracy, on which exploration in long runs depends") {
  ThompsonPolicy policy(Evidence({100000, 60, 25}, {90000, 41, 12}, {}), {});
  const std::vector<double> exact = exactPolicy(policy.evidence(), 0);
  for (const int arm : {1, 2}) {
    REQUIRE(exact[arm] < 1e-5);
    CHECK(std::abs(policy.probabilities()[arm] / exact[arm] - 1) < 0.01);
  }
}

TEST_CASE("draws follow the policy") {
  Random random(3);
  for (const int arms : {1, 2, 3, 7, 10, 33}) {
    ThompsonPolicy policy(Evidence(arms), {});
    for (int trial = 0; trial < 5 * arms; ++trial) policy.learn(policy.draw(random.uniform()), random.below(2));
    constexpr int steps = 20000;
    std::vector<double> shares(arms);
    for (int step = 0; step < steps; ++step) shares.at(policy.draw((step + 0.5) / steps)) += 1.0 / steps;
    for (int arm = 0; arm < arms; ++arm) CHECK(std::abs(shares[arm] - policy.probabilities()[arm]) < 1.1 / steps);
  }
}

TEST_CASE("the leader's share and its rivals' lie within their bounds, and asking for them changes no draw") {
  Random random(6);
  int kept = 0;
  for (int problem = 0; problem < 120; ++problem) {
    std::vector<double> means(2 + random.below(9));
    for (double& mean : means) mean = problem % 5 == 0 ? random.below(2) : random.uniform();
    const Rewards rewards = rewardsOf(std::array{0.0, 0.0, 0.2, 1.0}.at(random.below(4)));
    const Evidence blank(static_cast<int>(means.size()), problem % 3 == 0 ? 150 : 0);
    ThompsonPolicy asked(blank, rewards);
    ThompsonPolicy unasked(blank, rewards);
    Range bounds{0, 1};
    double rivalBound = 1;
    for (int trial = 0; trial < 3000; ++trial) {
      const std::span<const double> policy = asked.probabilities();
      const double share = policy[asked.leader()];
      REQUIRE(bounds.holds(share));
      for (int arm = 0; arm < blank.arms(); ++arm) REQUIRE((arm == asked.leader() || policy[arm] <= rivalBound));
      // Just past the leader's share is where a bound that is too bold, or a rounding that differs, would show.
      const bool probes = random.below(8) == 0 && share < 0.999;
      const double uniform = probes ? share + 1e-7 * random.normal() + 1e-6 : random.uniform();
      const int drawn = asked.draw(uniform);
      REQUIRE(unasked.draw(uniform) == drawn);
      // Some follow another's advice, and keep to an arm whatever its share.
      const int arm = problem % 2 == 0 && random.below(100) > 0 ? 1 : drawn;
      const double reward = rewards.draw(means[arm], random);
      const bool boundsHold = asked.learn(arm, reward);
      REQUIRE(unasked.learn(arm, reward) == boundsHold);
      kept += static_cast<int>(boundsHold);
      if (boundsHold) continue;
      bounds = asked.leaderShareBounds();
      rivalBound = asked.rivalShareAtMost();
      REQUIRE(unasked.leaderShareBounds().min == bounds.min);
    }
    constexpr auto decision = ThompsonPolicy::For::decision;
    CHECK(std::ranges::equal(asked.probabilities(decision), unasked.probabilities(decision)));
  }
  CHECK(kept > 120 * 3000 / 2);
}

TEST_CASE("the closed form of a Beta posterior is within 1e-5, and closer in its lower tail") {
  for (const double alpha : {1, 2, 5, 8, 9, 12, 40, 1000, 500000}) {
    for (const double beta : {1, 3, 8, 9, 10, 25, 300, 400000}) {
      CAPTURE(alpha);
      CAPTURE(beta);
      const LegendreGrid& grid = LegendreGrid::forDegree(alpha + beta);
      Rows rows;
      computeBetaRows(BetaPosterior({.pulls = alpha + beta - 2, .sum = alpha - 1}), grid, rows);
      const auto [begin, end] = rows.support();
      for (int node = 0; node < grid.nodes; ++node) {
        const double exact = betaCdf(alpha, beta, std::exp(grid.logX[node]));
        const double computed = node < begin ? 0 : (node < end ? rows.cdf()[node - begin] : 1);
        REQUIRE(std::abs(computed - exact) < std::min(1e-5, 2e-6 + 1e-3 * exact));
      }
    }
  }
}

TEST_CASE("the sampled policy estimates the computed one") {
  const Evidence evidence({9, 4, 1, 30}, {6, 1, 0, 20}, {});
  for (const double rewardSd : {0.0, 0.5}) {
    constexpr int samples = 100000;
    SampledPolicy sampled(evidence.arms(), rewardsOf(rewardSd), samples, Random(1));
    sampled.resample(evidence);
    const std::span<const double> estimate = sampled.probabilities();
    const std::vector<double> exact = exactPolicy(evidence, rewardSd);
    for (int arm = 0; arm < evidence.arms(); ++arm) {
      CHECK(std::abs(estimate[arm] - exact[arm]) < 4 * std::sqrt(exact[arm] * (1 - exact[arm]) / samples));
    }
  }
}

}  // namespace
}  // namespace social_bandits::testing
