#pragma once

#include "app/export/export_format.h"

namespace roomsmith::app {

// Writes rooms into a folder in several formats.
class RoomExporter {
 public:
  // Throws when a flag was given for a format that is not among these.
  RoomExporter(const Config& config, const std::vector<std::string>& formats);

  // Writes the rooms to files named by their ids, or by the names in `metadata`, which must differ.
  // `prefix` is a subfolder with its slash, or empty.
  void write(OutputFolder& folder, const std::vector<Room>& rooms,
             const std::vector<RoomMetadata>& metadata, const std::string& prefix = "");
  // Adds a room that only the level editors' formats will write.
  void add_level(EditorLevel level);
  // Call this if the maps of earlier exports stay in the folder. A tile set that they need is then
  // never replaced by a different one.
  void leave_earlier_maps_whole() { leaves_earlier_maps_ = true; }
  // Writes the formats that need all the rooms at once. `name` names their project or world.
  void finish(OutputFolder& folder, const std::string& name, const Job& job) const;

 private:
  void refuse_unused_flags() const;
  bool would_leave_other_maps(const OutputFolder& folder, const std::string& name) const;

  const Config& config_;
  std::vector<std::unique_ptr<ExportFormatWriter>> formats_;
  std::vector<std::string> format_names_;
  bool leaves_earlier_maps_ = false;
  bool gathers_levels_ = false;
  std::vector<EditorLevel> levels_;
  std::map<uint64_t, int> times_written_;  // by the hash of a room
};

}  // namespace roomsmith::app
