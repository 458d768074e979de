#include "moments_array.hpp"

#include <algorithm>

#include "statistics/moments.hpp"

namespace social_bandits::embind {
namespace {

// Where some quantities' sums and squares begin in a packed array.
struct Part {
  std::size_t sums;
  std::size_t squares;
  std::size_t count;
};

std::vector<Part> partsOf(const Numbers& packed) {
  constexpr std::size_t most = 8192;
  const std::size_t size = Moments::quantitiesIn(lengthOf(packed));
  std::vector<Part> parts;
  for (std::size_t first = 0; first < size; first += most) {
    parts.push_back({.sums = 1 + first, .squares = 1 + size + first, .count = std::min(most, size - first)});
  }
  return parts;
}

Moments readPart(const Numbers& packed, Part part) {
  std::vector<double> values(1 + 2 * part.count);
  values[0] = packed[0].as<double>();
  const val view = viewOf<double>(values);
  view.call<void>("set", packed.call<val>("subarray", part.sums, part.sums + part.count), 1);
  view.call<void>("set", packed.call<val>("subarray", part.squares, part.squares + part.count), 1 + part.count);
  return Moments(std::move(values));
}

void writePart(const Numbers& packed, Part part, std::span<const double> sums, std::span<const double> squares) {
  packed.call<void>("set", viewOf(sums), part.sums);
  packed.call<void>("set", viewOf(squares), part.squares);
}

}  // namespace

void mergeInto(const Numbers& earlier, const Numbers& later) {
  Moments::checkAlike(lengthOf(earlier), lengthOf(later));
  double runs = 0;
  for (const Part part : partsOf(earlier)) {
    Moments moments = readPart(earlier, part);
    moments.merge(readPart(later, part));
    const std::span merged = std::span(moments.packed()).subspan(1);
    writePart(earlier, part, merged.first(part.count), merged.last(part.count));
    runs = moments.runs();
  }
  val(earlier).set(0, runs);
}

void turnIntoCurves(const Numbers& packed) {
  for (const Part part : partsOf(packed)) {
    const Moments moments = readPart(packed, part);
    writePart(packed, part, moments.means(), moments.standardDeviations());
  }
}

}  // namespace social_bandits::embind
