#include "statistics/distribution.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace social_bandits {
namespace {

// Held as a fraction, so that an edge such as 3 × 0.1 comes out as 0.3.
struct Width {
  double units = 1;
  double divisor = 1;

  [[nodiscard]] double times(double count) const { return count * units / divisor; }
};

// 1, 2 or 5 times a power of ten, whichever is nearest.
Width roundWidth(double wanted) {
  Width width;
  while (width.times(1) > wanted) width.divisor *= 10;
  while (width.times(10) <= wanted) width.units *= 10;
  const double ratio = wanted / width.times(1);
  if (ratio > 1.5) width.units *= 2;
  if (ratio > 3.5) width.units *= 2.5;
  if (ratio > 7.5) width.units *= 2;
  return width;
}

}  // namespace

Distribution distributionOf(std::span<const double> values, int bins, std::span<const double> cover) {
  const auto finite = [](double value) { return std::isfinite(value); };
  if (values.empty() || bins < 1 || !std::ranges::all_of(values, finite) || !std::ranges::all_of(cover, finite)) {
    throw std::invalid_argument("a distribution needs finite values and at least one bin");
  }
  auto [low, high] = std::ranges::minmax(values);
  for (const double point : cover) {
    low = std::min(low, point);
    high = std::max(high, point);
  }
  const bool spread = high - low > 1e-9 * std::max(std::abs(high), 1.0);
  const Width width = spread ? roundWidth((high - low) / bins) : Width{};
  double step = std::floor(low / width.times(1));
  if (width.times(step) > low) step -= 1;
  std::vector<double> edges{width.times(step)};
  while (edges.size() < 2 || edges.back() < high) edges.push_back(width.times(++step));

  const int last = static_cast<int>(edges.size()) - 2;
  std::vector<int> counts(last + 1);
  const double perWidth = 1 / width.times(1);
  for (const double value : values) {
    // Rounding can put this guess on the wrong side of an edge.
    int bin = std::min(last, static_cast<int>((value - edges[0]) * perWidth));
    while (bin > 0 && value < edges[bin]) --bin;
    while (bin < last && value >= edges[bin + 1]) ++bin;
    ++counts[bin];
  }
  return {.edges = edges, .counts = counts};
}

}  // namespace social_bandits
