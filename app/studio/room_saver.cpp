#include "app/studio/room_saver.h"

#include "app/studio/room_tags.h"
#include "core/paths.h"
#include "core/text/utf8.h"
#include "input/files.h"
#include "platform/files.h"

namespace roomsmith::app {
namespace {

namespace fs = std::filesystem;

bool is_read_only(const fs::path& file) {
  return (fs::status(file).permissions() & fs::perms::owner_write) == fs::perms::none;
}

void add_if_missing(JsonDocument& object, const std::string& key, const JsonDocument& value) {
  if (!object.contains(key)) object[key] = value;
}

// A door or an entity that stays where it was keeps the keys that the designer gave it.
JsonDocument with_added_keys(JsonDocument drawn, const JsonDocument& stored) {
  const auto identity = [](const JsonDocument& thing) {
    return one_line({thing.value("x", JsonDocument()), thing.value("y", JsonDocument()),
                     thing.value("name", JsonDocument())});
  };
  std::map<std::string, const JsonDocument*> before;
  for (const JsonDocument& thing : stored) {
    if (thing.is_object()) before[identity(thing)] = &thing;
  }
  for (JsonDocument& thing : drawn) {
    const auto found = before.find(identity(thing));
    if (found == before.end()) continue;
    for (const auto& [key, value] : found->second->items()) add_if_missing(thing, key, value);
  }
  return drawn;
}

// Only the rows and what follows from them change. All else stays as the file has it now.
std::string redrawn_json(JsonDocument document, const JsonDocument& drawn) {
  for (const auto& [key, value] : drawn.items()) {
    if (key == "id" || key == "rows" || key == "width" || key == "height") {
      document[key] = value;
    } else if (key == "doors" || key == "entities") {
      document[key] = with_added_keys(value, document[key]);
    } else if (key == "legend" || key == "resources") {
      for (const auto& [name, entry] : value.items()) add_if_missing(document[key], name, entry);
    } else if (key != "tags" && key != "origin") {
      add_if_missing(document, key, value);
    }
  }
  document.erase("playtest");
  return pretty_json(document);
}

// Returns nothing unless the text is the room's rows, with at most blank lines around them.
std::optional<std::string> redrawn_text(std::string text, const Room& before, const Room& room) {
  const std::string line_end = text.find('\r') == std::string::npos ? "\n" : "\r\n";
  const std::string rows = join(before.rows(), line_end);
  const size_t start = text.find(rows);
  if (start == std::string::npos ||
      std::string(text).erase(start, rows.size()).find_first_not_of(" \t\r\n") != std::string::npos)
    return std::nullopt;
  return text.replace(start, rows.size(), join(room.rows(), line_end));
}

}  // namespace

std::string RoomSaver::save_numbered(const std::string& prefix, const Room& room,
                                     const std::string& notes, const StudioGame& game) {
  // A marked file may be gone, and a new room under its name would get its mark.
  std::set<std::string> marked;
  for (const auto& [label, mark] : marks_.by_label()) marked.insert(label);
  const fs::path file = folder_.unused_path(prefix, ".json", marked);
  folder_.write_document(file, game.room_document(room, notes));
  written_[file] = FileStamp::of(file);
  index_.reread(file, game);
  return folder_.name_of(path_text(file));
}

std::string RoomSaver::save_new(const Room& room, const std::string& notes,
                                const StudioGame& game) {
  return save_numbered(fmt::format("{}/room-", StudioFolder::drawn_folder), room, notes, game);
}

// Backs up a file that the studio did not write. A run's picture of the room would be out of date,
// so it moves to the backup too.
void RoomSaver::keep_original(const fs::path& file, const Room& before) {
  if (written_[file] == FileStamp::of(file)) return;
  const fs::path picture = fs::path(file).replace_extension(".png");
  const bool has_picture = file.stem() == before.id() && fs::exists(picture);
  folder_.keep_old(has_picture ? std::vector{file, picture} : std::vector{file});
  if (has_picture) fs::remove(picture);
  written_[file] = FileStamp::of(file);
}

bool RoomSaver::save_in_place(const IndexedRoom& entry, const Room& before, const Room& room,
                              const StudioGame& game) {
  if (entry.from_shared_file || is_read_only(entry.file)) return false;
  const fs::path file = folder_.file_to_change(entry.file);
  const std::optional<std::string> text =
      is_json_room(entry)
          ? redrawn_json(StudioFolder::read_document(file), game.room_document(room, "{}"))
          : redrawn_text(read_text(file), before, room);
  if (!text) return false;
  keep_original(file, before);
  write_file(file, *text, true);
  written_[file] = FileStamp::of(file);
  index_.reread(entry.file, game);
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
  if (is_seen && save_in_place(*entry, *before, room, game)) return {label};

  JsonDocument tagged = JsonDocument::parse(notes);
  tagged["tags"] = RoomTags(folder_).of(*entry);
  const std::string stem =
      path_text(fs::path(entry->file).replace_extension().lexically_relative(folder_.root()));
  const std::string saved = save_numbered(stem + "-edit-", room, one_line(tagged), game);
  if (is_seen) marks_.move_like(label, saved, game);
  const char* why = !is_seen                    ? "was changed in another tab or program"
                    : is_read_only(entry->file) ? "is read-only"
                                                : "holds more than this room's tiles";
  return {saved,
          fmt::format("{} {}, so it stays as it is. Your drawing is now {}.", label, why, saved)};
}

std::string RoomSaver::rename(const std::string& label, const std::string& name,
                              const StudioGame& game) {
  constexpr size_t longest_name = 100;
  constexpr std::string_view forbidden = R"(/\:*?"<>|)";
  if (name.empty() || name.size() > longest_name || name.starts_with('.') ||
      name.find_first_of(forbidden) != std::string::npos || printable(name) != name)
    throw InputError("A name has 1 to {} letters, no dot at its start, and none of {}",
                     longest_name, forbidden);
  if (is_device_name(name))
    throw InputError("Windows allows no file to be named {}; choose another name", name);
  const SharedIndexedRoom room = index_.all_of({label})[0];
  if (room->from_shared_file)
    throw InputError("{}: shares its file with other rooms; duplicate it first", label);
  const fs::path from = folder_.path_of(room->file.lexically_relative(folder_.root()));
  const fs::path to = from.parent_path() / (name + from.extension().string());
  if (fs::exists(fs::symlink_status(to)))
    throw InputError("{}: exists; choose another name", folder_.name_of(path_text(to)));
  rename_file(from, to);
  for (const fs::path& file : {from, to}) index_.reread(file, game);
  std::string renamed = folder_.name_of(path_text(to));
  marks_.move_like(label, renamed, game);
  return renamed;
}

}  // namespace roomsmith::app
