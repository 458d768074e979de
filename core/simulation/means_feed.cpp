#include "simulation/means_feed.hpp"

#include <algorithm>

namespace social_bandits {

MeansFeed::MeansFeed(const Scenario& scenario, int run, int member, const Environment& environment, Agent& agent) {
  const Entry& entry = scenario.entryOf(member);
  if (entry.descriptor->informed) {
    informed_ = static_cast<InformedAgent*>(&agent);
    arms_ = entry.arms;
    told_.resize(arms_.size());
  }
  if (!entry.ownMeans.empty()) {
    ownTask_ = {.means = entry.ownMeans, .best = std::ranges::max(entry.ownMeans), .lastTrial = limits::trials};
    return;
  }
  environment_ = &environment;
  if (informed_ != nullptr) lag_ = entry.parameters.integer("lag");
  if (lag_ > 0) lagging_.emplace(scenario.means, scenario.meansKeyOf(run));
}

void MeansFeed::inform(int trial, const Epoch& epoch) {
  goodUntil_ = epoch.lastTrial;
  if (lagging_) {
    Means& lagging = *lagging_;
    tell(lagging.at(std::max(1, trial - lag_)));
    goodUntil_ = std::min(goodUntil_ - lag_, lagging.nextChange() - 1) + lag_;
  } else {
    tell(epoch.means);
  }
}

void MeansFeed::tell(std::span<const double> means) {
  std::ranges::transform(arms_, told_.begin(), [means](int arm) { return means[arm]; });
  informed_->knowMeans(told_);
}

}  // namespace social_bandits
