#include "exact_policy.hpp"

#include <algorithm>
#include <boost/math/distributions/beta.hpp>
#include <boost/math/distributions/normal.hpp>
#include <boost/math/quadrature/gauss.hpp>
#include <map>
#include <utility>

namespace social_bandits::testing {
namespace {

template <class Distribution>
struct Group {
  Distribution posterior;
  std::vector<int> arms;
  double low = quantile(posterior, 1e-13);
  double high = quantile(complement(posterior, 1e-13));
  double sd = standard_deviation(posterior);
};

// Gauss's rule on panels that are a fraction of the width of the narrowest posterior that they meet.
template <class Distribution>
std::vector<double> integrate(const std::vector<Group<Distribution>>& groups, int arms) {
  using Rule = boost::math::quadrature::gauss<double, 8>;
  double from = groups[0].low;
  double end = groups[0].high;
  for (const auto& group : groups) {
    from = std::max(from, group.low);
    end = std::max(end, group.high);
  }
  std::vector<double> policy(arms);
  std::vector<double> hazards(groups.size());
  const auto addNode = [&](double x, double weight) {
    for (std::size_t index = 0; index < groups.size(); ++index) {
      const auto& group = groups[index];
      const double below = x > group.high ? 1 : cdf(group.posterior, x);
      hazards[index] = x > group.high ? 0 : pdf(group.posterior, x) / below;
      weight *= std::pow(below, group.arms.size());
    }
    for (std::size_t index = 0; index < groups.size(); ++index) {
      for (const int arm : groups[index].arms) policy[arm] += weight * hazards[index];
    }
  };
  while (from < end) {
    double width = end - from;
    for (const auto& group : groups) {
      if (group.high > from) width = std::min(width, group.sd / std::max(1.0, arms / 30.0));
    }
    for (std::size_t node = 0; node < Rule::abscissa().size(); ++node) {
      for (const double side : {-1.0, 1.0}) {
        addNode(from + width * (1 + side * Rule::abscissa().at(node)) / 2, width * Rule::weights().at(node) / 2);
      }
    }
    from += width;
  }
  return policy;
}

template <class Posterior>
std::vector<double> policyOf(const Evidence& evidence, Posterior posterior) {
  std::map<std::pair<double, double>, std::vector<int>> alike;
  for (int arm = 0; arm < evidence.arms(); ++arm) alike[{evidence.pulls[arm], evidence.rewardSums[arm]}].push_back(arm);
  std::vector<Group<decltype(posterior(0.0, 0.0))>> groups;
  groups.reserve(alike.size());
  for (const auto& [seen, arms] : alike)
    groups.push_back({.posterior = posterior(seen.first, seen.second), .arms = arms});
  return integrate(groups, evidence.arms());
}

}  // namespace

std::vector<double> exactPolicy(const Evidence& evidence, double rewardSd) {
  if (rewardSd == 0) {
    return policyOf(evidence, [](double pulls, double wins) {
      return boost::math::beta_distribution<>(1 + wins, 1 + pulls - wins);
    });
  }
  if (const auto untried = static_cast<double>(std::ranges::count(evidence.pulls, 0)); untried > 0) {
    std::vector<double> policy = evidence.pulls;
    for (double& entry : policy) entry = entry == 0 ? 1 / untried : 0;
    return policy;
  }
  return policyOf(evidence, [rewardSd](double pulls, double sum) {
    return boost::math::normal(sum / pulls, rewardSd / std::sqrt(pulls));
  });
}

double betaCdf(double alpha, double beta, double x) { return boost::math::ibeta(alpha, beta, x); }

}  // namespace social_bandits::testing
