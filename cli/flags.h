// These flags are shared by several commands.
#pragma once

#include "app/judge/judge_command.h"
#include "cli/command.h"

namespace roomsmith::cli {

inline const NonConfigFlag resume_switch{"--resume",
                                         "Go on from the checkpoint there, if there is one"};

ConfigFlag agent_flag();
ConfigFlag batch_size_flag();
ConfigFlag batches_flag();
ConfigFlag embed_tileset_flag();
ConfigFlag episodes_flag();
ConfigFlag format_flag();
ConfigFlag generator_flag();
ConfigFlag puzzle_flag();
ConfigFlag into_flag();
ConfigFlag keep_flag();
ConfigFlag kind_flag();
ConfigFlag no_playtest_flag();
ConfigFlag no_proof_flag();
ConfigFlag overlay_flag();
ConfigFlag persona_flag();
ConfigFlag size_flag();
ConfigFlag skill_flag();
ConfigFlag slice_flag();
ConfigFlag strength_flag();
ConfigFlag tileset_flag();

// A flag that may be given many times, and adds a path to the key's list each time.
ConfigFlag paths_flag(const std::string& name, const std::string& key, const std::string& help);

// A flag without a value, which sets a key to true or false.
ConfigFlag switch_flag(const std::string& name, const std::string& key, bool value,
                       const std::string& help);

// The first adds --judge and --judge-timeout to a command's value flags, and the second reads them.
std::vector<NonConfigFlag> with_judge_flags(std::vector<NonConfigFlag> flags);
app::JudgeCommand judge_command(const Invocation& invocation);

}  // namespace roomsmith::cli
