#pragma once

#include "app/export/export.h"
#include "app/export/room_exporter.h"
#include "output/pictures/sheet.h"

namespace roomsmith::app {

// Writes rooms that were just made, to a stream or to a folder. A folder gets a sheet too.
class NewRoomWriter {
 public:
  // The config and the destination must outlive the writer.
  NewRoomWriter(const Config& config, const RoomFolderOrStream& destination, Job& job);

  void take(const std::vector<RoomAndOrigin>& made);
  void finish(const Job& job);

 private:
  const Config& config_;
  const RoomFolderOrStream& destination_;
  std::optional<OutputFolder> folder_;
  std::optional<RoomExporter> exporter_;
  std::vector<SheetEntry> sheet_;
};

}  // namespace roomsmith::app
