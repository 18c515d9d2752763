#pragma once

#include <memory>

#include "core/platformer/physics.h"
#include "input/json_node.h"

namespace roomsmith::platformer {

// From tiles and seconds. Throws when no game could be played by them.
std::shared_ptr<const Physics> read_physics(const JsonNode& node);

}  // namespace roomsmith::platformer
