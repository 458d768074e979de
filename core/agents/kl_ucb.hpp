#pragma once

#include <bit>
#include <cmath>
#include <vector>

#include "agents/agent.hpp"
#include "agents/parts/by_trial.hpp"
#include "agents/parts/sample_means.hpp"

namespace social_bandits {

// The largest q with N·KL(Q, q) ≤ ln t, after playing each arm once.
//
// No index is solved for. Whether an arm's index reaches a level is one comparison, so it bisects for a level that
// only one arm reaches, and the last such level usually serves again.
class KlUcb : public SampleMeans {
 public:
  static Description describe() {
    return {
        .type = "kl-ucb",
        .label = "KL-UCB",
        .summary = "Plays the arm whose mean could plausibly be the highest, by bounds that fit the kind of reward.",
        .source = "Garivier and Cappé (2011), with their c = 0"};
  }

  KlUcb(const Parameters& parameters, const Situation& situation)
      : SampleMeans(parameters, situation),
        arms_(situation.arms),
        rewardSd_(static_cast<float>(situation.rewardSd)),
        level_(Divergences::levelAt(1.0F)) {}

  int choose(int trial) {
    budget_ = log_.at(trial, logOfTrialsFrom);
    if (trial <= arms_) return largest().of([this](int at) { return -divergences().logCounts(at); });
    if (reaching(level_) != 1) separate();
    return largest().of([this](int at) { return xsimd::select(reaches(level_, at), Floats(1.0F), Floats(0.0F)); });
  }

  void explain(Notes& notes) const {
    std::vector<float> indices(divergences().lanes());
    for (int at = 0; at < divergences().lanes(); at += floatLanes) {
      Floats low(std::ranges::min(divergences().means()));
      Floats high(ceiling());
      for (int step = 0; step < bisections; ++step) {
        const Floats middle = (low + high) * 0.5F;
        const auto reached = reaches(Divergences::levelAt(middle), at);
        low = xsimd::select(reached, middle, low);
        high = xsimd::select(reached, high, middle);
      }
      const auto tried = divergences().weights(at) > Floats(0.0F);
      store(indices.data() + at, xsimd::select(tried, low, Floats(Divergences::infinity)));
    }
    explainIndices(notes, indices);
  }

 private:
  // The bits of a float. Indices that this many halvings cannot part are tied.
  static constexpr int bisections = 24;

  [[nodiscard]] Floats::batch_bool_type reaches(const Divergences::Level& level, int at) const {
    const Floats infinity(Divergences::infinity);
    return divergences().below(level, at) <= Floats(budget_) && divergences().logCounts(at) < infinity;
  }

  [[nodiscard]] int reaching(const Divergences::Level& level) const {
    int count = 0;
    for (int at = 0; at < divergences().lanes(); at += floatLanes) count += std::popcount(reaches(level, at).mask());
    return count;
  }

  // No index is higher.
  [[nodiscard]] float ceiling() const {
    return rewardSd_ > 0 ? std::ranges::max(divergences().means()) + rewardSd_ * std::sqrt(2 * budget_) : 1;
  }

  // Moves the level to where only the largest index, or those tied for it, reach.
  [[gnu::noinline]] void separate() {
    level_ = divergences().levelOf(divergences().leader());
    float high = ceiling();
    for (int step = 0; step < bisections && level_.mean.first() < high; ++step) {
      const float middle = (level_.mean.first() + high) / 2;
      const Divergences::Level level = Divergences::levelAt(middle);
      const int count = reaching(level);
      if (count == 0) {
        high = middle;
      } else {
        level_ = level;
        if (count == 1) return;
      }
    }
  }

  int arms_;
  float rewardSd_;
  float budget_ = 0;
  ByTrial log_;
  Divergences::Level level_;
};

}  // namespace social_bandits
