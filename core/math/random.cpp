#include "math/random.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include "math/simd.hpp"

namespace social_bandits {

namespace {

// Layers of equal area that cover the right half of the normal density. The lowest includes the tail.
struct Ziggurat {
  static constexpr int layers = 128;
  static constexpr double tailStart = 3.442619855899;
  static constexpr double layerArea = 9.91256303526217e-3;

  static double density(double x) { return portableExp(-x * x / 2); }

  Ziggurat() {
    widths[0] = layerArea / density(tailStart);
    widths[1] = tailStart;
    for (int layer = 2; layer < layers; ++layer) {
      widths[layer] = std::sqrt(-2 * portableLog(layerArea / widths[layer - 1] + density(widths[layer - 1])));
    }
    std::ranges::transform(widths, heights.begin(), density);
  }

  std::array<double, layers + 1> widths{};
  std::array<double, layers + 1> heights{};

  static const Ziggurat& shared() {
    static const Ziggurat ziggurat;
    return ziggurat;
  }

  // Separate bits give the layer and the position in it.
  [[nodiscard]] double position(std::uint64_t bits) const {
    return static_cast<double>(static_cast<std::int64_t>(bits) >> 11) * 0x1p-52 * widths[bits % layers];
  }

  [[nodiscard]] bool surelyUnder(std::uint64_t bits, double x) const { return std::abs(x) < widths[bits % layers + 1]; }
};

}  // namespace

int indexAt(double uniform, std::span<const double> weights) {
  double target = uniform * std::accumulate(weights.begin(), weights.end(), 0.0);
  int drawn = 0;
  for (int at = 0; at < std::ssize(weights) && target >= 0; ++at) {
    if (weights[at] > 0) drawn = at;
    target -= weights[at];
  }
  return drawn;
}

// The ziggurat method of Marsaglia and Tsang (2000).
double Random::normal() {
  const Ziggurat& ziggurat = Ziggurat::shared();
  while (true) {
    const std::uint64_t bits = next();
    const double x = ziggurat.position(bits);
    if (ziggurat.surelyUnder(bits, x)) return x;
    const std::size_t layer = bits % Ziggurat::layers;
    if (layer == 0) return std::copysign(normalBeyond(Ziggurat::tailStart), x);
    const double bottom = ziggurat.heights[layer];
    const double height = bottom + uniform() * (ziggurat.heights[layer + 1] - bottom);
    if (height < Ziggurat::density(x)) return x;
  }
}

double Random::normalBeyond(double start) {
  while (true) {
    const double excess = -portableLog(1 - uniform()) / start;
    if (-2 * portableLog(1 - uniform()) > excess * excess) return start + excess;
  }
}

// Marsaglia and Tsang (2000).
double Random::gamma(double shape) {
  const double d = shape - 1.0 / 3;
  const double c = 1 / std::sqrt(9 * d);
  while (true) {
    const double x = normal();
    const double root = 1 + c * x;
    if (root <= 0) continue;
    const double v = root * root * root;
    const double u = 1 - uniform();
    if (u < 1 - 0.0331 * x * x * x * x || portableLog(u) < x * x / 2 + d * (1 - v + portableLog(v))) return d * v;
  }
}

}  // namespace social_bandits
