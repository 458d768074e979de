#pragma once

#include <type_traits>
#include <utility>

#include "agents/agent.hpp"
#include "society/board.hpp"
#include "society/seat.hpp"

namespace social_bandits {

// An agent in its seat.
class Player {
 public:
  Player() = default;
  Player(const Player&) = delete;
  Player(Player&&) = delete;
  Player& operator=(const Player&) = delete;
  Player& operator=(Player&&) = delete;
  virtual ~Player() = default;

  // Plays the trials from `first` to `last`. The board must hold the choices that it observes up to `last` − 1.
  virtual void play(Board& board, int first, int last) = 0;
};

// The one loop of a trial. It is a template so that the agent's own code is compiled into it.
template <class Agent>
class PlayerOf final : public Player {
 public:
  PlayerOf(const Parameters& parameters, Seat seat) : seat_(std::move(seat)), agent_(create(parameters, seat_)) {}

  [[gnu::flatten]] void play(Board& board, int first, int last) override {
    const int agents = board.agents();
    std::int16_t* choices = board.choicesAt(first - 1);
    const int column = seat_.agent();
    // Nothing depends on a scripted agent's rewards, so they are drawn only for a trace.
    const bool paid = Learning<Agent> || seat_.logbook().history != nullptr;
    double regret = regret_;
    int nextLogged = nextLoggedTrial();
    int arm = lastArm_;
    for (int trial = first; trial <= last; ++trial) {
      // Looking does not wait for the last choice, so it goes first and overlaps with the end of that choice.
      if constexpr (Social<Agent>) seat_.look(choices, [this](int other, int seen) { agent_.observe(other, seen); });
      if (paid && arm != Board::absent) [[likely]] {
        const double reward = seat_.pull(arm);
        if constexpr (Learning<Agent>) agent_.learn(arm, reward);
      }
      choices += agents;
      arm = seat_.played(trial, agent_.choose(trial));
      if (arm != Board::absent) [[likely]] {
        choices[column] = seat_.arm(arm).index;
        regret += seat_.arm(arm).gap;
      } else {
        choices[column] = Board::absent;
      }
      if (trial == nextLogged) {
        log(arm, regret);
        nextLogged = nextLoggedTrial();
      }
    }
    regret_ = regret;
    lastArm_ = arm;
  }

 private:
  static Agent create(const Parameters& parameters, const Seat& seat) {
    if constexpr (std::is_constructible_v<Agent, const Parameters&, const Situation&, Means>) {
      static_assert(!Learning<Agent>, "only scripted agents may know the means");
      return Agent(parameters, seat.situation(), seat.ownMeans());
    } else if constexpr (std::is_constructible_v<Agent, const Parameters&, const Situation&, Rule>) {
      return Agent(parameters, seat.situation(), seat.rule());
    } else {
      return Agent(parameters, seat.situation());
    }
  }

  [[nodiscard]] int nextLoggedTrial() const {
    const std::span<const int> trials = seat_.logbook().trials;
    return logged_ < trials.size() ? trials[logged_] : 0;
  }

  void log(int arm, double regret) {
    const Logbook& book = seat_.logbook();
    const std::size_t stride = book.trials.size();
    double* const values = book.values + logged_++;
    const bool present = arm != Board::absent;
    values[0] = regret;
    values[stride] = present ? seat_.arm(arm).isBest : 0;
    if constexpr (Weighing<Agent>) {
      if (book.weighed > 0) {
        const std::span<const double> energies = agent_.freeEnergies();
        for (int other = 0; other < book.weighed; ++other) {
          values[(2 + other) * stride] = 0;
          values[(2 + book.weighed + other) * stride] = energies[other];
        }
        values[(2 + agent_.selected()) * stride] = 1;
      }
    }
    if (book.history != nullptr) [[unlikely]]
      trace(arm);
  }

  [[gnu::noinline]] void trace(int arm) {
    const Logbook& book = seat_.logbook();
    book.history->choices.push_back(arm == Board::absent ? 0 : seat_.arm(arm).index + 1);
    book.history->rewards.push_back(arm == Board::absent ? 0 : seat_.arm(arm).nextReward);
    if constexpr (Explaining<Agent>) {
      if (book.notes != nullptr) agent_.explain(*book.notes);
    }
  }

  Seat seat_;
  Agent agent_;
  double regret_ = 0;
  int lastArm_ = Board::absent;
  std::size_t logged_ = 0;
};

}  // namespace social_bandits
