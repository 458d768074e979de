// The vector types, and the elementary functions that give the same bits in every build.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <numbers>
#include <xsimd/xsimd.hpp>

namespace social_bandits {

// Always 128 bits, and on x86 without fused multiply-add, so that every build rounds as WebAssembly does.
#if XSIMD_WITH_WASM
using Arch = xsimd::wasm;
#elif XSIMD_WITH_SSE4_1
using Arch = xsimd::sse4_1;
#elif XSIMD_WITH_SSE2
using Arch = xsimd::sse2;
#else
using Arch = xsimd::neon64;
#endif

using Floats = xsimd::batch<float, Arch>;
using Doubles = xsimd::batch<double, Arch>;

inline constexpr int floatLanes = Floats::size;
inline constexpr int doubleLanes = Doubles::size;

inline Floats load(const float* from) { return Floats::load_unaligned(from); }
inline Doubles load(const double* from) { return Doubles::load_unaligned(from); }
inline void store(float* to, Floats values) { values.store_unaligned(to); }
inline void store(double* to, Doubles values) { values.store_unaligned(to); }

constexpr int roundDownToLanes(int count) { return count & -floatLanes; }
constexpr int roundUpToLanes(int count) { return roundDownToLanes(count + floatLanes - 1); }

// The vector that holds an array's element, with that element replaced.
inline Floats withLane(Floats values, int index, float value) {
  using Ints = xsimd::batch<std::int32_t, Arch>;
  const auto lane = xsimd::batch_bool_cast<float>(Ints(0, 1, 2, 3) == Ints(index & (floatLanes - 1)));
  return xsimd::select(lane, Floats(value), values);
}

// values[index] = value, in an array that is otherwise handled a vector at a time.
inline void storeLane(float* values, int index, float value) {
  float* const vector = values + roundDownToLanes(index);
  store(vector, withLane(load(vector), index, value));
}

// Four doubles as four floats.
inline Floats narrowed(Doubles low, Doubles high) {
#if XSIMD_WITH_WASM
  return wasm_i64x2_shuffle(wasm_f32x4_demote_f64x2_zero(low), wasm_f32x4_demote_f64x2_zero(high), 0, 2);
#else
  return {static_cast<float>(low.get(0)), static_cast<float>(low.get(1)), static_cast<float>(high.get(0)),
          static_cast<float>(high.get(1))};
#endif
}

// Four floats as four doubles.
inline std::array<Doubles, 2> widened(Floats values) {
#if XSIMD_WITH_WASM
  return {wasm_f64x2_promote_low_f32x4(values), wasm_f64x2_promote_low_f32x4(wasm_i64x2_shuffle(values, values, 1, 1))};
#else
  return {Doubles(values.get(0), values.get(1)), Doubles(values.get(2), values.get(3))};
#endif
}

// In WebAssembly std::max and std::min compile to branches, which are slow where the answer varies.
inline double greater(double a, double b) { return xsimd::max(Doubles(a), Doubles(b)).first(); }
inline double lesser(double a, double b) { return xsimd::min(Doubles(a), Doubles(b)).first(); }

// xsimd's own reductions add in an order that depends on the instruction set.
inline float sum(Floats values) {
  const Floats pairs = xsimd::zip_lo(values, values) + xsimd::zip_hi(values, values);
  return (pairs + xsimd::zip_hi(pairs, pairs)).first();
}
inline double sum(Doubles values) { return (values + xsimd::zip_hi(values, values)).first(); }

// Lane i of the result is the sum of the i-th argument.
inline Floats sums(Floats a, Floats b, Floats c, Floats d) {
  const Floats ac = xsimd::zip_lo(a, c) + xsimd::zip_hi(a, c);
  const Floats bd = xsimd::zip_lo(b, d) + xsimd::zip_hi(b, d);
  return xsimd::zip_lo(ac, bd) + xsimd::zip_hi(ac, bd);
}

// e^x for x from −80 to 0, to 3e-7 + 1e-7·|x| of itself. It skips the special cases of xsimd::exp, and takes half the
// time.
inline Floats expOfNegative(Floats x) {
  // Adding 1.5 × 2^23 rounds to a whole number n, and leaves n + 127 in the low bits, ready to be the exponent of 2^n.
  constexpr float rounder = 0x1.8p23F + 127;
  const Floats shifted = x * std::numbers::log2e_v<float> + rounder;
  const Floats r = x - (shifted - rounder) * std::numbers::ln2_v<float>;
  const Floats r2 = r * r;
  const Floats series =
      (1.0F + r) + r2 * ((0.5F + r * (1.0F / 6)) + r2 * (1.0F / 24 + r * (1.0F / 120) + r2 * (1.0F / 720)));
  return series * xsimd::bitwise_cast<float>(xsimd::bitwise_cast<std::int32_t>(shifted) << 23);
}

// ln x, to 2e-14, for a normal positive x. It skips the special cases of xsimd::log.
inline Doubles logOfPositive(Doubles x) {
  // x = m·2^n with m from √½ to √2, and ln m = 2·artanh s.
  constexpr auto lowest = std::bit_cast<std::uint64_t>(std::numbers::sqrt2 / 2);
  constexpr auto one = std::bit_cast<std::uint64_t>(1.0);
  const auto bits = xsimd::bitwise_cast<std::uint64_t>(x) + (one - lowest);
  const Doubles n = xsimd::bitwise_cast<double>((bits >> 52) | std::bit_cast<std::uint64_t>(0x1p52)) - (0x1p52 + 1023);
  const Doubles m = xsimd::bitwise_cast<double>((bits & ((std::uint64_t{1} << 52U) - 1)) + lowest);
  const Doubles s = (m - 1.0) / (m + 1.0);
  const Doubles s2 = s * s;
  const Doubles s4 = s2 * s2;
  const Doubles low = (2.0 + s2 * (2.0 / 3)) + s4 * (2.0 / 5 + s2 * (2.0 / 7));
  const Doubles high = (2.0 / 9 + s2 * (2.0 / 11)) + s4 * (2.0 / 13 + s2 * (2.0 / 15));
  return n * std::numbers::ln2 + s * (low + s4 * s4 * high);
}

// The same to 2e-7, with as many terms as single precision can use.
inline Floats logOfPositive(Floats x) {
  constexpr auto lowest = std::bit_cast<std::int32_t>(std::numbers::sqrt2_v<float> / 2);
  const auto bits = xsimd::bitwise_cast<std::int32_t>(x) - lowest;
  const Floats m = xsimd::bitwise_cast<float>((bits & 0x7fffff) + lowest);
  const Floats s = (m - 1.0F) / (m + 1.0F);
  const Floats s2 = s * s;
  return xsimd::batch_cast<float>(bits >> 23) * std::numbers::ln2_v<float> +
         s * (2.0F + s2 * (2.0F / 3 + s2 * (2.0F / 5 + s2 * (2.0F / 7))));
}

// e^x to 1e-13 of itself, with x cut to ±700, short of infinity and of the denormal numbers. It has no special cases.
inline Doubles boundedExp(Doubles x) {
  x = xsimd::max(xsimd::min(x, Doubles(700.0)), Doubles(-700.0));
  // Adding 1.5 × 2^52 rounds to a whole number n, and leaves n + 1023 in the low bits, ready to be the exponent of 2^n.
  constexpr double rounder = 0x1.8p52 + 1023;
  const Doubles shifted = x * std::numbers::log2e + rounder;
  const Doubles r = x - (shifted - rounder) * std::numbers::ln2;
  const Doubles r2 = r * r;
  const Doubles r4 = r2 * r2;
  const Doubles low = (1.0 + r) + r2 * (1.0 / 2 + r * (1.0 / 6));
  const Doubles middle = (1.0 / 24 + r * (1.0 / 120)) + r2 * (1.0 / 720 + r * (1.0 / 5040));
  const Doubles high = (1.0 / 40320 + r * (1.0 / 362880)) + r2 * (1.0 / 3628800 + r * (1.0 / 39916800));
  return (low + r4 * (middle + r4 * high)) *
         xsimd::bitwise_cast<double>(xsimd::bitwise_cast<std::uint64_t>(shifted) << 52);
}
inline double boundedExp(double x) { return boundedExp(Doubles(x)).first(); }

// The standard library's versions differ in the last bit from one platform to the next.
double portableLog(double x);
double portableExp(double x);

inline constexpr double leastBase = 1e-300;

// x^exponent for x from 0 to 1. It stops short of 0 and of the denormal numbers. A smaller x counts as `leastBase`, so
// with a small exponent the power of 0 is far from 0.
inline Doubles portablePower(Doubles x, double exponent) {
  // A few multiplications cost far less than a logarithm.
  if (const auto whole = static_cast<int>(lesser(exponent, 20)); whole == exponent && xsimd::all(x > Doubles(1e-15))) {
    Doubles power = x;
    for (int factor = 1; factor < whole; ++factor) power *= x;
    return power;
  }
  return boundedExp(logOfPositive(xsimd::max(x, Doubles(leastBase))) * exponent);
}

}  // namespace social_bandits
