#include "beliefs/kernels/legendre_grid.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <mutex>
#include <numbers>

#include "beliefs/kernels/beta_closed_form.hpp"
#include "math/simd.hpp"

namespace social_bandits {
namespace {

// In the variable arcsin √x, the nodes are evenly spaced and a product of Beta curves of total degree d is no
// narrower than 1 / (2√d). The relative error of n nodes is then about 2·exp(−2n²/d), or 1e-4 at n² = 5d.
int degreeResolvedBy(int nodes) { return nodes * nodes / 5; }

// A finer grid has longer rows, so this holds all the tables to about 1 MB.
constexpr double tabulatedPullsTimesNodes = 2000;

struct Rule {
  std::vector<double> x;
  std::vector<double> weights;
};

// Newton's method on the Legendre polynomial, from Tricomi's estimate. The lanes hold two roots.
Rule gaussLegendre(int count) {
  Rule rule{std::vector<double>(count), std::vector<double>(count)};
  const double n = count;
  for (int first = 0; first < count / 2; first += doubleLanes) {
    const Doubles angle = (Doubles(first, first + 1) + 0.75) * (std::numbers::pi / (n + 0.5));
    Doubles root = xsimd::cos(angle) * (1 - (n - 1) / (8 * n * n * n));
    Doubles slope(0.0);
    for (int iteration = 0; iteration < 3; ++iteration) {
      Doubles previous(1.0);
      Doubles value = root;
      for (int order = 2; order <= count; ++order) {
        const double ratio = (order - 1.0) / order;
        const Doubles next = root * (1 + ratio) * value - previous * ratio;
        previous = value;
        value = next;
      }
      slope = (previous - root * value) * n / (1.0 - root * root);
      root -= value / slope;
    }
    const Doubles weight = 1.0 / ((1.0 - root * root) * slope * slope);
    for (int lane = 0; lane < doubleLanes; ++lane) {
      const int low = first + lane;
      const int high = count - 1 - low;
      rule.x[low] = (1 - root.get(lane)) / 2;
      rule.x[high] = (1 + root.get(lane)) / 2;
      rule.weights[low] = rule.weights[high] = weight.get(lane);
    }
  }
  return rule;
}

}  // namespace

LegendreGrid::LegendreGrid(int count)
    : nodes(count), degree(degreeResolvedBy(count)), mostPullsTabulated(tabulatedPullsTimesNodes / count) {
  const Rule rule = gaussLegendre(count);
  for (int node = 0; node < count; ++node) {
    const double at = rule.x[node];
    x.push_back(static_cast<float>(at));
    complement.push_back(static_cast<float>(1 - at));
    logX.push_back(portableLog(at));
    logComplement.push_back(portableLog(1 - at));
    logitWeights.push_back(static_cast<float>(rule.weights[node] / (at * (1 - at))));
    cdfSteps.push_back(1 / logitWeights.back());
  }
  for (int pulls = 0; pulls <= mostPullsTabulated; ++pulls) {
    for (int wins = 0; wins <= pulls; ++wins) {
      computeBetaRows(BetaPosterior({.pulls = 1.0 * pulls, .sum = 1.0 * wins}), *this, table.emplace_back());
    }
  }
}

// Node i has arcsin √x = (i + 3/4)·π / (2n + 1), very nearly.
NodeRange LegendreGrid::nodesAround(double centre, double radius) const {
  // The arccosine of Abramowitz and Stegun 4.4.45, which is within 7e-5.
  const double cosine = std::sqrt(1 - centre);
  const double angle =
      std::sqrt(1 - cosine) * (1.5707288 + cosine * (-0.2121144 + cosine * (0.0742610 - cosine * 0.0187293)));
  const double perAngle = (2 * nodes + 1) * std::numbers::inv_pi;
  const auto firstFrom = [&](double edge) { return std::clamp(static_cast<int>(edge * perAngle + 0.25), 0, nodes); };
  return {roundDownToLanes(firstFrom(angle - radius)), roundUpToLanes(firstFrom(angle + radius))};
}

int LegendreGrid::nodesForDegree(double degree) {
  int nodes = 32;
  while (degreeResolvedBy(nodes) < degree) nodes = roundUpToLanes(nodes * 7 / 5);
  return nodes;
}

const LegendreGrid& LegendreGrid::forDegree(double degree) {
  static std::map<int, LegendreGrid> grids;
  static std::mutex mutex;
  const std::scoped_lock lock(mutex);
  const int nodes = nodesForDegree(degree);
  return grids.try_emplace(nodes, nodes).first->second;
}

}  // namespace social_bandits
