#pragma once

#include <limits>
#include <memory>
#include <span>
#include <vector>

#include "descriptors/parameters.hpp"
#include "math/random.hpp"

namespace social_bandits {

inline constexpr int never = std::numeric_limits<int>::max();

// How the means change in one run. A kind of change is a subclass with:
//
//   static Description describe();
//   static void check(const Parameters&, const ArmsOutline&);   throws a ScenarioError whose path is the parameter's
//   Kind(const Parameters&, int arms, Random);                  sets `nextTrial`
class Change {
 public:
  virtual ~Change() = default;

  // Turns the means into those of `nextTrial`, and moves that on.
  virtual void apply(std::vector<double>& means) = 0;

  int nextTrial = never;
};

// What is known of the arms before a run.
struct ArmsOutline {
  int count;
  // The means that the rewards allow, and those that the arms may start with.
  Range allowed;
  Range initial;
};

struct ChangeDescriptor : Description {
  void (*check)(const Parameters&, const ArmsOutline&);
  std::unique_ptr<Change> (*create)(const Parameters&, int arms, Random);
};

// A kind of arms that each run draws for itself.
struct ArmsDescriptor : Description {
  // Throws a ScenarioError whose path is the parameter's.
  ArmsOutline (*outline)(const Parameters&, Range allowed);
  std::vector<double> (*draw)(const Parameters&, Random);
};

// A scenario's `arms` and `change`.
struct MeansModel {
  [[nodiscard]] bool isFixed() const { return drawn == nullptr && change == nullptr; }

  int arms = 0;
  // Unless they are drawn.
  std::vector<double> listed;
  const ArmsDescriptor* drawn = nullptr;
  Parameters drawnParameters;
  const ChangeDescriptor* change = nullptr;
  Parameters changeParameters;
};

// The means of one run as its trials pass. Equal streams give equal means.
class Means {
 public:
  Means(const MeansModel& model, const Random& random)
      : means_(model.drawn == nullptr ? model.listed : model.drawn->draw(model.drawnParameters, random.keyed(0))),
        change_(model.change == nullptr ? nullptr
                                        : model.change->create(model.changeParameters, model.arms, random.keyed(1))) {}

  // The trial never goes back.
  std::span<const double> at(int trial) {
    while (nextChange() <= trial) change_->apply(means_);
    return means_;
  }

  // The first trial after the last one asked for at which they may differ.
  [[nodiscard]] int nextChange() const { return change_ ? change_->nextTrial : never; }

 private:
  std::vector<double> means_;
  std::unique_ptr<Change> change_;
};

}  // namespace social_bandits
