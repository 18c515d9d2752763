// The requests that the studio's page can make. Each takes and gives JSON, which
// studio/web/types.d.ts describes. Any thread may make any request.
#pragma once

#include "app/studio/background_run.h"
#include "app/studio/room_saver.h"
#include "app/studio/studio_config.h"

namespace roomsmith::app {

// All that a studio holds between requests. It only caches what the folder's files say.
struct StudioParts {
  StudioParts(const std::string& path, const Project& project)
      : folder(path), config(folder, project) {}

  StudioFolder folder;
  StudioConfig config;
  RoomIndex index{folder};
  BackgroundRun run{folder};
  std::mutex fitting;
  std::mutex exporting;

  std::mutex writing;  // guards the rest, and each change to a room's file
  RoomMarks marks{folder, index};
  RoomSaver saver{folder, index, marks};
  std::string indexed_rules;
  int indexed_config = -1;
};

using PageRequests =
    std::map<std::string, JsonDocument (*)(StudioParts&, const JsonNode&), std::less<>>;

PageRequests browse_requests();
PageRequests draw_requests();
PageRequests review_requests();
PageRequests play_requests();
PageRequests tune_requests();
PageRequests run_requests();
PageRequests export_requests();

// Brings the config and the index up to date. Returns how many files are still unread.
size_t refresh_studio(StudioParts& studio, double seconds);

std::vector<std::string> texts_in(const JsonNode& list);
// Returns the position of the node's text among the names. Throws if it is none of them.
size_t choice_in(const JsonNode& node, std::span<const std::string_view> names);
// Returns the size, the rows and the picture of a room.
JsonDocument picture_document(const Room& room);

}  // namespace roomsmith::app
