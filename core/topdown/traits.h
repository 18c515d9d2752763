#pragma once

#include "core/game.h"
#include "core/grid/grid.h"

namespace roomsmith::topdown {

inline constexpr GameTraits game_traits{
    .name = "topdown",
    .preset = "default",
    .settings_key = "gameplay",
    .has_border = true,
    .symmetries = 8,
    .look = {.wall_top = 1, .wall_face = 5},
    .words = {"a top-down game", "top-down", "the doors", "left by a door", side_names}};

}  // namespace roomsmith::topdown
