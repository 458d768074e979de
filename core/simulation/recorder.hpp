#pragma once

#include <functional>
#include <span>
#include <string_view>
#include <vector>

#include "simulation/measures.hpp"

namespace social_bandits {

// Where one measure of one agent lies among a run's values: a row of `width` numbers for each recorded trial.
struct Column {
  int agent;
  const Measure* measure;
  std::size_t offset;
  std::size_t width;
};

// Writes down named measures of a run at chosen trials. It alone decides where they lie, and serves run after run.
class Recorder {
 public:
  // One agent's part.
  class Track {
   public:
    // 0 after the last.
    [[nodiscard]] int nextTrial() const { return next_->trial; }
    [[nodiscard]] const TrialRecord& last() const { return next_[-1]; }

    // Call before `record`.
    void readMeasuresOf(Agent& agent) {
      if (!measures_.ofAgent.empty()) readAgent(agent);
    }

    // Gives the next trial.
    int record(const Pull& pull, double regret) {
      *next_ = {.trial = next_->trial, .arm = pull.arm, .reward = pull.reward, .gap = pull.gap, .regret = regret};
      return (++next_)->trial;
    }

    // Whether the rewards of an agent that ignores them must be drawn.
    [[nodiscard]] bool keepsRewards() const { return keepsRewards_; }

   private:
    friend Recorder;

    void readAgent(Agent& agent);

    MeasureSet measures_;
    bool keepsRewards_ = false;
    // Those of `ofRun`, then those of `ofAgent`.
    std::span<const Column> columns_;
    double* values_ = nullptr;
    // One more than there are trials.
    std::vector<TrialRecord> records_;
    TrialRecord* next_ = nullptr;
  };

  // The trials rise. The society's average, if wanted, follows the last agent, and has the measures of a run.
  Recorder(const Scenario& scenario, std::span<const int> trials,
           const std::function<MeasureSet(int agent)>& measuresOf, bool withAverage = false);
  Recorder(const Recorder&) = delete;
  Recorder& operator=(const Recorder&) = delete;

  [[nodiscard]] Track& track(int agent) { return tracks_[agent]; }
  [[nodiscard]] const std::vector<Column>& columns() const { return columns_; }

  // Call after the last trial. It gives the run's values, and is then ready for another run.
  std::span<const double> finish();

 private:
  void averageSociety();

  std::size_t trials_;
  // How many members are averaged, if any.
  int averaged_;
  std::vector<Track> tracks_;
  std::vector<Column> columns_;
  std::vector<double> values_;
};

}  // namespace social_bandits
