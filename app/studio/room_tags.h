#pragma once

#include "app/studio/room_index.h"

namespace roomsmith::app {

// Whether the room's file is a JSON room, and so can be changed without losing any of it.
bool is_json_room(const IndexedRoom& room);

// A JSON room keeps its tags in its own file. The studio leaves other files as they are, and keeps
// their tags in a list of its own. That has each room's id too, so the tags follow a room that
// moves.
class RoomTags {
 public:
  explicit RoomTags(const StudioFolder& folder);

  static FileStamp stamp(const StudioFolder& folder);
  // Says why the list cannot be read. It then counts as empty, and cannot be changed.
  const std::string& problem() const { return problem_; }
  std::vector<std::string> of(const IndexedRoom& room) const;
  void set(const std::vector<SharedIndexedRoom>& rooms, const std::string& tag, bool is_added);

 private:
  struct TaggedRoom {
    std::string label;
    std::string id;
    std::vector<std::string> tags;
  };
  std::optional<size_t> place_of(const IndexedRoom& room) const;
  void set_in_file(const IndexedRoom& room, const std::string& tag, bool is_added) const;
  void save() const;

  const StudioFolder& folder_;
  std::vector<TaggedRoom> listed_;
  std::map<std::string, size_t> places_by_label_;
  std::map<std::string, size_t> places_by_id_;
  std::string problem_;
};

}  // namespace roomsmith::app
