#include "app/rooms/room_chunks.h"

#include <set>

namespace roomsmith::app {

void for_each_chunk(const std::vector<std::string>& paths, const Config& config, const Job& job,
                    const std::function<void(std::vector<RoomOrReadError>&)>& visit) {
  constexpr size_t chunk_size = 512;
  std::vector<RoomOrReadError> chunk;
  std::set<std::string> notes;
  int64_t done = 0;
  const auto flush = [&] {
    done += std::ssize(chunk);
    visit(chunk);
    chunk.clear();
    job.report({done});
  };
  for_each_room(paths, config, [&](RoomOrReadError file) {
    if (!file.note.empty() && notes.insert(file.note).second)
      job.note(file.label + ": " + file.note);
    chunk.push_back(std::move(file));
    if (chunk.size() == chunk_size) flush();
  });
  if (!chunk.empty()) flush();
}

int for_each_readable_chunk(const std::vector<std::string>& paths, const Config& config,
                            const Job& job,
                            const std::function<void(const std::vector<Room>&,
                                                     const std::vector<RoomOrReadError>&)>& visit) {
  int unreadable = 0;
  for_each_chunk(paths, config, job, [&](std::vector<RoomOrReadError>& files) {
    std::vector<Room> rooms;
    for (const RoomOrReadError& file : files) {
      if (file.room) {
        rooms.push_back(*file.room);
      } else {
        job.note_unreadable(file.error);
      }
    }
    unreadable += static_cast<int>(
        std::erase_if(files, [](const RoomOrReadError& file) { return !file.room; }));
    if (!rooms.empty()) visit(rooms, files);
  });
  return unreadable;
}

}  // namespace roomsmith::app
