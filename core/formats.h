// The stored formats. A version goes up only with a reader for every earlier one.
#pragma once

#include <string_view>

namespace roomsmith {

struct Format {
  std::string_view name;
  int version;
};

constexpr Format room_format{"roomsmith.room", 1};
constexpr Format config_format{"roomsmith.config", 1};
constexpr Format agent_format{"roomsmith.agent", 1};
constexpr Format recording_format{"roomsmith.recording", 1};
constexpr Format choice_format{"roomsmith.choice", 1};
constexpr Format page_format{"roomsmith.page", 1};
constexpr Format run_format{"roomsmith.run", 1};
constexpr Format history_format{"roomsmith.history", 1};
constexpr Format curve_format{"roomsmith.curve", 1};
constexpr Format checkpoint_format{"roomsmith.checkpoint", 1};
constexpr Format dungeon_format{"roomsmith.dungeon", 1};
constexpr Format manifest_format{"roomsmith.files", 1};

}  // namespace roomsmith
