// Moments that JavaScript holds, packed in a typed array, and changes in place.
//
// They can be a hundred megabytes, on the page's own thread. A part at a time stays in the cache and needs no new
// memory.
#pragma once

#include "values.hpp"

namespace social_bandits::embind {

void mergeInto(const Numbers& earlier, const Numbers& later);

// Means take the place of the sums, and standard deviations that of the squares.
void turnIntoCurves(const Numbers& packed);

}  // namespace social_bandits::embind
