#pragma once

#include <functional>

#include "platform/child_process.h"

namespace roomsmith::app {

// One running copy of a judge, which answers each line with one line.
class JudgeProcess {
 public:
  explicit JudgeProcess(const std::vector<std::string>& words) : child_(words) {}

  // Throws a MachineError that says what the judge did instead of answering. `while_waiting` is
  // called several times a second, and may throw to stop the wait.
  std::string ask(std::string_view line, double timeout,
                  const std::function<void()>& while_waiting);

  // Throws if the judge has written anything since its last answer.
  void refuse_extra_output();

  // The end of what it wrote to its two streams, as indented lines. It may be empty.
  std::string last_words();

  // The first tells the judge that no more rooms will come, and the second gives it time to end.
  void dismiss() { child_.close_input(); }
  void wait_for_end(double seconds);

 private:
  bool exchange(std::string_view& unsent, int milliseconds);

  ChildProcess child_;
  std::string output_;  // that is not yet taken as an answer
  std::string last_answer_;
  std::string errors_;
};

}  // namespace roomsmith::app
