#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "metrics/taste.h"

namespace roomsmith {

enum class Pick : uint8_t { left, right, neither };
constexpr std::array<std::string_view, 3> pick_names{"left", "right", "neither"};

// What a designer said of one pair of rooms.
struct Answer {
  RoomPair pair;
  Pick pick = Pick::neither;
};

}  // namespace roomsmith
