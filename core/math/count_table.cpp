#include "math/count_table.hpp"

#include <array>
#include <span>
#include <vector>

#include "math/simd.hpp"

namespace social_bandits {

namespace {

constexpr std::size_t countFunctions = 2;

void tabulate(OfCount function, int first, std::span<float> values) {
  for (int at = 0; at < std::ssize(values); at += floatLanes) {
    const Floats n = xsimd::max(Floats(0.0F, 1.0F, 2.0F, 3.0F) + static_cast<float>(first + at), Floats(1.0F));
    const Floats inner = xsimd::log(n);
    store(values.data() + at, function == OfCount::log ? inner : xsimd::sqrt(inner));
  }
}

}  // namespace

const float* CountTable::shared(OfCount function) {
  static const std::vector<float> tables = [] {
    std::vector<float> values(countFunctions * size);
    for (std::size_t each = 0; each < countFunctions; ++each)
      tabulate(static_cast<OfCount>(each), 0, std::span(values).subspan(each * size, size));
    return values;
  }();
  return tables.data() + (static_cast<std::size_t>(function) * size);
}

// Larger counts mostly come in order, so they are worked out a page at a time.
float CountTable::beyond(OfCount function, int n) {
  constexpr int pageSize = 32;
  struct Page {
    int index;
    std::array<float, pageSize> values;
  };
  thread_local std::array<Page, countFunctions> pages{};
  const int index = n / pageSize;
  Page& page = pages[static_cast<std::size_t>(function)];
  if (page.index != index) tabulate(function, index * pageSize, page.values);
  page.index = index;
  return page.values[n % pageSize];
}

}  // namespace social_bandits
