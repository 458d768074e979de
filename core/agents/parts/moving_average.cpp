#include "agents/parts/moving_average.hpp"

namespace social_bandits {

// Entries too small to matter are cleared before they become denormal.
void MovingAverage::rescale() {
  for (double& weight : weights_) weight = weight > total_ * 1e-100 ? weight / total_ : 0;
  next_ /= total_;
  total_ = 1;
}

}  // namespace social_bandits
