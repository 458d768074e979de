#include "simulation/player.hpp"

#include <cmath>
#include <concepts>
#include <utility>

#include "agents/types.hpp"
#include "simulation/means_feed.hpp"

namespace social_bandits {

namespace {

Observer observerOf(World& world, int member) {
  const Scenario& scenario = world.scenario;
  const Entry& entry = scenario.entryOf(member);
  const Random key = scenario.keyOf(world.run, member);
  return {world.history,
          scenario.members[member].observed,
          entry.sight,
          entry.arms,
          scenario.means.arms,
          key.keyed(Purpose::noise),
          key.keyed(Purpose::glances)};
}

// A scripted agent ignores its rewards, so they are drawn only to be recorded. A recorded one has no others.
bool isPaid(const Entry& entry, const Recorder::Track& track) {
  return entry.descriptor->family != Family::scripted || (track.keepsRewards() && entry.recording.empty());
}

// The class that holds the `choose` of a type, which several types may share.
template <class Chooser>
Chooser* chooserOf(int (Chooser::*choose)(int));

// What a player has, whatever the type of its agent.
class PlayerBase : public Player {
 public:
  PlayerBase(World& world, int member, std::unique_ptr<Agent> agent, Recorder::Track& track);

  Agent& readyFor(int trial) final {
    if (std::exchange(readyFor_, trial) != trial) observer_.look(trial, *agent_);
    return *agent_;
  }

 private:
  template <class Type, class Arms>
  friend class PlayerOf;

  [[nodiscard]] int checked(int arm) const;
  [[noreturn]] void refuse(const RuleFailure& failure) const;

  World& world_;
  int member_;
  std::unique_ptr<Agent> agent_;
  MeansFeed means_;
  Observer observer_;
  Recorder::Track& track_;
  bool pays_;
  double regret_ = 0;
  int readyFor_ = 0;
  // The trial to name if a rule fails.
  int playing_ = 0;
};

PlayerBase::PlayerBase(World& world, int member, std::unique_ptr<Agent> agent, Recorder::Track& track)
    : world_(world),
      member_(member),
      agent_(std::move(agent)),
      means_(world.scenario, world.run, member, world.environment, *agent_),
      observer_(observerOf(world, member)),
      track_(track),
      pays_(isPaid(world.scenario.entryOf(member), track)) {}

int PlayerBase::checked(int arm) const {
  const auto arms = std::ssize(world_.scenario.entryOf(member_).arms);
  if (arm >= 0 && arm < arms) return arm;
  throw RuleFailure("choose returned " + std::to_string(arm) + ", but the arms are 0 to " + std::to_string(arms - 1));
}

void PlayerBase::refuse(const RuleFailure& failure) const {
  throw ScenarioError(
      world_.scenario.entryOf(member_).path + ".rule",
      "trial " + std::to_string(playing_) + " of run " + std::to_string(world_.run + 1) + ", " + failure.what());
}

// The one loop of a trial. For a built-in Type the agent's own code is compiled into it.
template <class Type, class Arms>
class PlayerOf final : public PlayerBase {
 public:
  PlayerOf(World& world, int member, std::unique_ptr<Agent> agent, Arms arms, Recorder::Track& track)
      : PlayerBase(world, member, std::move(agent), track), arms_(std::move(arms)) {}

  void play(int firstTrial, int lastTrial) override {
    if constexpr (builtIn) {
      loop(firstTrial, lastTrial);
    } else {
      try {
        loop(firstTrial, lastTrial);
      } catch (const RuleFailure& failure) {
        refuse(failure);
      }
    }
  }

 private:
  static constexpr bool builtIn = !std::same_as<Type, Agent>;
  static constexpr bool learns = !builtIn || std::derived_from<Type, Learner>;
  static constexpr bool mayObserve = !builtIn || std::derived_from<Type, SocialLearner>;

  void loop(int trial, int lastTrial) {
    auto& agent = static_cast<Type&>(*agent_);
    const bool pays = builtIn ? learns : pays_;
    std::int16_t* const choices = world_.history.of(member_);
    const unsigned mask = world_.history.mask();
    double regret = regret_;
    int recordedTrial = track_.nextTrial();
    while (trial <= lastTrial) {
      const Epoch epoch = means_.at(trial);
      for (const int last = std::min(lastTrial, means_.goodUntil()); trial <= last; ++trial) {
        if (!builtIn) playing_ = trial;
        if (mayObserve && trial != readyFor_) observer_.look(trial, agent);
        const int chosen = agent.choose(trial);
        const Pull pull = arms_.pull(epoch, trial, builtIn ? chosen : checked(chosen), pays);
        choices[static_cast<unsigned>(trial) & mask] = static_cast<std::int16_t>(pull.arm);
        regret += pull.gap;
        if (trial == recordedTrial) {
          if (learns) track_.readMeasuresOf(agent);
          recordedTrial = track_.record(pull, regret);
        }
        if (builtIn ? learns : !std::isnan(pull.reward)) agent.learn(pull.ownArm, pull.reward);
      }
    }
    regret_ = regret;
  }

  Arms arms_;
};

}  // namespace

std::unique_ptr<Player> Player::create(World& world, int member, const Attachments& attachments,
                                       Recorder::Track& track) {
  const Scenario& scenario = world.scenario;
  const Entry& entry = scenario.entryOf(member);
  const AgentContext context = scenario.contextOf(member, world.run);
  std::unique_ptr<Agent> agent = playsByRule(entry)
                                     ? attachments.ruleOf(entry).create(entry.parameters, context, member)
                                     : entry.descriptor->create(entry.parameters, context);
  const auto bandit = [&] {
    return Bandit(entry.arms, scenario.rewards, scenario.keyOf(world.run, member).keyed(Purpose::rewards));
  };

  std::unique_ptr<Player> player;
  const auto seat = [&]<class Type>(auto arms) {
    player = std::make_unique<PlayerOf<Type, decltype(arms)>>(world, member, std::move(agent), std::move(arms), track);
  };
  if (!entry.recording.empty()) {
    seat.template operator()<Agent>(RecordedBandit(attachments.recordingOf(scenario, entry), bandit()));
    return player;
  }
  // The plain loop serves the rest: rules, and scripted agents whose rewards or own measures are wanted.
  const AgentDescriptor* descriptor = registeredAgents().data();
  forEachAgentType([&]<class Type>() {
    if (descriptor++ != entry.descriptor) return;
    if constexpr (std::derived_from<Type, Learner> && std::is_final_v<Type>) {
      seat.template operator()<Type>(bandit());
    } else if constexpr (!std::derived_from<Type, Learner>) {
      using Chooser = std::remove_pointer_t<decltype(chooserOf(&Type::choose))>;
      if (!track.keepsRewards() && entry.descriptor->measures.empty()) seat.template operator()<Chooser>(bandit());
    }
  });
  if (!player) seat.template operator()<Agent>(bandit());
  return player;
}

}  // namespace social_bandits
