// The functions that JavaScript can call. Values go in, copies come out, and there is nothing to delete.
#include <optional>

#include "beliefs/thompson_policy.hpp"
#include "messages.hpp"
#include "moments_array.hpp"
#include "script_rule.hpp"
#include "social_bandits.hpp"
#include "society/attached_rule.hpp"
#include "values.hpp"

namespace social_bandits::embind {
namespace {

// A worker gets many blocks of one scenario in a row.
const Scenario& scenarioFrom(const std::string& text) {
  static std::string lastText;
  static std::optional<Scenario> last;
  if (!last || text != lastText) {
    last = parseScenario(text);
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
      attachments.recordings[entry.recording] = copyIn<std::int16_t>(recordings[entry.recording]);
    }
    if (const std::string* const rule = ruleNameOf(entry); rule != nullptr && holds(rules, *rule)) {
      attachments.rules[*rule] = scriptRule(given["startRule"]);
    }
  }
  return attachments;
}

val intervalObject(const Interval& interval) {
  return objectOf({{"mean", val(interval.mean)}, {"low", val(interval.low)}, {"high", val(interval.high)}});
}

Reply catalogue() { return reply(messages::catalogue); }

Reply plan(const std::string& text) {
  return reply([&] { return messages::plan(parseStudy(text)); });
}

Reply runBlock(const std::string& text, int block, const Object& attachments, const Numbers& spare) {
  return reply([&] {
    const Scenario& scenario = scenarioFrom(text);
    const Summary summary = simulateBlock(scenario, block, attachmentsFor(scenario, attachments));
    return objectOf(
        {{"moments", copyOut(summary.curves.packed(), spare)}, {"finalRegret", copyOut(summary.finalRegret)}});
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
    val notes = val::object();
    for (const auto& [name, series] : traced.notes.series()) notes.set(name, copyOut(series));
    return objectOf(
        {{"layout", val(messages::traceLayout(scenario, request))}, {"histories", histories}, {"notes", notes}});
  });
}

Reply merge(const Numbers& earlier, const Numbers& later) {
  return reply([&] {
    mergeInto(earlier, later);
    return val::undefined();
  });
}

Reply curves(const Numbers& packed) {
  return reply([&] {
    turnIntoCurves(packed);
    return val::undefined();
  });
}

Reply beliefs(const Numbers& pulls, const Numbers& rewardSums, double rewardSd, const Numbers& points) {
  return reply([&] {
    const Evidence evidence(copyIn(pulls), copyIn(rewardSums), rewardSd);
    const std::vector<double> xs = copyIn(points);
    const val densities = val::array();
    for (int arm = 0; arm < evidence.arms(); ++arm) {
      std::vector<double> density = xs;
      for (double& x : density) {
        x = rewardSd > 0 ? NormalPosterior(evidence, arm, rewardSd).density(x)
                         : BetaPosterior(evidence, arm).density(x);
      }
      densities.call<void>("push", copyOut(density));
    }
    ThompsonPolicy policy(evidence, rewardSd);
    return objectOf({{"policy", copyOut(policy.probabilities().first(evidence.arms()))}, {"densities", densities}});
  });
}

Reply weigh(const std::string& request) {
  return reply([&] { return messages::weigh(request); });
}

Reply contrastOf(const Object& given) {
  return reply([&] {
    std::vector<Term> terms;
    for (const val& term : emscripten::vecFromJSArray<val>(given)) {
      terms.push_back({.weight = term["weight"].as<double>(), .values = copyIn(term["values"])});
    }
    return intervalObject(contrast(terms));
  });
}

Reply interval(double mean, double sd, double runs) {
  return reply([&] { return intervalObject(intervalOf(mean, sd, runs)); });
}

Reply share(double mean, double runs) {
  return reply([&] { return intervalObject(shareInterval(mean, runs)); });
}

Reply distribution(const Numbers& values, int bins, const Numbers& cover) {
  return reply([&] {
    const Distribution result = distributionOf(copyIn(values), bins, copyIn(cover));
    return objectOf({{"edges", copyOut(result.edges)}, {"counts", copyOut(result.counts)}});
  });
}

Reply rankOfRun(const Numbers& values, int run) {
  return reply([&] { return rankOf(copyIn(values), run); });
}

Reply runOfRank(const Numbers& values, int rank) {
  return reply([&] { return indexOfRank(copyIn(values), rank); });
}

}  // namespace

EMSCRIPTEN_BINDINGS(engine) {
  using emscripten::function;
  emscripten::register_type<Numbers>("ArrayLike<number>");
  emscripten::register_type<Object>("object");
  emscripten::register_type<Reply>("{ value: unknown } | { path: string; reason: string }");
  function("catalogue", &catalogue);
  function("plan(text)", &plan);
  function("runBlock(text, block, attachments, spare)", &runBlock);
  function("trace(text, request, attachments)", &traceRun);
  function("merge(earlier, later)", &merge);
  function("curves(moments)", &curves);
  function("beliefs(pulls, rewardSums, rewardSd, points)", &beliefs);
  function("weigh(request)", &weigh);
  function("contrast(terms)", &contrastOf);
  function("interval(mean, sd, runs)", &interval);
  function("share(mean, runs)", &share);
  function("distribution(values, bins, cover)", &distribution);
  function("rankOfRun(values, run)", &rankOfRun);
  function("runOfRank(values, rank)", &runOfRank);
}

}  // namespace social_bandits::embind
