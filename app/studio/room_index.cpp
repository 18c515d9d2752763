#include "app/studio/room_index.h"

#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include "core/paths.h"
#include "core/stopwatch.h"
#include "input/files.h"

namespace roomsmith::app {
namespace {

namespace fs = std::filesystem;

// A run's own records and the studio's exports are not rooms to work on.
std::vector<fs::path> files_to_index(const StudioFolder& folder, const Config& config) {
  const std::string exports = path_text(folder.root() / StudioFolder::exports_folder / "");
  std::vector<fs::path> files = room_files_in(folder.root(), config);
  std::erase_if(files, [&](const fs::path& file) {
    return file.filename() == checkpoint_file_name || file.filename() == "history.jsonl" ||
           path_text(file).starts_with(exports);
  });
  return files;
}

// The gallery shows a room once. A studio's run writes the liked rooms again, and a command may
// have written each room in several formats.
bool is_repeat(const IndexedRoom& room, const JsonDocument& notes) {
  if (room.file.stem() == room.id && extension_of(room.file) != ".json")
    return fs::exists(fs::path(room.file).replace_extension(".json"));
  return notes.contains(JsonDocument::json_pointer("/origin/included")) &&
         fs::exists(room.file.parent_path().parent_path() / StudioFolder::run_likes_name);
}

InputError no_such_room(const std::string& label) {
  return InputError("{}: the folder has no such room; it may have been moved", label);
}

IndexedRoom summary_of(const RoomOrReadError& file, const JsonDocument& notes) {
  IndexedRoom room;
  room.error = file.error;
  if (!file.room) return room;
  room.id = file.room->id();
  room.kind = file.room->kind_name;
  room.awaits_playtest = file.room->size().area() <= StudioGame::most_tiles_played_unasked;
  for (const JsonDocument& tag : notes.value("tags", JsonDocument())) {
    if (tag.is_string()) room.tags.push_back(tag);
  }
  const JsonDocument::json_pointer score("/playtest/engagement");
  if (notes.contains(score) && notes[score].is_number()) room.engagement = notes[score];
  return room;
}

}  // namespace

std::string IndexedRoom::version() const {
  return id.empty() ? "" : fmt::format("{} {}", id, stamp.time);
}

bool IndexedRoom::has_lasting_label() const {
  return !from_shared_file || extension_of(file) == ".ldtk";
}

RoomIndex::IndexedFile RoomIndex::read_file(const fs::path& file, const StudioGame& game) const {
  IndexedFile contents{FileStamp::of(file), {}};
  if (!folder_.holds(file)) return contents;
  std::vector<RoomOrReadError> read;
  try {
    for_each_room_to_edit(file, game.config(), [&](RoomOrReadError one) {
      if (read.size() == most_rooms)
        throw InputError("{}: is past the limit of {} rooms; split it", one.label, most_rooms);
      read.push_back(std::move(one));
    });
  } catch (const std::runtime_error& error) {
    read = {{path_text(file), std::nullopt, error.what()}};
  }
  for (RoomOrReadError& one : read) {
    const JsonDocument notes = JsonDocument::parse(one.stored);
    IndexedRoom room = summary_of(one, notes);
    room.label = folder_.name_of(one.label);
    room.file = file;
    room.stamp = contents.stamp;
    if (is_repeat(room, notes)) continue;
    if (one.label != path_text(file))
      room.from_shared_file = std::make_shared<RoomOrReadError>(std::move(one));
    contents.rooms.push_back(std::make_shared<const IndexedRoom>(std::move(room)));
  }
  return contents;
}

void RoomIndex::replace_file(const std::string& file, std::optional<IndexedFile> contents) {
  const std::scoped_lock lock(mutex_);
  // The studio may have saved the file again while it was being read.
  if (contents && contents->stamp != FileStamp::of(file)) return;
  const std::vector<SharedIndexedRoom> old = std::move(files_[file].rooms);
  for (const SharedIndexedRoom& room : old) rooms_.erase(room->label);
  files_.erase(file);
  if (!old.empty() || (contents && !contents->rooms.empty())) ++revision_;
  if (!contents) return;
  for (const SharedIndexedRoom& room : contents->rooms) rooms_[room->label] = room;
  files_[file] = std::move(*contents);
}

size_t RoomIndex::refresh(const StudioGame& game, double seconds) {
  constexpr size_t files_a_round = 64;
  const std::scoped_lock refreshing(refreshing_);
  std::map<std::string, FileStamp> known;
  {
    const std::scoped_lock lock(mutex_);
    for (const auto& [file, contents] : files_)
      known.emplace_hint(known.end(), file, contents.stamp);
  }
  std::vector<fs::path> changed;
  for (const fs::path& file : files_to_index(folder_, game.config())) {
    const auto entry = known.extract(path_text(file));
    if (entry.empty() || entry.mapped() != FileStamp::of(file)) changed.push_back(file);
  }
  for (const auto& [gone, stamp] : known) replace_file(gone, std::nullopt);
  const Stopwatch stopwatch;
  for (size_t done = 0; done < changed.size(); done += files_a_round) {
    if (done > 0 && stopwatch.seconds() > seconds) return changed.size() - done;
    const bool is_full = [&] {
      const std::scoped_lock lock(mutex_);
      return rooms_.size() >= most_rooms;
    }();
    tbb::parallel_for(done, std::min(done + files_a_round, changed.size()), [&](size_t i) {
      if (!is_full || find(folder_.name_of(path_text(changed[i]))))
        replace_file(path_text(changed[i]), read_file(changed[i], game));
    });
  }
  return 0;
}

void RoomIndex::reread(const fs::path& file, const StudioGame& game) {
  replace_file(path_text(file),
               fs::exists(file) ? std::optional(read_file(file, game)) : std::nullopt);
}

void RoomIndex::invalidate() {
  const std::scoped_lock lock(refreshing_, mutex_);
  for (auto& [file, contents] : files_) contents.stamp = {};
}

void RoomIndex::measure(const StudioGame& game, double seconds) {
  const std::scoped_lock measuring(measuring_);
  const Stopwatch stopwatch;
  tbb::task_arena one_thread(1);
  for (const SharedIndexedRoom& room : rooms()) {
    if (!room->awaits_playtest) continue;
    if (stopwatch.seconds() > seconds) break;
    auto measured = std::make_shared<IndexedRoom>(*room);
    measured->awaits_playtest = false;
    try {
      const Room played = game.playable(load(room->label, game).room.value_or(Room{}));
      const PlaytestResult result = one_thread.execute([&] {
        return game.players.playtest({&played, 1}, game.config().seed)[0];
      });
      const std::vector<double> values = variable_values(result);
      measured->values.assign(values.begin(), values.end());
      measured->engagement = result.engagement;
    } catch (const InputError& error) {
      measured->error = error.what();
    }
    const std::scoped_lock lock(mutex_);
    const auto entry = rooms_.find(room->label);
    if (entry == rooms_.end() || entry->second != room) continue;
    entry->second = std::move(measured);
    ++revision_;
  }
}

std::vector<SharedIndexedRoom> RoomIndex::rooms() const {
  const std::scoped_lock lock(mutex_);
  std::vector<SharedIndexedRoom> all;
  all.reserve(rooms_.size());
  for (const auto& [label, room] : rooms_) all.push_back(room);
  return all;
}

SharedIndexedRoom RoomIndex::find(const std::string& label) const {
  const std::scoped_lock lock(mutex_);
  const auto entry = rooms_.find(label);
  return entry == rooms_.end() ? nullptr : entry->second;
}

std::vector<SharedIndexedRoom> RoomIndex::all_of(const std::vector<std::string>& labels) const {
  std::vector<SharedIndexedRoom> found;
  found.reserve(labels.size());
  for (const std::string& label : labels) {
    if (!found.emplace_back(find(label))) throw no_such_room(label);
  }
  return found;
}

RoomOrReadError RoomIndex::load(const std::string& label, const StudioGame& game) const {
  const SharedIndexedRoom room = find(label);
  std::optional<RoomOrReadError> read;
  if (room && room->from_shared_file) {
    read = *room->from_shared_file;
  } else if (room && folder_.holds(room->file)) {
    for_each_room_to_edit(room->file, game.config(), [&](RoomOrReadError one) {
      if (one.label == path_text(room->file)) read = std::move(one);
    });
  }
  if (!read) throw no_such_room(label);
  if (!read->room) throw InputError("{}", read->error);
  read->label = label;
  return std::move(*read);
}

}  // namespace roomsmith::app
