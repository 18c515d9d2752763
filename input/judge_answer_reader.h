#pragma once

#include <string_view>

#include "metrics/judge.h"

namespace roomsmith {

// Reads one line of a judge. `true` and `false` count as 1 and 0, and other values that are no
// numbers are ignored. Throws an InputError that begins with "its answer".
JudgeAnswer read_judge_answer(std::string_view line);

}  // namespace roomsmith
