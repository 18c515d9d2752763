#pragma once

#include <array>
#include <string_view>

#include "core/room.h"
#include "sim/proof.h"

namespace roomsmith::topdown {

constexpr std::array<std::string_view, 8> fault_codes{
    "no-door",          "door-blocked", "door-cut-off", "danger-at-door",
    "item-unreachable", "floor-sealed", "soft-lock",    "no-way-out"};

// Holds a room to every clause of the guarantee, and lists all its faults.
Proof check(const Room& room, const ProofSettings& settings);

}  // namespace roomsmith::topdown
