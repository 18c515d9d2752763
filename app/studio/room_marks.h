#pragma once

#include "app/studio/room_index.h"

namespace roomsmith::app {

enum class RoomMark : uint8_t { liked, rejected, none };
constexpr std::array<std::string_view, 3> room_mark_names{"liked", "rejected", "none"};

// The designer's likes and rejections. Each is a file of whole JSON rooms, one on a line, so that
// any command can read it, and so that a mark outlives the room's own file. A line also says which
// file its room is from. The caller must let only one thread at a time use this.
class RoomMarks {
 public:
  RoomMarks(const StudioFolder& folder, const RoomIndex& index) : folder_(folder), index_(index) {}

  // Reads the lists if they have changed. Throws if one is damaged.
  void refresh();
  // Lets each mark follow its room, if that was edited, renamed or moved.
  void follow_rooms(const StudioGame& game);
  int revision() const { return revision_; }

  std::map<std::string, RoomMark> by_label() const;
  void set(const std::vector<std::string>& labels, RoomMark mark, const StudioGame& game);
  // Does nothing if the first room is not liked.
  void move_like(const std::string& from, const std::string& to, const StudioGame& game);
  // A rejection stays in force without its file. A like is dropped.
  void forget_files(const std::vector<std::string>& labels);

  // Returns the JSON of the liked rooms whose files are gone.
  std::vector<std::string> lost_likes() const;
  void drop_lost_likes();
  // Returns the lines of the rooms that this game can read. Lost likes are left out.
  std::vector<std::string> lines_of(RoomMark mark, const StudioGame& game) const;

 private:
  struct MarkedRoom {
    std::string label;
    std::string id;
    std::string line;
  };
  using MarkedRooms = std::vector<MarkedRoom>;

  MarkedRoom marked(const std::string& label, const StudioGame& game) const;
  std::filesystem::path path_of(size_t list) const;
  void save(size_t list, MarkedRooms rooms);

  const StudioFolder& folder_;
  const RoomIndex& index_;
  std::array<MarkedRooms, 2> lists_;  // by RoomMark
  std::array<FileStamp, 2> stamps_;
  int revision_ = 0;
};

}  // namespace roomsmith::app
