#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "metrics/taste/taste.h"

namespace roomsmith {

enum class TasteChoice : uint8_t { left, right, neither };
constexpr std::array<std::string_view, 3> pick_names{"left", "right", "neither"};

// A designer's choice between two rooms.
struct TasteAnswer {
  RoomPair pair;
  TasteChoice pick = TasteChoice::neither;
};

}  // namespace roomsmith
