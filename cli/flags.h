// The shorthands that several commands share.
#pragma once

#include "cli/command.h"

namespace roomsmith::cli {

Shorthand agent_flag();
Shorthand batch_size_flag();
Shorthand batches_flag();
Shorthand embed_tileset_flag();
Shorthand episodes_flag();
Shorthand format_flag();
Shorthand generator_flag();
Shorthand into_flag();
Shorthand keep_flag();
Shorthand overlay_flag();
Shorthand persona_flag();
Shorthand size_flag();
Shorthand skill_flag();
Shorthand slice_flag();
Shorthand tileset_flag();

}  // namespace roomsmith::cli
