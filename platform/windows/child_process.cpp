#include "platform/child_process.h"

#include <fmt/format.h>

#include <algorithm>

#include "platform/windows/pipe.h"

namespace roomsmith {
namespace {

// Quotes a word so that the C runtime of the other program reads it back unchanged.
std::string quoted_argument(const std::string& word) {
  if (!word.empty() && word.find_first_of(" \t\n\"") == std::string::npos) return word;
  std::string quoted = "\"";
  size_t backslashes = 0;
  for (const char letter : word) {
    if (letter == '"') quoted.append(backslashes + 1, '\\');
    backslashes = letter == '\\' ? backslashes + 1 : 0;
    quoted += letter;
  }
  return quoted.append(backslashes, '\\') + '"';
}

std::wstring command_line_of(std::vector<std::string> words) {
  // In the name of a batch file, a forward slash would start a switch.
  std::ranges::replace(words[0], '/', '\\');
  std::string line;
  for (const std::string& word : words) line.append(quoted_argument(word)).append(" ");
  line.pop_back();
  return wide(line);
}

// Windows ends all the programs of such a job when its handle closes, however our process ends.
Handle job_that_ends_with_us() {
  Handle job(CreateJobObjectW(nullptr, nullptr));
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
  limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
  if (!job || SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits,
                                      sizeof limits) == 0)
    throw std::system_error(last_error());
  return job;
}

// The program inherits these three streams and nothing else, such as another judge's pipes.
Handle start_in_job(std::wstring command_line, std::array<HANDLE, 3> streams, HANDLE job) {
  SIZE_T size = 0;
  InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
  std::vector<char> attributes(size);
  STARTUPINFOEXW start{};
  start.lpAttributeList = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(attributes.data());
  InitializeProcThreadAttributeList(start.lpAttributeList, 1, 0, &size);
  UpdateProcThreadAttribute(start.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                            streams.data(), sizeof streams, nullptr, nullptr);
  start.StartupInfo.cb = sizeof start;
  start.StartupInfo.dwFlags = STARTF_USESTDHANDLES;
  start.StartupInfo.hStdInput = streams[0];
  start.StartupInfo.hStdOutput = streams[1];
  start.StartupInfo.hStdError = streams[2];
  // In a group of its own, Ctrl-C does not reach it. It waits until it is in the job.
  constexpr DWORD flags =
      EXTENDED_STARTUPINFO_PRESENT | CREATE_NEW_PROCESS_GROUP | CREATE_SUSPENDED;
  PROCESS_INFORMATION started{};
  const bool has_started =
      CreateProcessW(nullptr, command_line.data(), nullptr, nullptr, TRUE, flags, nullptr, nullptr,
                     &start.StartupInfo, &started) != 0;
  const std::error_code cause = last_error();
  DeleteProcThreadAttributeList(start.lpAttributeList);
  if (!has_started) throw std::system_error(cause);
  const Handle thread(started.hThread);
  AssignProcessToJobObject(job, started.hProcess);
  ResumeThread(thread.get());
  return Handle(started.hProcess);
}

}  // namespace

struct ChildProcess::Handles {
  ChildPipe input{ChildPipe::Direction::to_child};
  ChildPipe output{ChildPipe::Direction::from_child};
  ChildPipe errors{ChildPipe::Direction::from_child};
  Handle program;
  Handle job = job_that_ends_with_us();
};

ChildProcess::ChildProcess(const std::vector<std::string>& words)
    : handles_(std::make_unique<Handles>()) {
  Handles& own = *handles_;
  own.program = start_in_job(
      command_line_of(words),
      {own.input.childs_end(), own.output.childs_end(), own.errors.childs_end()}, own.job.get());
  own.output.close_childs_end();
  own.errors.close_childs_end();
}

ChildProcess::~ChildProcess() = default;

bool ChildProcess::exchange(std::string_view& input, std::string& output, std::string& errors,
                            std::chrono::milliseconds wait) {
  Handles& own = *handles_;
  const size_t unsent = input.size();
  const auto transfer = [&] {
    const bool has_output = own.output.read_into(output);
    const bool has_errors = own.errors.read_into(errors);
    // This comes last, so that a room counts as sent by the time that its answer is seen.
    own.input.write_from(input);
    return has_output || has_errors;
  };
  if (const bool has_read = transfer(); has_read || input.size() < unsent) return has_read;
  std::vector<HANDLE> events{input.empty() ? nullptr : own.input.event(), own.output.event(),
                             own.errors.event()};
  std::erase(events, nullptr);
  if (events.empty()) events.push_back(own.program.get());
  WaitForMultipleObjects(static_cast<DWORD>(events.size()), events.data(), FALSE,
                         static_cast<DWORD>(wait.count()));
  return transfer();
}

void ChildProcess::close_input() { handles_->input.close(); }

bool ChildProcess::has_closed_output() const { return handles_->output.is_closed(); }

std::optional<std::string> ChildProcess::ending() {
  constexpr DWORD first_crash_code = 0xc0000000;
  HANDLE program = handles_->program.get();
  if (WaitForSingleObject(program, 0) == WAIT_TIMEOUT) return std::nullopt;
  DWORD status = 0;
  GetExitCodeProcess(program, &status);
  return status < first_crash_code ? fmt::format("exited with status {}", status)
                                   : fmt::format("crashed with the code {:#x}", status);
}

}  // namespace roomsmith
