#include "app/studio/room_tags.h"

#include "core/paths.h"
#include "input/files.h"
#include "input/json_node.h"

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
  return !room.from_shared_file && extension_of(room.file) == ".json" &&
         StudioFolder::read_document(room.file).contains("rows");
}

RoomTags::RoomTags(const StudioFolder& folder) : folder_(folder) {
  const std::filesystem::path file = folder.own_path(tag_list_name);
  if (!std::filesystem::exists(file)) return;
  try {
    const JsonNode document = JsonNode::parse(read_text(file), path_text(file));
    document.expect_format(tags_format);
    for (const JsonNode& room : document["rooms"].elements()) {
      TaggedRoom tagged{room["file"].text(), room["id"].text(), {}};
      for (const JsonNode& tag : room["tags"].elements()) tagged.tags.push_back(tag.text());
      places_by_label_[tagged.label] = places_by_id_[tagged.id] = listed_.size();
      listed_.push_back(std::move(tagged));
    }
  } catch (const InputError& error) {
    problem_ = error.what();
  }
}

FileStamp RoomTags::stamp(const StudioFolder& folder) {
  return FileStamp::of(folder.own_path(tag_list_name));
}

std::optional<size_t> RoomTags::place_of(const IndexedRoom& room) const {
  if (room.has_lasting_label() && places_by_label_.contains(room.label))
    return places_by_label_.at(room.label);
  const bool holds_its_tags = !room.from_shared_file && extension_of(room.file) == ".json";
  if (holds_its_tags || !places_by_id_.contains(room.id)) return std::nullopt;
  const size_t place = places_by_id_.at(room.id);
  // If that file is still there, this room is only a copy of it.
  std::error_code unknown;
  if (std::filesystem::exists(folder_.root() / listed_[place].label, unknown)) return std::nullopt;
  return place;
}

std::vector<std::string> RoomTags::of(const IndexedRoom& room) const {
  const std::optional<size_t> place = place_of(room);
  return place ? listed_[*place].tags : room.tags;
}

void RoomTags::save() const {
  JsonDocument document = document_of(tags_format);
  for (const auto& [label, id, tags] : listed_)
    document["rooms"].push_back({{"file", label}, {"id", id}, {"tags", JsonDocument(tags)}});
  folder_.write_document(folder_.own_path(tag_list_name), document);
}

void RoomTags::set(const std::vector<SharedIndexedRoom>& rooms, const std::string& tag,
                   bool is_added) {
  bool is_list_changed = false;
  for (const SharedIndexedRoom& room : rooms) {
    const std::vector<std::string> tags = of(*room);
    if ((std::ranges::count(tags, tag) > 0) == is_added) continue;
    if (is_json_room(*room)) {
      set_in_file(*room, tag, is_added);
      continue;
    }
    if (!problem_.empty()) throw InputError("{}", problem_);
    const size_t place = place_of(*room).value_or(listed_.size());
    if (place == listed_.size()) listed_.emplace_back();
    listed_[place] = {room->label, room->id,
                      with_tag(tags, tag, is_added).get<std::vector<std::string>>()};
    is_list_changed = true;
  }
  if (is_list_changed) save();
}

void RoomTags::set_in_file(const IndexedRoom& room, const std::string& tag, bool is_added) const {
  JsonDocument document = StudioFolder::read_document(room.file);
  document["tags"] = with_tag(document["tags"], tag, is_added);
  folder_.write_document(folder_.file_to_change(room.file), document);
}

}  // namespace roomsmith::app
