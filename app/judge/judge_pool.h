#pragma once

#include <memory>
#include <mutex>

#include "app/job.h"
#include "app/judge/judge_command.h"
#include "core/error.h"
#include "metrics/measures/custom_measures.h"

namespace roomsmith::app {

class JudgeProcess;

// Its message names the judge and the room, and ends with the judge's last words.
class JudgeFailure : public MachineError {
 public:
  JudgeFailure(const std::string& message, uint64_t hash)
      : MachineError(message), room_hash(hash) {}

  uint64_t room_hash;
};

// The job was cancelled while a judge was at work, and so in the middle of a batch.
class JudgeCancelled : public JobCancelled {};

// Throws an InputError if the answer lacks a number that these measures need.
void require_numbers(const JudgeAnswer& answer, const std::vector<CustomMeasure>& measures);

// The running copies of a judge. A copy is started when all the others are busy, so there is at
// most one for each worker.
class JudgePool {
 public:
  // Throws if the command cannot be split into words. It starts nothing yet.
  JudgePool(JudgeCommand command, const Job& job);
  ~JudgePool();
  JudgePool(const JudgePool&) = delete;
  JudgePool& operator=(const JudgePool&) = delete;

  bool has_judge() const { return !words_.empty(); }
  // The result throws a JudgeFailure, also when an answer lacks a number that `measures` need. The
  // pool must outlive it.
  Judge judge_for(const std::vector<CustomMeasure>& measures);

 private:
  JudgeAnswer ask(const Room& room, const std::vector<CustomMeasure>& measures);
  std::unique_ptr<JudgeProcess> take_idle_process();
  void stop_if_needless();
  JudgeFailure fail(const Room& room, const std::string& what, const std::string& last_words);

  JudgeCommand command_;
  std::vector<std::string> words_;
  const Job& job_;
  std::mutex mutex_;
  std::vector<std::unique_ptr<JudgeProcess>> idle_;
  std::optional<JudgeFailure> failure_;  // the first
};

}  // namespace roomsmith::app
