// A judge is the user's own game, or any program that can say how good a room is.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>

#include "core/room.h"

namespace roomsmith {

constexpr std::string_view judge_prefix = "judge.";

struct JudgeAnswer {
  std::map<std::string, double> numbers;  // by their names as measures, such as "judge.fun"
  std::optional<std::string> rejection = std::nullopt;  // the reason
  std::string signature = {};  // how the room was played; empty if the judge does not say
};

using SharedJudgeAnswer = std::shared_ptr<const JudgeAnswer>;

// Any thread may call it. It throws if the judge fails.
using Judge = std::function<JudgeAnswer(const Room&)>;

}  // namespace roomsmith
