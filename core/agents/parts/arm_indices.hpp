#pragma once

#include <limits>
#include <vector>

#include "agents/agent.hpp"
#include "agents/parts/largest_index.hpp"
#include "math/simd.hpp"

namespace social_bandits {

// What every index rule shares: each arm's mean reward Q and count N, and the choice of the largest index.
class ArmIndices {
 public:
  // As the starting Q, this makes a rule play each arm once first, in random order.
  static constexpr float untriedFirst = std::numeric_limits<float>::infinity();

  ArmIndices(const Situation& situation, float startingMean)
      : rewardSums_(situation.arms), vectors_(roundUpToLanes(situation.arms) / floatLanes), largest_(situation) {
    for (int arm = 0; arm < situation.arms; ++arm) {
      Floats& means = vectors_[arm / floatLanes].means;
      means = xsimd::select(laneOf(arm), Floats(startingMean), means);
    }
  }

  [[gnu::always_inline]] void learn(int arm, double reward) {
    Arms& arms = vectors_[static_cast<unsigned>(arm) / floatLanes];
    const auto pulled = laneOf(arm);
    afterPull_ = arm >> beyondAnyArm;
    const Floats rewardSum(static_cast<float>(rewardSums_[arm] += reward));
    const Floats pulls = arms.pulls + xsimd::select(pulled, Floats(1.0F), Floats(0.0F));
    arms.pulls = pulls;
    // A true division, so that equal fractions tie.
    arms.means = xsimd::select(pulled, rewardSum / pulls, arms.means);
    arms.inverseRoots = xsimd::select(pulled, arms.nextInverseRoots, arms.inverseRoots);
    arms.nextInverseRoots = 1.0F / xsimd::sqrt(pulls + 1.0F);
  }

  // The arm with the largest Q + bonus, with ties broken at random. `bonus(at, N, 1/√N)` gives finite values for the
  // vector of arms from `at`. For an untried arm it gets 0 and 0.
  template <class Bonus>
  [[gnu::always_inline]] int best(Bonus bonus) {
    return largest_.of([bonus, next = vectors_.data() + afterPull_](int at) mutable {
      const Arms& arms = *next++;
      return arms.means + bonus(at, arms.pulls, arms.inverseRoots);
    });
  }

  // An untried arm's index is infinite.
  void explain(Notes& notes) const {
    for (int arm = 0; arm < std::ssize(rewardSums_); ++arm) {
      notes.add("pulls", vectors_[arm / floatLanes].pulls.get(arm % floatLanes));
    }
    notes.addAll("rewardSums", rewardSums_);
    notes.addAll("index", largest_.indices().first(rewardSums_.size()));
  }

 private:
  struct Arms {
    Floats means{-std::numeric_limits<float>::infinity()};
    Floats pulls{0.0F};
    Floats inverseRoots{0.0F};
    // What each arm's next pull will make of it, so that the choice need not wait for the arithmetic.
    Floats nextInverseRoots{1.0F};
  };

  static constexpr int beyondAnyArm = 16;

  std::vector<double> rewardSums_;
  std::vector<Arms> vectors_;
  // Always 0, but not known until the pulled arm is. Without it the processor reads the vectors before it knows which
  // one `learn` wrote, and has to start again at every change of arm.
  int afterPull_ = 0;
  LargestIndex largest_;
};

}  // namespace social_bandits
