#include "app/studio/room_saver.h"

#include "app/studio/room_tags.h"
#include "input/files.h"
#include "output/rooms/room_json.h"
#include "platform/files.h"

namespace roomsmith::app {
namespace {

namespace fs = std::filesystem;

// A stored playtest is of the room as it was.
JsonDocument edited_document(const Room& room, const std::string& notes) {
  JsonDocument document = JsonDocument::parse(room_json_line(room, {notes}));
  document.erase("playtest");
  if (document["origin"].is_object()) document["origin"].erase("included");
  return document;
}

}  // namespace

std::string RoomSaver::save_as(const fs::path& file, const Room& room, const std::string& notes,
                               const StudioGame& game) {
  folder_.write_document(file, edited_document(room, notes));
  saved_ids_[file] = room.id();
  index_.reread(file, game);
  return folder_.name_of(file.string());
}

std::string RoomSaver::save_new(const Room& room, const std::string& notes,
                                const StudioGame& game) {
  return save_as(folder_.unused_path(fmt::format("{}/room-", StudioFolder::drawn_folder), ".json"),
                 room, notes, game);
}

// The picture that a run wrote beside the room would no longer be true, so it goes along.
void RoomSaver::keep_original(const fs::path& file, const Room& before) {
  if (saved_ids_[file] == before.id()) return;
  const fs::path picture = fs::path(file).replace_extension(".png");
  const bool has_picture = file.stem() == before.id() && fs::exists(picture);
  folder_.keep_old(has_picture ? std::vector{file, picture} : std::vector{file});
  if (has_picture) fs::remove(picture);
  saved_ids_[file] = before.id();
}

bool RoomSaver::save_in_place(const IndexedRoom& entry, const Room& before, const Room& room) {
  if (entry.held) return false;
  const fs::path file = folder_.path_of(entry.file.lexically_relative(folder_.root()));
  if (is_json_room(entry)) {
    // Every key that is not about the tiles stays as the file has it.
    JsonDocument document = StudioFolder::read_document(file);
    const JsonDocument drawn = edited_document(room, "{}");
    for (const auto& [key, value] : drawn.items()) {
      if (key != "tags" && key != "origin") document[key] = value;
    }
    document.erase("playtest");
    keep_original(file, before);
    folder_.write_document(file, document);
    return true;
  }
  const std::string text = read_text(file);
  const std::string line_end = text.find('\r') == std::string::npos ? "\n" : "\r\n";
  const std::string rows = join(before.rows(), line_end);
  if (text != rows && text != rows + line_end) return false;
  keep_original(file, before);
  write_file(file, join(room.rows(), line_end) + line_end, true);
  return true;
}

SavedRoom RoomSaver::save(const std::string& label,
                          const std::vector<std::vector<std::string>>& seen, const Room& room,
                          const std::string& notes, const StudioGame& game) {
  const SharedIndexedRoom entry = index_.find(label);
  std::optional<Room> before;
  try {
    before = index_.load(label, game).room;
  } catch (const InputError&) {
    // A file that is gone or unreadable counts as changed.
    before.reset();
  }
  if (!entry || !fs::exists(entry->file)) {
    const std::string saved = save_new(room, notes, game);
    return {saved, fmt::format("{} is gone, so your drawing is now {}.", label, saved)};
  }
  if (before && before->id() == room.id()) return {label};
  const bool is_seen = before && std::ranges::count(seen, before->rows()) > 0;
  if (is_seen && save_in_place(*entry, *before, room)) {
    saved_ids_[entry->file] = room.id();
    index_.reread(entry->file, game);
    return {label};
  }
  const std::string stem =
      fs::path(entry->file).replace_extension().lexically_relative(folder_.root()).string();
  const std::string saved =
      save_as(folder_.unused_path(stem + "-edit-", ".json"), room, notes, game);
  return {saved, fmt::format("{} {}, so it stays as it is. Your drawing is now {}.", label,
                             is_seen ? "holds more than this room's tiles"
                                     : "was changed in another tab or program",
                             saved)};
}

}  // namespace roomsmith::app
