#pragma once

#include "beliefs/kernels/legendre_grid.hpp"
#include "beliefs/kernels/rows.hpp"
#include "beliefs/posterior.hpp"

namespace social_bandits {

// A posterior's rows from scratch. F is within 1e-5.
void computeBetaRows(const BetaPosterior& posterior, const LegendreGrid& grid, Rows& rows);

}  // namespace social_bandits
