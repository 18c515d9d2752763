// The file formats. A version may only be raised if every earlier version can still be read.
#pragma once

#include <string_view>

namespace roomsmith {

struct FormatNameAndVersion {
  std::string_view name;
  int version;
};

constexpr FormatNameAndVersion room_format{"roomsmith.room", 1};
constexpr FormatNameAndVersion config_format{"roomsmith.config", 1};
constexpr FormatNameAndVersion agent_format{"roomsmith.agent", 1};
constexpr FormatNameAndVersion recording_format{"roomsmith.recording", 1};
constexpr FormatNameAndVersion choice_format{"roomsmith.choice", 1};
constexpr FormatNameAndVersion page_format{"roomsmith.page", 1};
constexpr FormatNameAndVersion run_format{"roomsmith.run", 1};
constexpr FormatNameAndVersion history_format{"roomsmith.history", 1};
constexpr FormatNameAndVersion curve_format{"roomsmith.curve", 1};
constexpr FormatNameAndVersion checkpoint_format{"roomsmith.checkpoint", 1};
constexpr FormatNameAndVersion dungeon_format{"roomsmith.dungeon", 1};
constexpr FormatNameAndVersion tags_format{"roomsmith.tags", 1};
constexpr FormatNameAndVersion deletion_format{"roomsmith.deletion", 1};
constexpr FormatNameAndVersion manifest_format{"roomsmith.files", 1};

// Names within a run's folder, which readers of rooms need too.
constexpr const char* checkpoint_file_name = "checkpoint.jsonl";
constexpr const char* tried_rooms_folder_name = "tried";

}  // namespace roomsmith
