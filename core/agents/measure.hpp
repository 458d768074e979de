#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace social_bandits {

class Agent;

// What a measure has a value for: each of the agent's own arms, each agent that it observes, those and then itself,
// or each of the three terms of a free energy.
enum class Axis : std::uint8_t { arms, observed, weighed, terms };
inline constexpr std::array<std::string_view, 4> axisNames{"arms", "observed", "weighed", "terms"};

// Whether a measure becomes a curve, averaged over runs. Any measure can be read in a trace.
enum class Averaged : std::uint8_t { usually, onRequest, never };

// A quantity that has a value, or a table of values, at each trial.
struct Measure {
  std::string name;
  // Empty for a single number. The last axis varies fastest.
  std::vector<Axis> shape;
  Averaged averaged = Averaged::onRequest;
  std::string_view help;
};

using Values = std::span<double>;

// One that an agent reports of itself, just after it has chosen. It is read only at some trials, and only if it is
// asked for, so reading it must not change any later choice.
struct AgentMeasure : Measure {
  void read(Agent& agent, int trial, Values values) const { reader(agent, trial, values.data(), values.size()); }

  // WebAssembly would pass a span through memory, which takes longer than most measures do.
  std::function<void(Agent&, int trial, double* values, std::size_t size)> reader;
};

using AgentMeasures = std::vector<AgentMeasure>;

// `read` takes a Self&, the trial and the Values to fill.
template <class Self, class Read>
AgentMeasure measureOf(Measure measure, Read read) {
  return {std::move(measure), [read](Agent& agent, int trial, double* values, std::size_t size) {
            read(static_cast<Self&>(agent), trial, Values(values, size));
          }};
}

// The source may be padded.
template <class Source>
void copyTo(Values values, const Source& source) {
  std::copy_n(source.begin(), values.size(), values.begin());
}

}  // namespace social_bandits
