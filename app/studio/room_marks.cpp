#include "app/studio/room_marks.h"

#include <set>

#include "input/json_lines.h"
#include "output/rooms/room_json.h"
#include "platform/files.h"

namespace roomsmith::app {
namespace {

constexpr auto liked_list = static_cast<size_t>(RoomMark::liked);
constexpr auto rejected_list = static_cast<size_t>(RoomMark::rejected);

std::string line_with_label(const std::string& room, const std::string& label) {
  JsonDocument document = JsonDocument::parse(room);
  document["file"] = label;
  return one_line(document) + "\n";
}

}  // namespace

std::filesystem::path RoomMarks::path_of(size_t list) const {
  return folder_.own_path(fmt::format("{}.jsonl", room_mark_names[list]));
}

void RoomMarks::refresh() {
  for (size_t list = 0; list < lists_.size(); ++list) {
    const FileStamp stamp = FileStamp::of(path_of(list));
    if (stamp == stamps_[list]) continue;
    MarkedRooms rooms;
    if (std::filesystem::exists(path_of(list))) {
      JsonLinesReader lines(path_of(list));
      while (const std::optional<JsonNode> line = lines.next())
        rooms.push_back({(*line)["file"].text_or(""), (*line)["id"].text(), line->dump() + "\n"});
    }
    lists_[list] = std::move(rooms);
    stamps_[list] = stamp;
    ++revision_;
  }
}

void RoomMarks::save(size_t list, MarkedRooms rooms) {
  if (std::ranges::equal(rooms, lists_[list], {}, &MarkedRoom::line, &MarkedRoom::line)) return;
  // In order of label, so that version control can merge two people's lists.
  std::ranges::stable_sort(rooms, {}, &MarkedRoom::label);
  std::string text;
  for (const MarkedRoom& room : rooms) text += room.line;
  write_file(path_of(list), text, true);
  lists_[list] = std::move(rooms);
  stamps_[list] = FileStamp::of(path_of(list));
  ++revision_;
}

RoomMarks::MarkedRoom RoomMarks::marked(const std::string& label, const StudioGame& game) const {
  const RoomOrReadError file = index_.load(label, game);
  const Room room = file.room.value_or(Room{});
  JsonDocument notes = JsonDocument::parse(file.stored);
  notes.erase("playtest");
  return {label, room.id(), line_with_label(room_json_line(room, {one_line(notes)}), label)};
}

void RoomMarks::follow_rooms(const StudioGame& game) {
  const auto is_in_place = [&](const MarkedRoom& room) {
    const SharedIndexedRoom there = index_.find(room.label);
    return there && (there->id == room.id || there->has_lasting_label());
  };
  std::set<std::string> taken;
  for (const MarkedRooms& rooms : lists_) {
    for (const MarkedRoom& room : rooms) {
      if (is_in_place(room)) taken.insert(room.label);
    }
  }
  std::multimap<std::string, std::string> unmarked;  // labels by id
  if (taken.size() < lists_[liked_list].size() + lists_[rejected_list].size()) {
    for (const SharedIndexedRoom& room : index_.rooms()) {
      if (!taken.contains(room->label)) unmarked.emplace(room->id, room->label);
    }
  }
  for (size_t list = 0; list < lists_.size(); ++list) {
    MarkedRooms rooms = lists_[list];
    for (MarkedRoom& room : rooms) {
      const SharedIndexedRoom there = index_.find(room.label);
      if (there && is_in_place(room)) {
        if (there->id != room.id && !there->id.empty()) room = marked(room.label, game);
      } else if (const auto moved = unmarked.extract(room.id); !moved.empty()) {
        room = marked(moved.mapped(), game);
      } else if (there) {
        // Another room has taken its place, and must not get its mark.
        room = {"", room.id, line_with_label(room.line, "")};
      }
    }
    save(list, std::move(rooms));
  }
}

std::map<std::string, RoomMark> RoomMarks::by_label() const {
  std::map<std::string, RoomMark> marks;
  for (size_t list = 0; list < lists_.size(); ++list) {
    for (const MarkedRoom& room : lists_[list]) marks[room.label] = static_cast<RoomMark>(list);
  }
  return marks;
}

void RoomMarks::set(const std::vector<std::string>& labels, RoomMark mark, const StudioGame& game) {
  refresh();
  const std::set<std::string> named(labels.begin(), labels.end());
  // The new mark is written first, so that a crash in between loses neither.
  for (const size_t list : mark == RoomMark::rejected ? std::array{rejected_list, liked_list}
                                                      : std::array{liked_list, rejected_list}) {
    MarkedRooms rooms = lists_[list];
    std::erase_if(rooms, [&](const MarkedRoom& room) { return named.contains(room.label); });
    for (const std::string& label : named) {
      if (list == static_cast<size_t>(mark)) rooms.push_back(marked(label, game));
    }
    save(list, std::move(rooms));
  }
}

void RoomMarks::move_like(const std::string& from, const std::string& to, const StudioGame& game) {
  refresh();
  MarkedRooms liked = lists_[liked_list];
  for (MarkedRoom& room : liked) {
    if (room.label == from) room = marked(to, game);
  }
  save(liked_list, std::move(liked));
}

void RoomMarks::forget_files(const std::vector<std::string>& labels) {
  refresh();
  const std::set<std::string> named(labels.begin(), labels.end());
  MarkedRooms liked = lists_[liked_list];
  std::erase_if(liked, [&](const MarkedRoom& room) { return named.contains(room.label); });
  save(liked_list, std::move(liked));
  MarkedRooms rejected = lists_[rejected_list];
  for (MarkedRoom& room : rejected) {
    if (named.contains(room.label)) room = {"", room.id, line_with_label(room.line, "")};
  }
  save(rejected_list, std::move(rejected));
}

std::vector<std::string> RoomMarks::lost_likes() const {
  std::vector<std::string> lines;
  for (const MarkedRoom& room : lists_[liked_list]) {
    if (!index_.find(room.label)) lines.push_back(room.line);
  }
  return lines;
}

void RoomMarks::drop_lost_likes() {
  MarkedRooms liked = lists_[liked_list];
  std::erase_if(liked, [&](const MarkedRoom& room) { return !index_.find(room.label); });
  save(liked_list, std::move(liked));
}

std::vector<std::string> RoomMarks::lines_of(RoomMark mark, const StudioGame& game) const {
  std::vector<std::string> lines;
  for (const MarkedRoom& room : lists_[static_cast<size_t>(mark)]) {
    if (mark == RoomMark::liked && !index_.find(room.label)) continue;
    try {
      game.playable(game.read_room(JsonNode::parse(room.line, room.label)));
      lines.push_back(room.line);
    } catch (const InputError&) {
      // It is of another game, or not yet a room that can be played.
      continue;
    }
  }
  return lines;
}

}  // namespace roomsmith::app
