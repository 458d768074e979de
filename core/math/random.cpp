#include "math/random.hpp"

#include <algorithm>
#include <array>
#include <cmath>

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
};

}  // namespace

// The ziggurat method of Marsaglia and Tsang (2000), with separate bits for the layer and the position.
double Random::normal() {
  static const Ziggurat ziggurat;
  while (true) {
    const std::uint64_t bits = next();
    const std::size_t layer = bits % Ziggurat::layers;
    const double outer = ziggurat.widths[layer];
    const double inner = ziggurat.widths[layer + 1];
    const double x = static_cast<double>(static_cast<std::int64_t>(bits) >> 11) * 0x1p-52 * outer;
    if (std::abs(x) < inner) return x;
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
