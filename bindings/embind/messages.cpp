#include "messages.hpp"

#include <algorithm>
#include <array>
#include <numeric>

#include "agents/parts/free_energy.hpp"
#include "scenario/read_scenario.hpp"
#include "society/schedule.hpp"

namespace social_bandits::messages {
namespace {

template <class Enum, std::size_t count>
const char* nameOf(Enum value, const std::array<const char*, count>& names) {
  return names.at(static_cast<std::size_t>(value));
}

Json describe(std::span<const Parameter> parameters) {
  Json list = Json::array();
  for (const Parameter& parameter : parameters) {
    Json& item = list.emplace_back();
    item["name"] = parameter.name;
    item["kind"] = nameOf(parameter.kind, std::array{"number", "integer", "choice", "text"});
    item["default"] = toJson(parameter.initial);
    if (std::holds_alternative<double>(parameter.initial)) {
      item["min"] = parameter.range.min;
      item["max"] = parameter.range.max;
      item["usual"] = std::array{parameter.usual.min, parameter.usual.max};
    }
    for (const std::string_view choice : parameter.choices) item["choices"].push_back(choice);
    item["provenance"] = nameOf(parameter.provenance, std::array{"stated", "code", "literature", "ours"});
    item["help"] = parameter.help;
  }
  return list;
}

Json weighedBy(const Scenario& scenario, int agent) {
  Json list = Json::array();
  if (scenario.weighedBy(agent) == 0) return list;
  for (const int member : scenario.members[agent].observed) {
    list.push_back({{"name", scenario.members[member].name}, {"member", member}});
  }
  list.push_back({{"name", "Itself"}, {"member", nullptr}});
  return list;
}

// Adds `learners` and `society`, and lets `extend(item, agent)` add to each agent's name and type.
template <class Extend>
void addAgents(Json& object, const Scenario& scenario, Extend extend) {
  object["learners"] = Json::array();
  object["society"] = Json::array();
  for (int agent = 0; agent < scenario.agents(); ++agent) {
    Json& item = object[agent < scenario.societySize ? "society" : "learners"].emplace_back();
    item["name"] = scenario.members[agent].name;
    item["type"] = scenario.entryOf(agent).descriptor->type;
    extend(item, agent);
  }
}

// Puts a value at the front of an object that is not empty. Both are already JSON, which would be slow to parse again.
std::string withMember(const std::string& key, const std::string& value, const std::string& object) {
  return "{\"" + key + "\":" + value + "," + object.substr(1);
}

std::vector<double> readWeights(const Field& field, int fewest, int most) {
  std::vector<double> weights;
  for (const Field& item : field.items(fewest, most, "weights")) weights.push_back(item.number({.min = 0, .max = 1e9}));
  const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
  if (total == 0) field.refuse("at least one weight must be above 0");
  for (double& weight : weights) weight /= total;
  return weights;
}

}  // namespace

std::string catalogue() {
  Json result{{"engine", SOCIAL_BANDITS_VERSION}, {"settings", describe(scenarioSettings())}};
  for (const Descriptor& agent : registeredAgents()) {
    result["agents"].push_back({{"type", agent.type},
                                {"label", agent.label},
                                {"summary", agent.summary},
                                {"source", agent.source},
                                {"family", nameOf(agent.family, std::array{"scripted", "individual", "social"})},
                                {"parameters", describe(agent.parameters)}});
  }
  result["limits"] = {{"arms", limits::arms},
                      {"agents", limits::agents},
                      {"scenarioBytes", limits::scenarioBytes},
                      {"memoryBytes", limits::memoryBytes},
                      {"sweepValues", limits::sweepValues}};
  return result.dump();
}

std::string plan(const Study& study) {
  std::string points;
  Json checkpoints;
  for (const Scenario& scenario : study.points) {
    Json point{{"blocks", blockCount(scenario)}, {"runsPerBlock", runsPerBlock(scenario)}};
    addAgents(point, scenario, [&scenario](Json& item, int agent) {
      item["entry"] = scenario.members[agent].entry - (agent < scenario.societySize ? 0 : scenario.societyEntries);
      item["weighed"] = weighedBy(scenario, agent);
    });
    Json& trials = checkpoints[std::to_string(scenario.trials)];
    if (trials.is_null()) trials = checkpointsFor(scenario.trials);
    if (!points.empty()) points += ',';
    points += withMember("scenario", scenario.text, point.dump());
  }
  const Json rest{{"estimatedSeconds", study.estimatedSeconds}, {"checkpoints", checkpoints}};
  return withMember("scenario", study.text, withMember("points", "[" + points + "]", rest.dump()));
}

TraceRequest traceRequest(const Scenario& scenario, std::string_view text) {
  const Json json = parseJson(text);
  const Field field(json, "");
  field.allowOnly(std::array<std::string_view, 5>{"run", "from", "to", "every", "focus"}, "key");
  TraceRequest request{.run = field.require("run", "the index of the run").integer(0, scenario.runs - 1),
                       .lastTrial = scenario.trials};
  if (const auto from = field.find("from")) request.firstTrial = from->integer(1, scenario.trials);
  if (const auto to = field.find("to")) request.lastTrial = to->integer(request.firstTrial, scenario.trials);
  if (const auto every = field.find("every")) request.every = every->integer(1, scenario.trials);
  if (const auto focus = field.find("focus")) request.focus = focus->integer(0, scenario.agents() - 1);
  return request;
}

std::string traceLayout(const Scenario& scenario, const TraceRequest& request) {
  Json result{{"run", request.run}, {"from", request.firstTrial}, {"to", request.lastTrial}, {"every", request.every}};
  addAgents(result, scenario, [](Json& /*item*/, int /*agent*/) {});
  if (request.focus) {
    Json& focus = result["focus"];
    for (const int arm : scenario.entryOf(*request.focus).arms) focus["arms"].push_back(arm + 1);
    focus["observed"] = scenario.members[*request.focus].observed;
    focus["weighed"] = weighedBy(scenario, *request.focus);
  }
  return result.dump();
}

std::string weigh(std::string_view request) {
  const Json json = parseJson(request);
  const Field field(json, "");
  std::vector<double> policy = readWeights(field.require("policy", "the Thompson policy"), 1, limits::arms);
  const auto arms = static_cast<int>(policy.size());
  const std::vector<Field> others = field.require("others", "their policies").items(0, limits::agents, "policies");
  const std::vector<Parameter> declared = FreeEnergy::parameters();
  const auto given = field.find("parameters");
  FreeEnergy energy(given ? given->parameters(declared) : Parameters(declared), arms, static_cast<int>(others.size()));
  for (int agent = 0; agent < energy.self(); ++agent)
    energy.average(agent).assign(readWeights(others[agent], arms, arms));
  energy.average(energy.self()).assign(policy);
  policy.resize(roundUpToLanes(arms));
  energy.evaluate(policy);

  const std::span<const int> lowest = energy.lowest();
  const std::span<const double> energies = energy.freeEnergies();
  Json result;
  for (int agent = 0; agent <= energy.self(); ++agent) {
    const FreeEnergy::Account account = energy.account(agent);
    result.push_back({{"estimate", account.estimate},
                      {"candidate", account.candidate},
                      {"terms", account.terms},
                      {"freeEnergy", energies[agent]},
                      {"selected", std::ranges::find(lowest, agent) != lowest.end()}});
  }
  return result.dump();
}

}  // namespace social_bandits::messages
