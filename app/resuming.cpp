#include "app/resuming.h"

#include <bit>

#include "core/paths.h"
#include "core/text/wording.h"
#include "output/files/overwrite_guard.h"

namespace roomsmith::app {

std::string hash_of(const std::vector<Room>& rooms) {
  uint64_t hash = 0;
  for (const Room& room : rooms) hash = derive(hash, room.hash());
  return fmt::format("{:016x}", hash);
}

std::string hash_of(const Agent& agent) {
  uint64_t hash = 0;
  for (const float parameter : agent.network.parameters)
    hash = derive(hash, std::bit_cast<uint32_t>(parameter));
  for (const float parameter :
       agent.guide ? std::span(agent.guide->parameters) : std::span<const float>())
    hash = derive(hash, std::bit_cast<uint32_t>(parameter));
  return fmt::format("{:016x}", hash);
}

std::optional<CheckpointReader> checkpoint_to_resume(const std::filesystem::path& path,
                                                     std::string_view command,
                                                     const JobIdentity& identity, bool resume,
                                                     bool force, Job& job) {
  if (!std::filesystem::exists(path)) return std::nullopt;
  if (!resume) {
    if (force) return std::nullopt;
    throw InputError(
        "{}: already exists; add --resume to go on with that job or --force to start afresh, or "
        "choose another --out",
        path_text(path));
  }
  CheckpointReader checkpoint(path, command);
  std::vector<std::string> changes = changes_between(checkpoint.identity(), identity);
  const ShardNumber was = checkpoint.identity().shard;
  if (was.count != identity.shard.count || was.index() != identity.shard.index()) {
    changes.push_back(was.count == 0 ? "it had no --shard"
                                     : fmt::format("--shard was {}/{}", was.number, was.count));
  }
  if (checkpoint.identity().has_judge != identity.has_judge)
    changes.emplace_back(identity.has_judge ? "it had no --judge" : "it had a --judge");
  job.guard().exempt_input(path);
  if (changes.empty()) return checkpoint;
  throw InputError(
      "{}: the job has changed since: {}. Resume it as it was, or start afresh with --force in "
      "place of --resume",
      path_text(path), first_few(changes));
}

}  // namespace roomsmith::app
