#include "environment/environment.hpp"

#include <algorithm>

#include "math/simd.hpp"

namespace social_bandits {

void Environment::prepare(int firstTrial, int lastTrial) {
  const int trials = lastTrial - firstTrial + 1;
  const int mostEpochs = means_.nextChange() == never ? 1 : trials;
  const int arms = arms_;
  firstTrial_ = firstTrial;
  epochOf_.resize(trials);
  epochs_.resize(mostEpochs);
  std::size_t used = 0;
  const Epoch** epochOf = epochOf_.data();
  Epoch* epoch = epochs_.data();
  for (int trial = firstTrial; trial <= lastTrial; ++epoch, used += arms) {
    if (rows_.size() < used + arms) rows_.resize(2 * used + arms);
    double* const row = &rows_[used];
    const double* const means = means_.at(trial).data();
    // The last arm comes first, since an odd one belongs to no pair.
    Doubles best(row[arms - 1] = means[arms - 1]);
    for (int arm = 0; arm + 1 < arms; arm += doubleLanes) {
      best = xsimd::max(best, load(means + arm));
      store(row + arm, load(means + arm));
    }
    const int last = std::min(lastTrial, means_.nextChange() - 1);
    epoch->best = xsimd::reduce_max(best);
    epoch->lastTrial = last;
    for (; trial <= last; ++trial) *epochOf++ = epoch;
  }
  // Only now, since the rows may have moved as they grew.
  while (epoch != epochs_.data()) (--epoch)->means = std::span(rows_).subspan(used -= arms, arms);
}

}  // namespace social_bandits
