#include "app/judge/judge_pool.h"

#include <system_error>

#include "app/judge/judge_process.h"
#include "core/stopwatch.h"
#include "core/text/shell_words.h"
#include "input/judge_answer_reader.h"
#include "output/rooms/room_json.h"

namespace roomsmith::app {
namespace {

constexpr double seconds_for_judges_to_end = 2;
constexpr int most_tiles_in_a_message = 4000;

}  // namespace

void require_numbers(const JudgeAnswer& answer, const std::vector<CustomMeasure>& measures) {
  for (const CustomMeasure& measure : measures) {
    if (measure.source != CustomMeasure::Source::judge || answer.rejection ||
        answer.numbers.contains(measure.name))
      continue;
    throw InputError("its answer has no number \"{}\", which is needed by {}",
                     measure.name.substr(judge_prefix.size()), measure.place);
  }
}

JudgePool::JudgePool(JudgeCommand command, const Job& job)
    : command_(std::move(command)), job_(job) {
  const std::optional<std::vector<std::string>> words = split_shell_words(command_.text);
  if (!words) throw InputError("--judge {}: a quote is left open; close it", command_.text);
  if (words->empty() && !command_.text.empty())
    throw InputError("--judge: is empty; give it a command");
  words_ = *words;
}

JudgePool::~JudgePool() {
  for (const auto& process : idle_) process->dismiss();
  const Stopwatch stopwatch;
  for (const auto& process : idle_)
    process->wait_for_end(seconds_for_judges_to_end - stopwatch.seconds());
}

Judge JudgePool::judge_for(const std::vector<CustomMeasure>& measures) {
  return [this, measures](const Room& room) { return ask(room, measures); };
}

std::unique_ptr<JudgeProcess> JudgePool::take_idle_process() {
  const std::scoped_lock lock(mutex_);
  if (idle_.empty()) return std::make_unique<JudgeProcess>(words_);
  std::unique_ptr<JudgeProcess> process = std::move(idle_.back());
  idle_.pop_back();
  return process;
}

// Once one copy has failed, the others are not waited for.
void JudgePool::stop_if_needless() {
  if (job_.is_cancelled()) throw JudgeCancelled();
  const std::scoped_lock lock(mutex_);
  if (failure_) throw JudgeFailure(*failure_);
}

JudgeFailure JudgePool::fail(const Room& room, const std::string& what,
                             const std::string& last_words) {
  std::string message =
      fmt::format("the judge `{}` failed on the room {}: {}", command_.text, room.id(), what);
  if (room.size().area() <= most_tiles_in_a_message)
    message += "\n  The room:\n    " + join(room.rows(), "\n    ");
  message += last_words.empty() ? "\n  It said nothing." : "\n  Its last words:" + last_words;
  const std::scoped_lock lock(mutex_);
  if (!failure_) failure_.emplace(message, room.hash());
  return *failure_;
}

JudgeAnswer JudgePool::ask(const Room& room, const std::vector<CustomMeasure>& measures) {
  std::unique_ptr<JudgeProcess> process;
  try {
    stop_if_needless();
    process = take_idle_process();
    JudgeAnswer answer = read_judge_answer(
        process->ask(room_json_line(room), command_.timeout, [&] { stop_if_needless(); }));
    process->refuse_extra_output();
    require_numbers(answer, measures);
    const std::scoped_lock lock(mutex_);
    idle_.push_back(std::move(process));
    return answer;
  } catch (const std::system_error& error) {
    throw MachineError(
        fmt::format("the judge `{}` cannot be started: {}: {}; give its path, as in ./judge, or "
                    "its interpreter, as in python3 judge.py",
                    command_.text, words_[0], error.code().message()));
  } catch (const JobCancelled&) {
    throw;
  } catch (const std::runtime_error& error) {
    throw fail(room, error.what(), process ? process->last_words() : "");
  }
}

}  // namespace roomsmith::app
