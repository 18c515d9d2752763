// The sections of a config that only one operation reads.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/grid/grid.h"

namespace roomsmith {

enum class PictureOverlayKind : uint8_t { none, routes, heat, proof, failures };
constexpr std::array<std::string_view, 5> overlay_names{"none", "routes", "heat", "proof",
                                                        "failures"};

struct ExportSettings {
  std::vector<std::string> formats;
  std::vector<std::string> tags;
  int scale = 1;
  PictureOverlayKind overlay = PictureOverlayKind::none;
  std::optional<std::string> tiled_tile_set;
  bool embeds_tile_set = false;
  std::optional<std::string> ldtk_project;
  std::optional<std::string> godot_tile_set;
};

// Here and below, `agent` is an agent file or the name of a built-in player.
struct PlaytestConfigSection {
  std::string agent;
  int episodes = 0;
  bool is_enabled = true;
};

struct PlayConfigSection {
  std::optional<std::string> agent;  // nothing when a person plays
  int delay = 0;                     // milliseconds between turns when watching an agent
};

struct TasteConfigSection {
  std::vector<std::string> answer_files;
  std::vector<std::string> rating_files;
  bool has_files = false;  // if so, the user is not asked for answers
  int pairs = 0;
};

struct VaryConfigSection {
  int count = 0;  // for each room
  bool is_far = false;
  std::optional<CellRect> region;  // nothing for the whole room
};

// One entry of train.curriculum: a kind of room, described as a patch to the config.
struct TrainingRoomRecipe {
  std::string name;
  double weight = 1;
  std::string config_patch;  // JSON
  std::string place;         // its file and key, for error messages
  bool is_set_by_user = false;
};

// The agent that training starts from, and the data that it learns from.
struct TrainingDataSources {
  std::optional<std::string> agent;
  std::optional<std::vector<std::string>> room_paths;
  std::optional<std::vector<std::string>> recording_paths;
  std::vector<TrainingRoomRecipe> curriculum;
};

}  // namespace roomsmith
