#pragma once

#include <span>
#include <vector>

namespace social_bandits {

struct Distribution {
  // One more than there are counts. A bin holds its lower edge, and the last bin its upper edge too.
  std::vector<double> edges;
  std::vector<int> counts;
};

// Uses bins of a round width, about as many as asked for, that cover the values and every point in `cover`.
Distribution distributionOf(std::span<const double> values, int bins, std::span<const double> cover = {});

}  // namespace social_bandits
