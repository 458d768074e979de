#include "observation/observer.hpp"

#include <algorithm>

#include "descriptors/limits.hpp"

namespace social_bandits {

std::vector<Parameter> Sight::parameters() {
  return {{.name = "observationNoise",
           .initial = 0.0,
           .range = {0, 1},
           .provenance = Provenance::stated,
           .help = "The probability that it mistakes an observed choice for one of the other arms."},
          {.name = "observationRate",
           .initial = 1.0,
           .range = {0, 1},
           .help = "The probability that it sees each choice of those whom it observes."},
          {.name = "observationDelay",
           .kind = Parameter::Kind::integer,
           .initial = 0.0,
           .range = {0, limits::trials},
           .usual = {0, 200},
           .help = "How many trials late it sees others' choices."}};
}

Sight Sight::of(const Parameters& parameters) {
  return {.noise = parameters.number("observationNoise"),
          .rate = parameters.number("observationRate"),
          .delay = parameters.integer("observationDelay")};
}

Observer::Observer(ChoiceHistory& history, std::span<const int> observed, Sight sight, std::span<const int> ownArms,
                   int allArms, Random noise, Random glances)
    : count_(static_cast<int>(observed.size())),
      mask_(history.mask()),
      sight_(sight),
      seesAll_(sight.noise == 0 && sight.rate == 1 && std::ssize(ownArms) == allArms &&
               std::ranges::is_sorted(ownArms)),
      noise_(noise),
      glances_(glances) {
  for (const int member : observed) choices_.push_back(history.of(member));
  if (seesAll_) return;
  ownArmOf_.assign(allArms, Pull::missed);
  for (int own = 0; own < std::ssize(ownArms); ++own) ownArmOf_[ownArms[own]] = own;
}

int Observer::perceive(int arm) {
  if (arm < 0) return arm;
  if (sight_.noise > 0) {
    const int other = noise_.below(static_cast<int>(ownArmOf_.size()) - 1);
    if (noise_.uniform() < sight_.noise) arm = other + static_cast<int>(other >= arm);
  }
  return sight_.rate == 1 || glances_.uniform() < sight_.rate ? ownArmOf_[arm] : Pull::missed;
}

}  // namespace social_bandits
