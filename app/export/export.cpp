#include "app/export/export.h"

#include "app/export/room_exporter.h"
#include "app/rooms/room_chunks.h"

namespace roomsmith::app {

ExportJobTotals export_rooms(const Project& project, const std::vector<std::string>& paths,
                             const RoomFolderOrStream& destination, Job& job) {
  const Config& config = project.config();
  for (const char* key : {"export.overlay", "export.scale"}) {
    if (config.is_set_by_flag(key) && std::ranges::count(config.exports.formats, "png") == 0)
      job.warn({fmt::format("{} only changes pictures; add --format png", key)});
  }
  // The folder is opened only once a room is read, so that bad input leaves no empty folder.
  std::optional<OutputFolder> folder;
  std::optional<RoomExporter> exporter;
  ExportJobTotals outcome;
  const auto write = [&](const std::vector<Room>& rooms,
                         const std::vector<RoomOrReadError>& files) {
    std::vector<RoomMetadata> metadata;
    metadata.reserve(files.size());
    for (const RoomOrReadError& file : files)
      metadata.push_back({.stored = file.stored, .label = file.label});
    outcome.written += std::ssize(rooms);
    if (destination.take_json_line) {
      for (size_t i = 0; i < rooms.size(); ++i)
        destination.take_json_line(room_json_line(rooms[i], metadata[i]));
      return;
    }
    if (!folder) {
      exporter.emplace(config, config.exports.formats);
      exporter->leave_earlier_maps_whole();
      folder.emplace(destination.folder.path, destination.folder.force, job.guard());
    }
    exporter->write(*folder, rooms, metadata);
  };
  outcome.unreadable = for_each_readable_chunk(paths, config, job, write);
  if (folder) exporter->finish(*folder, "rooms", job);
  return outcome;
}

}  // namespace roomsmith::app
