#include "app/rooms/new_room_writer.h"

#include <tbb/parallel_for.h>

#include "app/loading.h"
#include "app/rooms/sheets.h"

namespace roomsmith::app {

NewRoomWriter::NewRoomWriter(const Config& config, const RoomFolderOrStream& destination, Job& job)
    : config_(config), destination_(destination) {
  if (destination.take_json_line) return;
  folder_.emplace(destination.folder.path, destination.folder.force, job.guard(),
                  std::vector<std::string>{"sheet.png"});
  exporter_.emplace(config, config.exports.formats);
}

void NewRoomWriter::take(const std::vector<RoomAndOrigin>& made) {
  constexpr size_t rooms_on_sheet = 100;
  std::vector<Room> rooms;
  std::vector<RoomMetadata> metadata;
  for (const auto& [room, origin] : made) {
    rooms.push_back(room);
    metadata.emplace_back(metadata_for_new_rooms(config_)).origin = &origin;
    if (sheet_.size() < rooms_on_sheet) sheet_.push_back({room, std::nullopt});
  }
  if (folder_ && exporter_) return exporter_->write(*folder_, rooms, metadata);
  std::vector<std::string> lines(rooms.size());
  tbb::parallel_for(size_t{0}, rooms.size(),
                    [&](size_t i) { lines[i] = room_json_line(rooms[i], metadata[i]); });
  for (const std::string& line : lines) destination_.take_json_line(line);
}

void NewRoomWriter::finish(const Job& job) {
  if (!folder_ || !exporter_ || sheet_.empty()) return;
  exporter_->finish(*folder_, "rooms", job);
  folder_->write("sheet.png", sheet_png(with_proved_routes(sheet_), abouts_of(config_)));
  folder_->remove_stale();
}

}  // namespace roomsmith::app
