#pragma once

#include <memory>

#include "core/platformer/physics.h"
#include "input/json_node.h"

namespace roomsmith::platformer {

// The config's values are in tiles and seconds. Throws when they would make the game unplayable.
std::shared_ptr<const Physics> read_physics(const JsonNode& node);

}  // namespace roomsmith::platformer
