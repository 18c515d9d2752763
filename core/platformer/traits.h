#pragma once

#include "core/game.h"
#include "core/platformer/physics.h"

namespace roomsmith::platformer {

inline constexpr std::array<std::string_view, 5> jump_measures{"jumps", "jumps_per_length", "falls",
                                                               "rhythm", "forgiveness"};

// Up to this area, a released seed always gives the same level.
constexpr int largest_area_with_stable_levels = 200 * 20;

inline constexpr GameTraits game_traits{
    .name = "platformer",
    .preset = "platformer",
    .settings_key = "physics",
    .joins_chunks = true,
    .symmetries = 2,  // gravity allows only the mirror from left to right
    .steps_a_second = Physics::steps_a_second,
    .own_measures = jump_measures,
    .look = {.has_sky = true, .wall_top = 3, .wall_face = 2},
    .words = {"a platformer",
              "side-view",
              "the goal",
              "reached the goal",
              {"up", "right", "down", "left"}}};

}  // namespace roomsmith::platformer
