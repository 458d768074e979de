#include "math/random.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>
#include <vector>

#include "math/normal_stream.hpp"
#include "math/simd.hpp"

namespace social_bandits::testing {
namespace {

TEST_CASE("the quick logarithm is within 2e-14 of the standard one, in proportion where that is large") {
  Random random(1);
  for (int example = 0; example < 20000; ++example) {
    const double x = std::exp(random.normal() * (example % 2 == 0 ? 1 : 100));
    REQUIRE(std::abs(logOfPositive(Doubles(x)).first() - std::log(x)) < 2e-14 * std::max(1.0, std::abs(std::log(x))));
  }
  CHECK(logOfPositive(Doubles(1.0)).first() == 0);
}

void checkIsNormal(const std::vector<double>& draws) {
  const auto count = static_cast<double>(draws.size());
  for (const double point : {-4.0, -3.5, -3.0, -2.0, -1.0, -0.1, 0.0, 0.2, 0.7, 1.5, 2.5, 3.5, 4.0}) {
    const double share = std::erfc(-point / std::numbers::sqrt2) / 2;
    const auto below = static_cast<double>(std::ranges::count_if(draws, [point](double draw) { return draw < point; }));
    CHECK(std::abs(below / count - share) < 4 * std::sqrt(share * (1 - share) / count));
  }
}

TEST_CASE("normal draws have the normal distribution, far into both tails") {
  Random random(1);
  std::vector<double> draws(2'000'000);
  for (double& draw : draws) draw = random.normal();
  checkIsNormal(draws);
}

TEST_CASE("so have those in bulk, and their sums show that neighbours are independent") {
  constexpr int count = 9;
  NormalStream stream(Random(2), count);
  std::vector<double> draws;
  std::vector<double> sums;
  for (int call = 0; call < 300'000; ++call) {
    const float* const next = stream.next();
    draws.insert(draws.end(), next, next + count);
    sums.push_back(std::accumulate(next, next + count, 0.0) / std::sqrt(count));
  }
  checkIsNormal(draws);
  checkIsNormal(sums);
}

}  // namespace
}  // namespace social_bandits::testing
