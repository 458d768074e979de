#pragma once

#include <optional>
#include <span>
#include <vector>

#include "environment/environment.hpp"
#include "scenario/scenario.hpp"

namespace social_bandits {

// Keeps one player's means up to date, and tells them to its agent if that may know them.
class MeansFeed {
 public:
  MeansFeed(const Scenario& scenario, int run, int member, const Environment& environment, Agent& agent);

  // The trial never goes back. Call again after `goodUntil`.
  const Epoch& at(int trial) {
    const Epoch& epoch = environment_ != nullptr ? environment_->epochAt(trial) : ownTask_;
    if (informed_ == nullptr) {
      goodUntil_ = epoch.lastTrial;
    } else if (trial > goodUntil_) {
      inform(trial, epoch);
    }
    return epoch;
  }

  [[nodiscard]] int goodUntil() const { return goodUntil_; }

 private:
  void inform(int trial, const Epoch& epoch);
  void tell(std::span<const double> means);

  Epoch ownTask_;
  int goodUntil_ = 0;
  // Null for an agent with a task of its own.
  const Environment* environment_ = nullptr;
  InformedAgent* informed_ = nullptr;
  std::span<const int> arms_;
  std::vector<double> told_;
  int lag_ = 0;
  // The same means again, that many trials behind.
  std::optional<Means> lagging_;
};

}  // namespace social_bandits
