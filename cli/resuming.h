#pragma once

#include <filesystem>
#include <optional>

#include "cli/command.h"
#include "input/checkpoint_reader.h"

// What `run` and `train` share, to go on where they stopped.
namespace roomsmith::cli {

inline const Switch resume_switch{"--resume", "Go on from the checkpoint there, if there is one"};

// Hashes, for a job's identity.
std::string hash_of(const std::vector<Room>& rooms);
std::string hash_of(const Agent& agent);

// Under --resume, the checkpoint at this path if there is one. Throws, naming the changes, when it
// is another job's; and when there is one, but neither --resume nor --force.
std::optional<Checkpoint> checkpoint_to_resume(const Invocation& invocation,
                                               const std::filesystem::path& path,
                                               std::string_view command, const JobIdentity& job);

// "a; b; c; and 4 more"
std::string first_few(std::vector<std::string> changes);

// From now on, Ctrl-C says how to go on before it ends the program.
void mention_resume_when_stopped();

}  // namespace roomsmith::cli
