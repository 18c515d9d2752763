// These flags are shared by several commands.
#pragma once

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
ConfigFlag overlay_flag();
ConfigFlag persona_flag();
ConfigFlag size_flag();
ConfigFlag skill_flag();
ConfigFlag slice_flag();
ConfigFlag strength_flag();
ConfigFlag tileset_flag();

}  // namespace roomsmith::cli
