#include "society/seat.hpp"

#include <algorithm>
#include <string>

#include "society/attached_rule.hpp"

namespace social_bandits {
namespace {

// Changing these, or how streams are keyed, changes every result.
enum Purpose : std::uint8_t { rewards, choices, ties, samples, noise };

// Learners all have key 0, so that their differences are paired and none depends on the others being there.
Random streamOf(const Scenario& scenario, int run, int agent) {
  return Random(scenario.seed).keyed(run).keyed(agent < scenario.societySize ? agent + 1 : 0);
}

const std::vector<std::int16_t>& findRecording(const Entry& entry, const Attachments& attachments) {
  const auto found = attachments.recordings.find(entry.recording);
  const std::string path = entry.path + ".recording";
  if (found == attachments.recordings.end()) {
    throw ScenarioError(path, "no recording named \"" + entry.recording +
                                  "\" is loaded; recordings are never part of a scenario or a link");
  }
  const std::vector<std::int16_t>& recording = found->second;
  const auto arms = std::ssize(entry.means);
  const auto bad = std::ranges::find_if(recording, [arms](int arm) { return arm < 0 || arm > arms; });
  if (bad != recording.end()) {
    throw ScenarioError(path, "it plays arm " + std::to_string(*bad) + " at trial " +
                                  std::to_string(bad - recording.begin() + 1) + ", but there are " +
                                  std::to_string(arms) + " arms");
  }
  return recording;
}

}  // namespace

Seat::Seat(const Scenario& scenario, const Attachments& attachments, int run, int agent, Logbook logbook)
    : Seat(scenario, attachments, streamOf(scenario, run, agent), agent, logbook) {
  rule_ = attachedRule(scenario.entryOf(agent), attachments, run, agent);
}

Seat::Seat(const Scenario& scenario, const Attachments& attachments, const Random& key, int agent, Logbook logbook)
    : agent_(agent),
      situation_{.arms = static_cast<int>(scenario.entryOf(agent).arms.size()),
                 .observed = static_cast<int>(scenario.members[agent].observed.size()),
                 .rewardSd = scenario.rewardSd,
                 .choices = key.keyed(choices),
                 .ties = key.keyed(ties),
                 .samples = key.keyed(samples)},
      ownIndex_(scenario.means.size(), Board::absent),
      observed_(scenario.members[agent].observed),
      noiseStream_(key.keyed(noise)),
      logbook_(logbook) {
  const Entry& entry = scenario.entryOf(agent);
  const double best = std::ranges::max(entry.means);
  const Random rewardStreams = key.keyed(rewards);
  arms_.reserve(entry.arms.size());
  for (const int arm : entry.arms) {
    ownIndex_[arm] = static_cast<std::int16_t>(arms_.size());
    arms_.push_back({.rewards = rewardStreams.keyed(arm),
                     .odds = scenario.rewardSd > 0 ? 0 : Random::oddsOf(entry.means[arm]),
                     .mean = entry.means[arm],
                     .gap = best - entry.means[arm],
                     .index = static_cast<std::int16_t>(arm),
                     .isBest = entry.means[arm] == best ? 1.0F : 0.0F});
    pull(ownIndex_[arm]);
  }
  if (entry.descriptor->family == Family::social) noise_ = entry.parameters.number(noiseParameter);
  seesPlainly_ = noise_ == 0 && entry.arms.size() == ownIndex_.size() && std::ranges::is_sorted(entry.arms);
  if (seesPlainly_ && observed_.size() == 1) companion_ = observed_[0];
  if (!entry.recording.empty()) recording_ = &findRecording(entry, attachments);
}

std::vector<double> Seat::ownMeans() const {
  std::vector<double> means;
  means.reserve(arms_.size());
  for (const Arm& arm : arms_) means.push_back(arm.mean);
  return means;
}

}  // namespace social_bandits
