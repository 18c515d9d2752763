#include "app/curation/vary.h"

#include "app/curation/variations.h"
#include "app/rooms/new_room_writer.h"
#include "app/rooms/room_chunks.h"
#include "core/progress.h"
#include "input/rooms/room_origin.h"

namespace roomsmith::app {

VaryJobTotals vary_rooms(const Project& project, const std::vector<std::string>& paths,
                         const RoomFolderOrStream& destination, Job& job) {
  const Config& config = project.config();
  const KindGenerators generators(config, &job);
  // The folder is opened only once a room is read, so that bad input leaves no empty folder.
  std::optional<NewRoomWriter> writer;
  std::set<uint64_t> made;
  std::vector<std::string> shortfalls;
  VaryJobTotals totals;
  const auto vary = [&](const std::vector<Room>& rooms, const std::vector<RoomOrReadError>& files) {
    for (const Room& room : rooms) made.insert(room.hash());
    ProgressStage stage("rooms", std::ssize(rooms), StageExtent::in_turn);
    for (size_t i = 0; i < rooms.size(); ++i, stage.advance()) {
      const std::string& kind = rooms[i].kind_name;
      if (config.of_kind(kind).kind_name != kind && !kind.empty())
        job.note_once(
            "The config lacks the kinds of these rooms, so new parts may not suit them; "
            "add the config that made them");
      const RoomVariations variations =
          make_variations({rooms[i], stored_origin(files[i].stored)}, files[i].label, config.vary,
                          config.seed, generators, made, [&] { job.report({totals.made}); });
      if (!writer) writer.emplace(config, destination, job);
      writer->take(variations.rooms);
      totals.made += std::ssize(variations.rooms);
      if (!variations.shortfall.empty()) shortfalls.push_back(variations.shortfall);
    }
  };
  totals.unreadable = for_each_readable_chunk(paths, config, job, vary);
  if (writer) writer->finish(job);
  totals.shortfall = join(shortfalls, "\n");
  return totals;
}

}  // namespace roomsmith::app
