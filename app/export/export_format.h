#pragma once

#include <map>

#include "app/job.h"
#include "input/config/config.h"
#include "output/editors/atlas.h"
#include "output/files/output_folder.h"
#include "output/rooms/room_json.h"

namespace roomsmith::app {

// All the rooms of one export, for formats whose files share a tile set.
struct LevelSet {
  std::string name;  // of a project or world that holds them
  std::span<const EditorLevel> levels;
  const TileAtlas& atlas;
  OutputFolder& folder;
};

// The text of files, by their names in the folder.
using FileTexts = std::map<std::string, std::string>;

// One entry of export.formats. A simple format overrides `write_room` alone.
class ExportFormat {
 public:
  virtual ~ExportFormat() = default;

  // For each room as it comes, from any thread. `name` has no extension.
  virtual void write_room(OutputFolder& /*folder*/, const std::string& /*name*/,
                          const Room& /*room*/, const RoomMetadata& /*metadata*/) const {}

  // A format of a level editor takes all the rooms together, once they have come.
  virtual bool takes_level_set() const { return false; }
  // Every format makes these before any file is written, so that an error leaves nothing half done.
  virtual FileTexts files_of(const LevelSet& /*set*/) const { return {}; }
  // For files that are too large to be held together.
  virtual void stream_files(const LevelSet& /*set*/, const Job& /*job*/) const {}
  // Whether its files need the picture of our tile set beside them.
  virtual bool needs_atlas() const { return false; }
  // Whether it reads this section of the config.
  virtual bool reads_section(std::string_view /*section*/) const { return false; }
};

std::span<const std::string_view> export_format_names();

// It reads what the config names for it, such as a tile set. The config must outlive it.
std::unique_ptr<ExportFormat> make_export_format(std::string_view name, const Config& config);

}  // namespace roomsmith::app
