#include "statistics/moments.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <utility>

namespace social_bandits {
namespace {

// The sum of squared deviations from the mean, given that from the first run.
double aboutMean(double squares, double sum, double first, double runs) {
  const double drift = sum - runs * first;
  return std::max(squares - drift * drift / runs, 0.0);
}

}  // namespace

Moments::Moments(std::vector<double> packed) : packed_(std::move(packed)) { quantitiesIn(packed_.size()); }

Moments Moments::ofOne(std::span<const double> runs) {
  double sum = 0;
  double squares = 0;
  for (const double value : runs) {
    sum += value;
    squares += (value - runs[0]) * (value - runs[0]);
  }
  const auto count = static_cast<double>(runs.size());
  return Moments({count, sum, aboutMean(squares, sum, runs[0], count)});
}

std::size_t Moments::quantitiesIn(std::size_t length) {
  if (length % 2 == 0) throw std::invalid_argument("these are not the moments of a summary");
  return length / 2;
}

void Moments::checkAlike(std::size_t length, std::size_t laterLength) {
  if (length != laterLength) throw std::invalid_argument("the summaries are of different scenarios");
}

// Chan, Golub and LeVeque (1979). Means come from plain sums, which keeps a mean of rising curves from ever falling.
void Moments::merge(const Moments& later) {
  checkAlike(packed_.size(), later.packed_.size());
  const double perRun = 1 / runs();
  const double perLaterRun = 1 / later.runs();
  const double weight = runs() * later.runs() / (runs() + later.runs());
  for (std::size_t sum = 1, count = size(); sum <= count; ++sum) {
    const double shift = later.packed_[sum] * perLaterRun - packed_[sum] * perRun;
    packed_[count + sum] += later.packed_[count + sum] + shift * shift * weight;
    packed_[sum] += later.packed_[sum];
  }
  packed_[0] += later.runs();
}

std::vector<double> Moments::means() const {
  std::vector<double> means(size());
  for (std::size_t index = 0; index < size(); ++index) means[index] = packed_[1 + index] / runs();
  return means;
}

std::vector<double> Moments::standardDeviations() const {
  const double freedom = std::max(runs() - 1, 1.0);
  std::vector<double> deviations(size());
  for (std::size_t index = 0; index < size(); ++index) {
    // What rounding alone leaves, where every run is the same, is not a spread.
    const double deviation = std::sqrt(packed_[1 + size() + index] / freedom);
    deviations[index] = deviation > 1e-12 * std::abs(packed_[1 + index] / runs()) ? deviation : 0;
  }
  return deviations;
}

void MomentsBuilder::add(std::span<const double> run) {
  if (first_.empty()) {
    first_.assign(run.begin(), run.end());
    packed_.reserve(1 + 2 * run.size());
    packed_.push_back(1);
    packed_.insert(packed_.end(), run.begin(), run.end());
    packed_.resize(1 + 2 * run.size());
    return;
  }
  packed_[0] += 1;
  double* const sums = packed_.data() + 1;
  double* const squares = sums + run.size();
  const double* const first = first_.data();
  for (std::size_t index = 0; index < run.size(); ++index) {
    const double deviation = run[index] - first[index];
    sums[index] += run[index];
    squares[index] += deviation * deviation;
  }
}

Moments MomentsBuilder::finish() && {
  const double runs = packed_[0];
  for (std::size_t index = 0; index < first_.size(); ++index) {
    double& squares = packed_[1 + first_.size() + index];
    squares = aboutMean(squares, packed_[1 + index], first_[index], runs);
  }
  return Moments(std::move(packed_));
}

}  // namespace social_bandits
