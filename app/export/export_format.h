#pragma once

#include <map>

#include "app/job.h"
#include "input/config/config.h"
#include "output/editors/atlas.h"
#include "output/files/output_folder.h"
#include "output/rooms/room_json.h"

namespace roomsmith::app {

// All the rooms of one export, for formats whose files share a tile set.
struct LevelsToExport {
  std::string name;  // of the project or world that holds the levels
  std::span<const EditorLevel> levels;
  const TileAtlas& atlas;
  OutputFolder& folder;
};

// Maps the name of each file in the folder to its text.
using FileTexts = std::map<std::string, std::string>;

// A format that export.formats can name. A simple format overrides only `write_room`.
class ExportFormatWriter {
 public:
  virtual ~ExportFormatWriter() = default;

  // Writes one room as soon as it arrives. Any thread may call it. `name` has no extension.
  virtual void write_room(OutputFolder& /*folder*/, const std::string& /*name*/,
                          const Room& /*room*/, const RoomMetadata& /*metadata*/) const {}

  // For a format that puts all the rooms in one file. The rooms are gathered in order, and the file
  // is written at the end.
  virtual void gather_rooms(std::span<const Room> /*rooms*/,
                            std::span<const RoomMetadata> /*metadata*/) {}
  virtual void write_gathered(OutputFolder& /*folder*/, const std::string& /*name*/) const {}

  // Returns true for a level editor's format, which takes all the rooms together at the end.
  virtual bool takes_level_set() const { return false; }
  // Returns the level set's files without writing them. This is called for every format before any
  // of them is written, so that an error leaves nothing half done.
  virtual FileTexts files_of(const LevelsToExport& /*set*/) const { return {}; }
  // Returns what the user should know about the files, such as a broken reference.
  virtual std::vector<std::string> warnings_about(const LevelsToExport& /*set*/) const {
    return {};
  }
  // Writes files directly, for a format whose files are too large to hold in memory together.
  virtual void stream_files(const LevelsToExport& /*set*/, const Job& /*job*/) const {}
  // Returns whether the format's files need the picture of our tile set beside them.
  virtual bool needs_atlas() const { return false; }
  // Returns whether the format reads this section of the config.
  virtual bool reads_section(std::string_view /*section*/) const { return false; }
};

std::span<const std::string_view> export_format_names();

// Makes a format, and reads any files that the config names for it, such as a tile set. The config
// must outlive the format.
std::unique_ptr<ExportFormatWriter> make_export_format(std::string_view name, const Config& config);

}  // namespace roomsmith::app
