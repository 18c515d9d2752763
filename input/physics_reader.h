#pragma once

#include <memory>

#include "core/physics.h"
#include "input/node.h"

namespace roomsmith {

// From tiles and seconds. Throws when no game could be played by them.
std::shared_ptr<const Physics> read_physics(const Node& node);

}  // namespace roomsmith
