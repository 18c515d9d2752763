#pragma once

#include <mutex>

#include "app/studio/studio_folder.h"
#include "app/studio/studio_game.h"

namespace roomsmith::app {

// What the gallery needs to know of a room.
struct IndexedRoom {
  std::string label;  // its file within the folder, and its place if the file holds several
  std::filesystem::path file;
  FileStamp stamp;
  std::string id;  // empty if it is unreadable
  std::string error;
  std::string kind;
  std::vector<std::string> tags;
  std::optional<double> engagement;  // as it was stored, until the room is measured
  std::vector<float> values = {};    // of its kind's variables, once it is measured
  bool awaits_playtest = false;
  // The room itself, if its file holds several rooms. Such a file is too large to read again for
  // each of them.
  std::shared_ptr<const RoomOrReadError> from_shared_file = nullptr;

  // Changes whenever the file does. It is empty if the room is unreadable.
  std::string version() const;
  // Whether the label still means this room after its file is edited. A file's name or an LDtk
  // level's name does. A line number or a place in a sheet may then mean another room.
  bool has_lasting_label() const;
};

using SharedIndexedRoom = std::shared_ptr<const IndexedRoom>;

// A cache of the rooms in a folder, which follows the files as they change. The page names rooms
// only by their labels here, so it can name no other file. Any thread may call any function.
class RoomIndex {
 public:
  static constexpr size_t most_rooms = 20'000;

  explicit RoomIndex(const StudioFolder& folder) : folder_(folder) {}

  // Reads the files that are new or changed, for about this long. Returns how many are left.
  size_t refresh(const StudioGame& game, double seconds);
  // Reads one file at once, after the studio has written or removed it.
  void reread(const std::filesystem::path& file, const StudioGame& game);
  // Makes every file count as changed, as when the rules have.
  void invalidate();
  // Playtests rooms for about this long, on the caller's thread alone.
  void measure(const StudioGame& game, double seconds);

  int revision() const { return revision_; }
  std::vector<SharedIndexedRoom> rooms() const;
  // Returns null if there is no such room.
  SharedIndexedRoom find(const std::string& label) const;
  // Throws if there is no room for one of the labels.
  std::vector<SharedIndexedRoom> all_of(const std::vector<std::string>& labels) const;
  // Returns the room as its file has it now, with its label within the folder. Throws if it is gone
  // or unreadable.
  RoomOrReadError load(const std::string& label, const StudioGame& game) const;

 private:
  struct IndexedFile {
    FileStamp stamp;
    std::vector<SharedIndexedRoom> rooms;
  };
  IndexedFile read_file(const std::filesystem::path& file, const StudioGame& game) const;
  void replace_file(const std::string& file, std::optional<IndexedFile> contents);

  const StudioFolder& folder_;
  std::mutex refreshing_;
  std::mutex measuring_;
  mutable std::mutex mutex_;
  std::map<std::string, IndexedFile> files_;
  std::map<std::string, SharedIndexedRoom> rooms_;
  std::atomic<int> revision_ = 0;
};

}  // namespace roomsmith::app
