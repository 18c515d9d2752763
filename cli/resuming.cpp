#include "cli/resuming.h"

#include <unistd.h>

#include <bit>
#include <csignal>

namespace roomsmith::cli {
namespace {

void mention_and_die(int number) {
  constexpr std::string_view words =
      "\nroomsmith: stopped; the same command with --resume goes on\n";
  [[maybe_unused]] const ssize_t written = write(STDERR_FILENO, words.data(), words.size());
  std::signal(number, SIG_DFL);
  std::raise(number);
}

}  // namespace

std::string hash_of(const std::vector<Room>& rooms) {
  uint64_t hash = 0;
  for (const Room& room : rooms) hash = derive(hash, room.hash());
  return fmt::format("{:016x}", hash);
}

std::string hash_of(const Agent& agent) {
  uint64_t hash = 0;
  for (const float parameter : agent.network.parameters)
    hash = derive(hash, std::bit_cast<uint32_t>(parameter));
  return fmt::format("{:016x}", hash);
}

std::string first_few(std::vector<std::string> changes) {
  constexpr size_t most = 6;
  const size_t count = changes.size();
  changes.resize(std::min(count, most));
  return join(changes, "; ") + (count > most ? fmt::format("; and {} more", count - most) : "");
}

std::optional<Checkpoint> checkpoint_to_resume(const Invocation& invocation,
                                               const std::filesystem::path& path,
                                               std::string_view command, const JobIdentity& job) {
  if (!std::filesystem::exists(path)) return std::nullopt;
  if (!invocation.has("--resume")) {
    if (invocation.has("--force")) return std::nullopt;
    throw InputError(
        "{}: already exists; add --resume to go on with that job or --force to start afresh, or "
        "choose another --out",
        path.string());
  }
  Checkpoint checkpoint(path, command);
  std::vector<std::string> changes = changes_between(checkpoint.identity(), job);
  const Shard was = checkpoint.identity().shard;
  if (was.count != job.shard.count || was.index() != job.shard.index()) {
    changes.push_back(was.count == 0 ? "it had no --shard"
                                     : fmt::format("--shard was {}/{}", was.number, was.count));
  }
  invocation.safeguard.exempt_input(path);
  if (changes.empty()) return checkpoint;
  throw InputError(
      "{}: the job has changed since: {}. Resume it as it was, or start afresh with --force in "
      "place of --resume",
      path.string(), first_few(changes));
}

void mention_resume_when_stopped() {
  for (const int number : {SIGINT, SIGTERM}) std::signal(number, mention_and_die);
}

}  // namespace roomsmith::cli
