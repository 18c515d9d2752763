#pragma once

#include "app/studio/room_marks.h"

namespace roomsmith::app {

struct SavedRoom {
  std::string label;
  std::string note = {};  // says why it went to another file than the one that it came from
};

// Writes drawings to the folder, and never over a version that the designer has not seen. The
// caller must let only one thread at a time use this.
class RoomSaver {
 public:
  RoomSaver(const StudioFolder& folder, RoomIndex& index, RoomMarks& marks)
      : folder_(folder), index_(index), marks_(marks) {}

  // `notes` are its tags and origin, as JSON. Returns its label.
  std::string save_new(const Room& room, const std::string& notes, const StudioGame& game);
  // `seen` has the rows of the versions that the drawing came from. If the file now holds another,
  // or is of a format that would lose something, the drawing goes to a new file beside it.
  SavedRoom save(const std::string& label, const std::vector<std::vector<std::string>>& seen,
                 const Room& room, const std::string& notes, const StudioGame& game);
  // Gives the room's file another name in its folder, and returns its new label.
  std::string rename(const std::string& label, const std::string& name, const StudioGame& game);

 private:
  std::string save_numbered(const std::string& prefix, const Room& room, const std::string& notes,
                            const StudioGame& game);
  bool save_in_place(const IndexedRoom& entry, const Room& before, const Room& room,
                     const StudioGame& game);
  void keep_original(const std::filesystem::path& file, const Room& before);

  const StudioFolder& folder_;
  RoomIndex& index_;
  RoomMarks& marks_;
  std::map<std::filesystem::path, FileStamp> written_;  // each file as this studio last left it
};

}  // namespace roomsmith::app
