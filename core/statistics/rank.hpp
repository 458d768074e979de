// Ranks count from 0 for the smallest value. Equal values rank in the order of their indices.
#pragma once

#include <span>

namespace social_bandits {

int rankOf(std::span<const double> values, int index);
int indexOfRank(std::span<const double> values, int rank);

}  // namespace social_bandits
