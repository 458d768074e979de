#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <vector>

#include "agents/agent.hpp"
#include "agents/parts/moving_average.hpp"
#include "math/simd.hpp"

namespace social_bandits {

// How SBL-FE weighs the agents that it observes, and then itself (Mirzaei et al., Eqs. 5 to 7).
//
// π is its Thompson policy, and π̂ᵢ its estimate of agent i: the moving average of that agent's choices, smoothed
// towards the uniform policy. Both get a floor. With Zᵢ = Σₐ π(a)·π̂ᵢ(a)^(1/c),
//   the free energy is        Fᵢ = −c·ln Zᵢ,
//   and the candidate policy  π̃ᵢ = π·π̂ᵢ^(1/c) / Zᵢ.
class FreeEnergy {
 public:
  struct Account {
    std::vector<double> estimate;
    std::vector<double> candidate;
    // c·KL(candidate ‖ π), H(candidate) and KL(candidate ‖ estimate), which sum to the free energy.
    std::array<double, 3> terms{};
  };

  // Agents whose Z is at least this share of the largest are tied.
  static constexpr double tiedShare = 1 - 1e-6;

  static std::vector<Parameter> parameters();

  FreeEnergy(const Parameters& parameters, int arms, int observed);

  // The learner's own index, after those whom it observes.
  [[nodiscard]] int self() const { return self_; }

  [[nodiscard]] MovingAverage& average(int agent) { return averages_[agent]; }
  [[nodiscard]] const MovingAverage& average(int agent) const { return averages_[agent]; }

  // It is never selected again.
  void exclude(int agent) { present_[agent] = 0; }
  [[nodiscard]] bool isPresent(int agent) const { return present_[agent] > 0; }

  // π, from an entry of the Thompson policy.
  [[nodiscard]] double floored(double share) const { return floor_(share); }
  // Whether π̂ᵢ comes from the Thompson policy, and not from a moving average.
  [[nodiscard]] bool estimatedByPolicy(int agent) const { return agent == self_ && !selfByActions_; }
  // π̂ᵢ^(1/c), from entries of whichever it comes from.
  [[nodiscard]] Doubles powered(int agent, Doubles shares) const {
    const Doubles estimate = estimatedByPolicy(agent) ? selfEstimate_(shares) : otherEstimate_(shares);
    Doubles result;
    withPower([&](auto power) { result = power(estimate); });
    return result;
  }

  // Computes every Z. The policy is padded with zeros to whole vectors, and must outlive the calls that follow.
  void evaluate(std::span<const double> policy) {
    policy_ = policy.data();
    computeZ();
  }

  // The rest need `evaluate`.

  // The agents with the lowest free energy.
  std::span<const int> lowest();
  // The arm that a uniform number selects from an agent's candidate policy, in which `first` comes first.
  int draw(int agent, int first, double uniform);
  // 0 for an agent that is excluded.
  [[nodiscard]] double z(int agent) const { return z_[agent] * present_[agent]; }
  void freeEnergies(Values energies) const;
  // Adds the agent's candidate policy, times a weight.
  void addCandidate(int agent, double weight, Values probabilities);
  Account account(int agent);

 private:
  // With a small c, π·π̂ᵢ^(1/c) can be denormal. So `tilted_` and `z_` are this many times too large, which is exact.
  static constexpr double lift = 0x1p400;

  struct Affine {
    double slope;
    double base;

    template <class Number>
    Number operator()(Number value) const {
      return value * slope + base;
    }
  };

  // π̂ᵢ(a) is transform(weights[a]).
  struct Estimate {
    const double* weights;
    Affine transform;
  };

  [[nodiscard]] Estimate estimateOf(int agent) const;
  // Leaves π·π̂ᵢ^(1/c) in `tilted_`, and returns its sum.
  double tilt(int agent);
  void computeZ();
  // Calls `use` with the function x^(1/c).
  template <class Use>
  void withPower(Use use) const {
    if (c_ == 0.5) return use([](Doubles x) { return x * x; });
    use([exponent = 1 / c_](Doubles x) { return portablePower(x, exponent); });
  }
  template <class Power, class Keep>
  double tiltBy(int agent, Power power, Keep keep) const;

  int arms_;
  int self_;
  double c_;
  bool selfByActions_;
  Affine floor_{};
  Affine otherEstimate_{};
  Affine selfEstimate_{};
  std::vector<MovingAverage> averages_;
  // 1 / `lift`, or 0 for an agent that is excluded.
  std::vector<double> present_;

  const double* policy_ = nullptr;
  std::vector<double> tilted_;
  std::vector<double> z_;
  std::vector<int> contenders_;
};

}  // namespace social_bandits
