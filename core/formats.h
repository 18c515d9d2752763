// The file formats. A version may only be raised if every earlier version can still be read.
#pragma once

#include <string_view>

namespace roomsmith {

struct FileFormat {
  std::string_view name;
  int version;
};

constexpr FileFormat room_format{"roomsmith.room", 1};
constexpr FileFormat config_format{"roomsmith.config", 1};
constexpr FileFormat agent_format{"roomsmith.agent", 1};
constexpr FileFormat recording_format{"roomsmith.recording", 1};
constexpr FileFormat choice_format{"roomsmith.choice", 1};
constexpr FileFormat page_format{"roomsmith.page", 1};
constexpr FileFormat run_format{"roomsmith.run", 1};
constexpr FileFormat history_format{"roomsmith.history", 1};
constexpr FileFormat curve_format{"roomsmith.curve", 1};
constexpr FileFormat checkpoint_format{"roomsmith.checkpoint", 1};
constexpr FileFormat dungeon_format{"roomsmith.dungeon", 1};
constexpr FileFormat manifest_format{"roomsmith.files", 1};

}  // namespace roomsmith
