#pragma once

#include <algorithm>
#include <limits>
#include <span>
#include <vector>

#include "agents/agent.hpp"
#include "math/simd.hpp"

namespace social_bandits {

// The arm with the largest index, with ties broken at random.
//
// One arm, the favourite, usually wins. So it only checks that no rival reaches the favourite's index, and searches
// when one does. An `index` gives the vector of indices from an arm on, with −∞ past the last arm.
class LargestIndex {
 public:
  explicit LargestIndex(const AgentContext& context);

  template <class Index>
  int choose(Index index) {
    const Floats rivals = evaluate(index);
    if (xsimd::any(rivals >= Floats(indices_[favourite_]))) return search(xsimd::reduce_max(rivals));
    upsets_ = 0;
    return favourite_;
  }

  // The plain version: every arm with the largest index gets an equal share.
  template <class Index>
  void policy(Index index, Values probabilities) {
    evaluate(index);
    shareOut(probabilities);
  }

  // Padding included.
  template <class Index>
  std::span<const float> indices(Index index) {
    evaluate(index);
    return indices_;
  }

 private:
  static constexpr float infinity = std::numeric_limits<float>::infinity();

  // Stores the indices, and gives the largest of the favourite's rivals in each lane.
  template <class Index>
  Floats evaluate(Index index) {
    float* const indices = indices_.data();
    const float* const caps = caps_.data();
    Floats rivals(-infinity);
    const int lanes = lanes_;
    int at = 0;
    do {
      const Floats values = index(at);
      store(indices + at, values);
      rivals = xsimd::max(rivals, xsimd::min(values, load(caps + at)));
      at += floatLanes;
    } while (at < lanes);
    return rivals;
  }

  int search(float largest);
  void shareOut(Values probabilities) const;

  int lanes_;
  std::vector<float> indices_;
  // −∞ for the favourite, and ∞ for its rivals.
  std::vector<float> caps_;
  std::vector<int> tied_;
  int favourite_ = 0;
  // The choices in a row that it has not won alone.
  int upsets_ = 0;
  Random ties_;
};

}  // namespace social_bandits
