// The functions that JavaScript can call. Values go in, and copies come out.
#include <optional>

#include "beliefs/thompson_policy.hpp"
#include "messages.hpp"
#include "moments_array.hpp"
#include "scenario/schema.hpp"
#include "script_rule.hpp"
#include "social_bandits.hpp"
#include "values.hpp"

namespace social_bandits::embind {
namespace {

// A worker gets many blocks of one scenario in a row.
const Scenario& scenarioFrom(const std::string& text) {
  static std::string lastText;
  static std::optional<Scenario> last;
  if (!last || text != lastText) {
    // The plan has checked the memory that the measures need.
    last = parseScenario(text, std::vector<std::string>{});
    lastText = text;
  }
  return *last;
}

// Copies in only what the scenario names.
Attachments attachmentsFor(const Scenario& scenario, const val& given) {
  Attachments attachments;
  const val recordings = given["recordings"];
  const val rules = given["rules"];
  const auto holds = [](const val& object, const std::string& name) {
    return !object.isUndefined() && val::global("Object").call<bool>("hasOwn", object, name);
  };
  for (const Entry& entry : scenario.entries) {
    if (!entry.recording.empty() && holds(recordings, entry.recording)) {
      const val recording = recordings[entry.recording];
      const bool bare = recording["choices"].isUndefined();
      Recording& copy = attachments.recordings[entry.recording];
      copy.choices = copyIn<std::int16_t>(bare ? recording : recording["choices"]);
      if (!bare && !recording["rewards"].isUndefined()) copy.rewards = copyIn(recording["rewards"]);
    }
    if (playsByRule(entry)) {
      const std::string& name = entry.parameters.text(Rule::nameParameter);
      if (holds(rules, name)) attachments.rules[name] = scriptRule(rules[name]);
    }
  }
  return attachments;
}

Reply catalogue() { return reply(messages::catalogue); }

Reply schema() {
  return reply([] { return scenarioSchema().dump(); });
}

Reply plan(const std::string& text, const std::string& measures) {
  return reply([&] { return messages::plan(parseStudy(text, messages::measureNames(measures))); });
}

Reply runBlock(const std::string& text, int block, const std::string& measures, const Object& given,
               const Numbers& spare) {
  return reply([&] {
    const Scenario& scenario = scenarioFrom(text);
    const Attachments attachments = attachmentsFor(scenario, given);
    const Summary summary = simulateBlock(scenario, block, attachments, messages::measureNames(measures));
    return objectOf({{"layout", val(messages::summaryLayout(scenario, summary))},
                     {"histograms", summary.histograms ? copyOut(summary.histograms->packed()) : val::undefined()},
                     {"moments", copyOut(summary.moments.packed(), spare)},
                     {"finalRegret", copyOut(summary.finalRegret)}});
  });
}

Reply traceRun(const std::string& text, const std::string& requestText, const Object& attachments) {
  return reply([&] {
    const Scenario& scenario = scenarioFrom(text);
    const TraceRequest request = messages::traceRequest(scenario, requestText);
    const Trace traced = trace(scenario, request, attachmentsFor(scenario, attachments));
    // One array for all agents, since a message pays for each array that it holds.
    const auto joined = [&](const char* type, auto member) {
      const std::size_t kept = traced.agents.front().regret.size();
      val all = val::global(type).new_(kept * traced.agents.size());
      for (std::size_t agent = 0; agent < traced.agents.size(); ++agent) {
        all.call<void>("set", viewOf(std::span(traced.agents[agent].*member)), agent * kept);
      }
      return all;
    };
    const val histories = objectOf({{"choices", joined("Int32Array", &AgentTrace::choices)},
                                    {"rewards", joined("Float64Array", &AgentTrace::rewards)},
                                    {"regret", joined("Float64Array", &AgentTrace::regret)}});
    return objectOf({{"layout", val(messages::traceLayout(scenario, request))},
                     {"histories", histories},
                     {"notes", notesObject(traced.notes)},
                     {"means", copyOut(traced.means)}});
  });
}

Reply merge(const Numbers& earlier, const Numbers& later) {
  return reply([&] { mergeInto(earlier, later); });
}

Reply curves(const Numbers& packed) {
  return reply([&] { turnIntoCurves(packed); });
}

Reply beliefs(const Numbers& pulls, const Numbers& rewardSums, double rewardSd, const Numbers& points) {
  return reply([&] {
    const Rewards rewards = rewardSd > 0 ? Rewards::gaussian(rewardSd) : Rewards{};
    const Evidence evidence(copyIn(pulls), copyIn(rewardSums), rewards);
    const std::vector<double> xs = copyIn(points);
    const val densities = val::array();
    for (int arm = 0; arm < evidence.arms(); ++arm) {
      std::vector<double> density = xs;
      for (double& x : density) {
        const auto at = [x](const auto& posterior) { return posterior.density(x); };
        x = lacksPosterior(evidence, arm, rewards) ? 0 : withPosterior(evidence, arm, rewards, at);
      }
      densities.call<void>("push", copyOut(density));
    }
    ThompsonPolicy policy(evidence, rewards);
    return objectOf({{"policy", copyOut(policy.probabilities().first(evidence.arms()))}, {"densities", densities}});
  });
}

Reply weigh(const std::string& request) {
  return reply([&] { return messages::weigh(request); });
}

double uniform(double seed, double index) {
  return Random(static_cast<std::uint64_t>(seed)).keyed(static_cast<std::uint64_t>(index)).uniform();
}

}  // namespace

EMSCRIPTEN_BINDINGS(engine) {
  using emscripten::function;
  emscripten::register_type<Numbers>("ArrayLike<number>");
  emscripten::register_type<Object>("object");
  emscripten::register_type<Reply>("{ value: unknown } | { path: string; reason: string } | undefined");
  function("catalogue", &catalogue);
  function("schema", &schema);
  function("plan(text, measures)", &plan);
  function("runBlock(text, block, measures, attachments, spare)", &runBlock);
  function("trace(text, request, attachments)", &traceRun);
  function("merge(earlier, later)", &merge);
  function("curves(moments)", &curves);
  function("beliefs(pulls, rewardSums, rewardSd, points)", &beliefs);
  function("weigh(request)", &weigh);
  function("uniform(seed, index)", &uniform);
}

}  // namespace social_bandits::embind
