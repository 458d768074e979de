#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "agents/agent.hpp"
#include "scenario/scenario.hpp"
#include "society/attachments.hpp"
#include "society/board.hpp"
#include "society/logbook.hpp"

namespace social_bandits {

// One agent's place in one run: its arms and their rewards, its view of others, and its regret.
// An agent never gets its seat, and so can reach no reward but those that it is handed.
class Seat {
 public:
  static constexpr std::string_view noiseParameter = "observationNoise";

  struct Arm {
    // Its n-th number decides the n-th reward, so agents with equal keys meet equal rewards.
    Random rewards;
    // For Bernoulli rewards.
    std::uint64_t odds;
    // Drawn a pull early, so that learning need not wait for it and a trace can read it.
    double nextReward;
    double mean;
    double gap;
    // Among all arms.
    std::int16_t index;
    // 1 or 0. Comparing the gap would compile to a branch that cannot be predicted.
    float isBest;
  };

  Seat(const Scenario& scenario, const Attachments& attachments, int run, int agent, Logbook logbook);

  [[nodiscard]] const Situation& situation() const { return situation_; }
  [[nodiscard]] std::vector<double> ownMeans() const;
  [[nodiscard]] const Rule& rule() const { return rule_; }
  [[nodiscard]] int agent() const { return agent_; }

  // Calls `see(observed agent, own arm)` for each choice that it sees and could make itself.
  template <class See>
  void look(const std::int16_t* choices, See see) {
    const auto seeIfThere = [&see](int other, int arm) {
      if (arm != Board::absent) see(other, arm);
    };
    if (companion_ != Board::absent) return seeIfThere(0, choices[companion_]);
    for (int other = 0; other < situation_.observed; ++other) {
      int arm = choices[observed_[other]];
      if (!seesPlainly_) [[unlikely]]
        arm = perceive(arm);
      seeIfThere(other, arm);
    }
  }

  // The arm that is played when the agent chooses this one, or Board::absent.
  [[nodiscard]] int played(int trial, int chosen) const {
    if (recording_ == nullptr) [[likely]]
      return chosen;
    return trial <= std::ssize(*recording_) ? (*recording_)[trial - 1] - 1 : Board::absent;
  }

  [[nodiscard]] const Arm& arm(int own) const { return arms_[own]; }

  double pull(int own) {
    Arm& arm = arms_[own];
    const double sd = situation_.rewardSd;
    return std::exchange(arm.nextReward,
                         sd > 0 ? arm.mean + sd * arm.rewards.normal() : arm.rewards.bernoulli(arm.odds));
  }

  [[nodiscard]] const Logbook& logbook() const { return logbook_; }

 private:
  [[gnu::noinline]] int perceive(int arm) {
    if (arm == Board::absent) return arm;
    return ownIndex_[noise_ > 0 ? misread(arm) : arm];
  }

  int misread(int arm) {
    const int other = noiseStream_.below(static_cast<int>(ownIndex_.size()) - 1);
    const int mistaken = other + static_cast<int>(other >= arm);
    return noiseStream_.uniform() < noise_ ? mistaken : arm;
  }

  Seat(const Scenario& scenario, const Attachments& attachments, const Random& key, int agent, Logbook logbook);

  int agent_;
  Situation situation_;
  std::vector<Arm> arms_;
  std::vector<std::int16_t> ownIndex_;
  std::span<const int> observed_;
  double noise_ = 0;
  // It has no noise, and its arms are all the arms, in order.
  bool seesPlainly_ = false;
  // The member that it sees plainly, if it observes just one. That is the usual case, and needs no loop.
  int companion_ = Board::absent;
  Random noiseStream_;
  const std::vector<std::int16_t>* recording_ = nullptr;
  Rule rule_;
  Logbook logbook_;
};

}  // namespace social_bandits
