// What an agent is. It is any class with:
//
//   static Description describe();
//   Agent(const Parameters&, const Situation&);
//   int choose(int trial);                  trials count from 1, and arms from 0 among its own
//
// It may also have:
//
//   void learn(int arm, double reward);     its own pull; an agent without this is scripted
//   void observe(int agent, int arm);       another's choice at the last trial; an agent with this is social
//   void explain(Notes&);                   what lay behind the choice just made, for a trace
//   int selected();                         these two report its choice among the agents that it observes, and itself
//   std::span<const double> freeEnergies();
//   static Cost cost(const Parameters&, const Size&);
//
// From the second trial on, it gets the last trial's `observe` calls, then its `learn`, and then `choose`.
// (A JavaScript rule has its own order, which `Custom` keeps by holding them back.)
// `explain`, `selected` and `freeEnergies` are called at some trials only, so they must not affect later choices.
// Only a scripted agent may take a third constructor argument, the Means of its arms.
#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "agents/parameters.hpp"
#include "math/random.hpp"

namespace social_bandits {

struct Description {
  std::string_view type;
  std::string_view label;
  std::string_view summary;
  std::string_view source;
  std::vector<Parameter> parameters;
};

// All that an agent is told about its world.
struct Situation {
  int arms;
  int observed;
  // The standard deviation of Gaussian rewards, or 0 for Bernoulli rewards.
  double rewardSd;
  // Learners get equal streams. Those that take one number a trial from `choices` make paired decisions.
  Random choices;
  Random ties;
  Random samples;
};

using Means = std::span<const double>;

struct Size {
  int arms;
  int observed;
  int trials;
  bool gaussian;
};

// Rough, for the memory cap and for estimates of the wait.
struct Cost {
  double nanosecondsPerTrial;
  double bytes;
};

// Named series, to each of which an agent adds the same count of numbers at every trial.
class Notes {
 public:
  void add(std::string_view name, double value) { series_[std::string(name)].push_back(value); }

  template <class Values>
  void addAll(std::string_view name, const Values& values) {
    std::vector<double>& series = series_[std::string(name)];
    series.insert(series.end(), values.begin(), values.end());
  }

  [[nodiscard]] const std::map<std::string, std::vector<double>>& series() const { return series_; }

 private:
  std::map<std::string, std::vector<double>> series_;
};

template <class Agent>
concept Learning = requires(Agent agent) { agent.learn(0, 0.0); };

template <class Agent>
concept Social = requires(Agent agent) { agent.observe(0, 0); };

template <class Agent>
concept Weighing = requires(Agent agent) {
  agent.selected();
  agent.freeEnergies();
};

template <class Agent>
concept Explaining = requires(Agent agent, Notes notes) { agent.explain(notes); };

template <class Agent>
const Parameters& defaultsOf() {
  static const Parameters defaults(Agent::describe().parameters);
  return defaults;
}

}  // namespace social_bandits
