// All that a program needs in order to read a scenario, simulate it and replay a run.
#pragma once

// IWYU pragma: begin_exports
#include "scenario/study.hpp"
#include "society/schedule.hpp"
#include "society/simulate.hpp"
#include "society/trace.hpp"
#include "statistics/distribution.hpp"
#include "statistics/interval.hpp"
#include "statistics/rank.hpp"
// IWYU pragma: end_exports
