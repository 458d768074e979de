#pragma once

#include "beliefs/kernels/legendre_grid.hpp"
#include "beliefs/kernels/rows.hpp"
#include "beliefs/posterior.hpp"

namespace social_bandits {

// The rows of one Beta posterior after another, each in the cheapest way: from the grid's table, if
// it has few pulls; stepped on from the last, if that is near; or else from the closed form.
class BetaRows {
 public:
  // They are good until the next call. Their rounding depends on the calls before.
  const Rows& of(const ArmRecord& record, const LegendreGrid& grid);

  Rows storage;

 private:
  [[nodiscard]] bool canStepTo(const BetaPosterior& posterior) const;
  // `steps` changes a vector of masses, and gives the rise of F in units of `cdfSteps`.
  template <class Steps>
  void transform(Steps steps);
  void step(bool won);
  void stepTo(const BetaPosterior& posterior);

  const LegendreGrid* grid_ = nullptr;
  // What the storage holds, and what its support was chosen for.
  BetaPosterior held_{{}};
  BetaPosterior computed_{{}};
};

}  // namespace social_bandits
