#include "app/studio/room_trash.h"

#include "core/paths.h"
#include "input/files.h"
#include "platform/files.h"

namespace roomsmith::app {
namespace {

namespace fs = std::filesystem;

// It lists the deleted files, and says which were liked.
constexpr std::string_view deleted_list_name = ".deleted.json";

fs::path trash_name() { return fs::path(StudioFolder::own_folder) / "trash"; }

// Returns whether each deleted file was liked, by its name.
JsonNode deleted_files_in(const fs::path& bin) {
  const fs::path file = bin / deleted_list_name;
  const JsonNode document = JsonNode::parse(read_text(file), path_text(file));
  document.expect_format(deletion_format);
  return document["liked"];
}

void move_room_file(const fs::path& from, const fs::path& to, bool takes_picture) {
  make_folder(to.parent_path());
  rename_file(from, to);
  const fs::path picture = fs::path(from).replace_extension(".png");
  const fs::path moved_picture = fs::path(to).replace_extension(".png");
  if (takes_picture && fs::exists(picture) && !fs::exists(moved_picture))
    rename_file(picture, moved_picture);
}

}  // namespace

void move_to_trash(const std::vector<std::string>& labels, const StudioFolder& folder,
                   RoomIndex& index, RoomMarks& marks, const StudioGame& game) {
  marks.refresh();
  const std::map<std::string, RoomMark> marked = marks.by_label();
  JsonDocument deletion = document_of(deletion_format);
  const std::vector<SharedIndexedRoom> rooms = index.all_of(labels);
  for (const SharedIndexedRoom& room : rooms) {
    const std::string& label = room->label;
    if (room->from_shared_file)
      throw InputError("{}: shares its file with other rooms; reject it to hide it", label);
    deletion["liked"][label] = marked.contains(label) && marked.at(label) == RoomMark::liked;
  }
  if (rooms.empty()) return;
  const fs::path bin = folder.next_in(trash_name());
  folder.write_document(bin / deleted_list_name, deletion);
  for (const SharedIndexedRoom& room : rooms) {
    const fs::path name = room->file.lexically_relative(folder.root());
    // A picture is surely the room's own only if both are named after its id.
    if (fs::exists(room->file))
      move_room_file(folder.path_of(name), bin / name, name.stem() == room->id);
    index.reread(room->file, game);
  }
  marks.forget_files(labels);
}

size_t rooms_last_deleted(const StudioFolder& folder) {
  const std::optional<fs::path> bin = folder.newest_in(trash_name());
  if (!bin || !fs::exists(*bin / deleted_list_name)) return 0;
  return deleted_files_in(*bin).members().size();
}

void restore_last_deleted(const StudioFolder& folder, RoomIndex& index, RoomMarks& marks,
                          const StudioGame& game) {
  const std::optional<fs::path> bin = folder.newest_in(trash_name());
  if (!bin) return;
  const JsonNode liked_by_name = deleted_files_in(*bin);
  std::vector<std::string> liked;
  for (const fs::path& file : room_files_in(*bin, game.config())) {
    const fs::path name = file.lexically_relative(*bin);
    const fs::path place =
        fs::exists(folder.root() / name)
            ? folder.unused_path(path_text(fs::path(name).replace_extension()) + "-restored-",
                                 name.extension().string())
            : folder.path_of(name);
    move_room_file(file, place, true);
    index.reread(place, game);
    const SharedIndexedRoom room = index.find(folder.name_of(path_text(place)));
    if (room && !room->id.empty() && liked_by_name[path_text(name)].flag_or(false))
      liked.push_back(room->label);
  }
  marks.set(liked, RoomMark::liked, game);
  // Whatever could not be put back is kept, under a name that no longer counts as a deletion.
  fs::remove(*bin / deleted_list_name);
  const auto is_file = [](const fs::directory_entry& entry) { return !entry.is_directory(); };
  if (std::any_of(fs::recursive_directory_iterator(*bin), {}, is_file))
    return rename_file(*bin, folder.unused_path(path_text(trash_name() / "left-"), ""));
  fs::remove_all(*bin);
}

}  // namespace roomsmith::app
