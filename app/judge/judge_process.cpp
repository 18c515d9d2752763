#include "app/judge/judge_process.h"

#include "core/error.h"
#include "core/stopwatch.h"
#include "core/text/utf8.h"

namespace roomsmith::app {
namespace {

constexpr size_t longest_answer = size_t{1} << 20;
constexpr size_t bytes_of_errors_kept = 4000;
constexpr int milliseconds_between_checks = 50;
constexpr const char* blanks = " \t\r\n";

std::string last_lines(std::string_view text, size_t most) {
  std::string lines;
  for (; most > 0; --most) {
    text = text.substr(0, text.find_last_not_of(blanks) + 1);
    if (text.empty()) break;
    const size_t start = text.rfind('\n') + 1;
    lines.insert(0, fmt::format("\n    {:.300}", printable(text.substr(start, 1200))));
    text = text.substr(0, start);
  }
  return lines;
}

}  // namespace

bool JudgeProcess::exchange(std::string_view& unsent, int milliseconds) {
  const bool has_read =
      child_.exchange(unsent, output_, errors_, std::chrono::milliseconds(milliseconds));
  output_.erase(0, output_.find_first_not_of(blanks));
  if (errors_.size() > bytes_of_errors_kept)
    errors_.erase(0, errors_.size() - bytes_of_errors_kept);
  return has_read;
}

// An extra line would be taken for the answer about the next room.
void JudgeProcess::refuse_extra_output() {
  std::string_view nothing;
  exchange(nothing, 0);
  if (!output_.empty())
    throw MachineError(
        "it wrote more than one line for this room or the one before; send anything but the answer "
        "to the standard "
        "error");
}

std::string JudgeProcess::ask(std::string_view line, double timeout,
                              const std::function<void()>& while_waiting) {
  if (!last_answer_.empty()) refuse_extra_output();
  last_answer_.clear();
  for (const Stopwatch stopwatch; output_.find('\n') == std::string::npos;) {
    while_waiting();
    // This is asked first, so that all that a judge wrote before it ended is still read.
    const std::optional<std::string> ending = child_.ending();
    const bool has_read = exchange(line, ending ? 0 : milliseconds_between_checks);
    if (output_.size() > longest_answer)
      throw MachineError(fmt::format("it wrote more than the limit of {} MiB for one answer",
                                     longest_answer >> 20));
    if (ending && !has_read)
      throw MachineError(fmt::format(
          "it {} before it answered; it must keep running, and answer each line with one line",
          *ending));
    if (stopwatch.seconds() > timeout && output_.find('\n') == std::string::npos) {
      throw MachineError(fmt::format(
          "it gave no answer within {} s; {}", timeout,
          child_.has_closed_output()
              ? "it has closed its standard output"
              : "end each answer with a line break and flush it, or raise --judge-timeout"));
    }
  }
  last_answer_ = output_.substr(0, output_.find('\n'));
  output_.erase(0, last_answer_.size());
  if (!line.empty()) throw MachineError("it answered before it had read the room");
  return last_answer_;
}

std::string JudgeProcess::last_words() {
  constexpr size_t lines_of_errors = 10;
  constexpr size_t lines_of_output = 3;
  std::string_view nothing;
  exchange(nothing, 0);
  return last_lines(last_answer_, 1) + last_lines(output_, lines_of_output) +
         last_lines(errors_, lines_of_errors);
}

void JudgeProcess::wait_for_end(double seconds) {
  std::string_view nothing;
  for (const Stopwatch stopwatch; !child_.ending() && stopwatch.seconds() < seconds;) {
    exchange(nothing, 2);
    output_.clear();
  }
}

}  // namespace roomsmith::app
