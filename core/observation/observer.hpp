#pragma once

#include <span>
#include <vector>

#include "descriptors/parameters.hpp"
#include "math/random.hpp"
#include "observation/choice_history.hpp"

namespace social_bandits {

// How well a social agent sees. The default is perfectly.
struct Sight {
  // Every social agent takes these.
  static std::vector<Parameter> parameters();
  static Sight of(const Parameters& parameters);

  double noise = 0;
  double rate = 1;
  int delay = 0;
};

// One agent's view of the others' choices.
class Observer {
 public:
  Observer(ChoiceHistory& history, std::span<const int> observed, Sight sight, std::span<const int> ownArms,
           int allArms, Random noise, Random glances);

  // Shows the agent what it may know at this trial.
  template <class Agent>
  void look(int trial, Agent& agent) {
    const unsigned at = static_cast<unsigned>(trial - 1 - sight_.delay) & mask_;
    for (int other = 0; other < count_; ++other) {
      const int played = choices_[other][at];
      const int seen = seesAll_ ? played : perceive(played);
      if (seen >= 0) {
        agent.observe(other, seen);
      } else if (seen == Pull::left) {
        agent.observeLeaving(other);
      }
    }
  }

 private:
  // The own arm that it takes a choice for, or Pull::missed.
  int perceive(int arm);

  int count_;
  // By agent observed.
  std::vector<const std::int16_t*> choices_;
  unsigned mask_;
  Sight sight_;
  // By arm of all.
  std::vector<int> ownArmOf_;
  // Whether `perceive` would change nothing.
  bool seesAll_;
  Random noise_;
  Random glances_;
};

}  // namespace social_bandits
