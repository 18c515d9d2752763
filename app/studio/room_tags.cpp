#include "app/studio/room_tags.h"

#include "input/files.h"

namespace roomsmith::app {
namespace {

constexpr std::string_view tag_list_name = "tags.json";

JsonDocument with_tag(const JsonDocument& tags, const std::string& tag, bool is_added) {
  JsonDocument changed = JsonDocument::array();
  for (const JsonDocument& other : tags) {
    if (other != tag) changed.push_back(other);
  }
  if (is_added) changed.push_back(tag);
  return changed;
}

}  // namespace

bool is_json_room(const IndexedRoom& room) {
  return !room.held && extension_of(room.file) == ".json" &&
         StudioFolder::read_document(room.file).contains("rows");
}

RoomTags::RoomTags(const StudioFolder& folder) : folder_(folder), listed_(JsonDocument::object()) {
  const std::filesystem::path file = folder.own_path(tag_list_name);
  if (std::filesystem::exists(file)) listed_ = StudioFolder::read_document(file);
}

FileStamp RoomTags::stamp(const StudioFolder& folder) {
  return FileStamp::of(folder.own_path(tag_list_name));
}

std::vector<std::string> RoomTags::of(const IndexedRoom& room) const {
  if (!listed_.contains(room.label)) return room.tags;
  std::vector<std::string> tags;
  for (const JsonDocument& tag : listed_[room.label]) {
    if (tag.is_string()) tags.push_back(tag);
  }
  return tags;
}

void RoomTags::set(const IndexedRoom& room, const std::string& tag, bool is_added) {
  const std::vector<std::string> tags = of(room);
  if ((std::ranges::count(tags, tag) > 0) == is_added) return;
  if (!is_json_room(room)) {
    listed_[room.label] = with_tag(tags, tag, is_added);
    return folder_.write_document(folder_.own_path(tag_list_name), listed_);
  }
  JsonDocument document = StudioFolder::read_document(room.file);
  document["tags"] = with_tag(document["tags"], tag, is_added);
  folder_.write_document(folder_.path_of(room.file.lexically_relative(folder_.root())), document);
}

}  // namespace roomsmith::app
