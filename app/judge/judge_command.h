#pragma once

#include <string>

namespace roomsmith::app {

// The user's program that judges rooms. It comes from a front end, and never from a config.
struct JudgeCommand {
  static constexpr double usual_timeout = 30;

  std::string text = {};           // empty for no judge
  double timeout = usual_timeout;  // the seconds that one answer may take
};

}  // namespace roomsmith::app
