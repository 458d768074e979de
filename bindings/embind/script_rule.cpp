// Rules written in JavaScript: the calls out to them, and the functions by which they call back.
#include "script_rule.hpp"

#include <emscripten/em_js.h>
#include <emscripten/em_macros.h>

#include <algorithm>
#include <cstdlib>
#include <deque>
#include <optional>

#include "beliefs/thompson_policy.hpp"
#include "scenario/create_agent.hpp"

// Calling a `val` would build an array of arguments each time. This gives the answer, or minus a message's handle.
// clang-format off
EM_JS_DEPS(scriptRule, "$Emval");
EM_JS(int, callRule, (emscripten::EM_VAL play, int method, int first, double second), {
  const answer = Emval.toValue(play)(method, first, second);
  return typeof answer === "number" ? answer : -Emval.toHandle(answer);
});
// clang-format on

namespace social_bandits::embind {

namespace {

// In the order of `METHODS` in bindings/engine/rules/agent.ts.
enum class Method : std::uint8_t { choose, learn, observe, policy, measure };

class ScriptAgent final : public Agent {
 public:
  ScriptAgent(val play, const AgentContext& given) : context(given), play_(std::move(play)), evidence_(given.arms) {}

  // The one that is being called. JavaScript holds no pointer to it, and calls back only during its turn.
  static ScriptAgent& playing() {
    if (current == nullptr) std::abort();
    return *current;
  }

  int choose(int trial) override { return call(Method::choose, trial); }
  void observe(int other, int arm) override { call(Method::observe, other, arm); }
  void policy(int trial, Values probabilities) override { fill(probabilities, Method::policy, trial, 0); }
  void measure(int index, int trial, Values values) { fill(values, Method::measure, trial, index); }

  void learn(int arm, double reward) override {
    if (policy_) {
      policy_->learn(arm, reward);
    } else {
      evidence_.add(arm, reward);
    }
    call(Method::learn, arm, reward);
  }

  // A rule that never asks for the policy does not pay for it.
  ThompsonPolicy& thompson() {
    if (!policy_) policy_.emplace(evidence_, context.rewards);
    return *policy_;
  }

  // The new agent takes over the streams, so the first plays as that learner would. The rule gets independent ones.
  StandaloneAgent& create(const std::string& agent) {
    StandaloneAgent& created = created_.emplace_back(createAgentIn(agent, context));
    context =
        AgentContext::of(context.arms, context.observed, context.rewards, context.samples.keyed(~std::uint64_t{0}));
    return created;
  }

  AgentContext context;
  // Where the rule's list of numbers goes.
  Values answer;
  ThompsonPolicy::For purpose = ThompsonPolicy::For::question;

 private:
  int call(Method method, int first, double second = 0) {
    current = this;
    purpose = method < Method::policy ? ThompsonPolicy::For::decision : ThompsonPolicy::For::question;
    const int result = callRule(play_.as_handle(), static_cast<int>(method), first, second);
    if (result >= 0) return result;
    // NOLINTNEXTLINE(performance-no-int-to-ptr): a handle is a number that Embind types as a pointer
    throw RuleFailure(val::take_ownership(reinterpret_cast<emscripten::EM_VAL>(-result)).as<std::string>());
  }

  void fill(Values values, Method method, int trial, int index) {
    answer = values;
    call(method, trial, index);
  }

  static inline ScriptAgent* current = nullptr;

  val play_;
  Evidence evidence_;
  std::optional<ThompsonPolicy> policy_;
  std::deque<StandaloneAgent> created_;
};

Random& stream(int ties) {
  AgentContext& context = ScriptAgent::playing().context;
  return ties != 0 ? context.ties : context.choices;
}

Reply ruleCreateAgent(const std::string& agent) {
  return reply([&] { return handleOf(&ScriptAgent::playing().create(agent)); });
}

}  // namespace

Rule scriptRule(const val& rule) {
  Rule result{.create = [rule](const Parameters& parameters, const AgentContext& context, int member) {
    const val named = val::object();
    for (const auto& [name, value] : std::get<NamedNumbers>(parameters["parameters"])) val(named).set(name, value);
    const val facts = objectOf({{"arms", val(context.arms)},
                                {"observed", val(context.observed)},
                                {"rewardSd", val(context.rewards.isGaussian() ? context.rewards.sd : 0)},
                                {"parameter", val(parameters.number("parameter"))},
                                {"parameters", named}});
    return std::make_unique<ScriptAgent>(rule.call<val>("start", member, facts), context);
  }};
  for (const val& declared : emscripten::vecFromJSArray<val>(rule["measures"])) {
    Measure measure{.name = declared["name"].as<std::string>(), .averaged = Averaged::usually};
    for (const std::string& axis : emscripten::vecFromJSArray<std::string>(declared["shape"])) {
      measure.shape.push_back(static_cast<Axis>(std::ranges::find(axisNames, axis) - axisNames.begin()));
    }
    const auto read = [index = static_cast<int>(result.measures.size())](ScriptAgent& agent, int trial, Values values) {
      agent.measure(index, trial, values);
    };
    result.measures.push_back(measureOf<ScriptAgent>(std::move(measure), read));
  }
  return result;
}

// Plain exports: a rule calls these several times a trial, and Embind's wrappers cost far more than their bodies.
extern "C" {
EMSCRIPTEN_KEEPALIVE double ruleUniform(int ties) { return stream(ties).uniform(); }
EMSCRIPTEN_KEEPALIVE int ruleBelow(int ties, int count) { return stream(ties).below(count); }
EMSCRIPTEN_KEEPALIVE double ruleNormal(int ties) { return stream(ties).normal(); }
EMSCRIPTEN_KEEPALIVE double ruleGamma(int ties, double shape) { return stream(ties).gamma(shape); }
EMSCRIPTEN_KEEPALIVE double rulePolicy(int arm) {
  ScriptAgent& agent = ScriptAgent::playing();
  return agent.thompson().probabilities(agent.purpose)[arm];
}
EMSCRIPTEN_KEEPALIVE int ruleDraw(double uniform) { return ScriptAgent::playing().thompson().draw(uniform); }
EMSCRIPTEN_KEEPALIVE int ruleAnswerLength() { return static_cast<int>(ScriptAgent::playing().answer.size()); }
EMSCRIPTEN_KEEPALIVE void ruleAnswer(int at, double value) { ScriptAgent::playing().answer[at] = value; }
}

EMSCRIPTEN_BINDINGS(scriptRule) { emscripten::function("ruleCreateAgent(agent)", &ruleCreateAgent); }

}  // namespace social_bandits::embind
