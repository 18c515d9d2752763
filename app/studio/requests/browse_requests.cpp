#include "app/studio/requests/requests.h"
#include "app/studio/room_tags.h"
#include "app/studio/room_trash.h"
#include "input/rooms/room_json.h"

namespace roomsmith::app {
namespace {

// A request works for about this long, so that the page can show what there is so far.
constexpr double seconds_a_slice = 0.3;

JsonDocument run_document(const BackgroundRun& run) {
  const RunProgress now = run.progress();
  return {{"isRunning", now.is_running},  {"isStopping", now.is_stopping},
          {"folder", now.folder},         {"done", now.batches.done},
          {"total", now.batches.total},   {"notes", now.notes},
          {"summary", now.summary},       {"problem", now.problem},
          {"canResume", run.can_resume()}};
}

// The page asks this again and again, to learn what has changed.
JsonDocument folder_state(StudioParts& studio, const JsonNode& request) {
  // This comes first, so that a run's rooms are in the index once the page hears that it has ended.
  JsonDocument state{{"run", run_document(studio.run)}};
  const size_t unread = refresh_studio(studio, seconds_a_slice);
  const StudioConfig::State config = studio.config.state();
  const std::scoped_lock lock(studio.writing);
  state.update({{"unread", unread},
                {"config", config.revision},
                {"configProblem", config.problem},
                {"marksProblem", RoomTags(studio.folder).problem()},
                {"lostLikes", 0},
                {"deleted", 0}});
  try {
    studio.marks.refresh();
    if (unread == 0) studio.marks.follow_rooms(*config.game);
    if (unread == 0) state["lostLikes"] = studio.marks.lost_likes().size();
    state["deleted"] = rooms_last_deleted(studio.folder);
  } catch (const std::runtime_error& error) {
    state["marksProblem"] = error.what();
  }
  state["revision"] = fmt::format("{} {} {}", studio.index.revision(), studio.marks.revision(),
                                  RoomTags::stamp(studio.folder).time);
  const SharedIndexedRoom open = studio.index.find(request["open"].text_or(""));
  state["openVersion"] = open ? open->version() : "";
  return state;
}

JsonDocument value_document(const IndexedRoom& room, const std::string& variable,
                            const Config& config) {
  if (variable == "engagement") return room.engagement ? rounded(*room.engagement) : JsonDocument();
  if (room.values.empty()) return {};
  const std::vector<std::string>& names = config.of_kind(room.kind).variables;
  const size_t place = std::ranges::find(names, variable) - names.begin();
  // A kind that lacks a tile has no variable for its count.
  return rounded(place < std::min(names.size(), room.values.size()) ? room.values[place] : 0);
}

JsonDocument list_rooms(StudioParts& studio, const JsonNode& request) {
  const std::shared_ptr<const StudioGame> game = studio.config.game();
  const std::vector<std::string> variables = texts_in(request["measures"]);
  if (variables.size() > 8) throw request["measures"].error("are too many; ask for at most 8");
  const std::map<std::string, RoomMark> marks = [&] {
    const std::scoped_lock lock(studio.writing);
    return studio.marks.by_label();
  }();
  const RoomTags tags(studio.folder);
  JsonDocument rooms = JsonDocument::array();
  int unmeasured = 0;
  for (const SharedIndexedRoom& room : studio.index.rooms()) {
    const auto mark = marks.find(room->label);
    const auto has = [&](Measure measure) {
      return !room->values.empty() && room->values[static_cast<size_t>(measure)] > 0;
    };
    JsonDocument entry{
        {"file", room->label},
        {"id", room->id},
        {"kind", room->kind},
        {"time", room->stamp.time},
        {"tags", JsonDocument(tags.of(*room))},
        {"mark",
         room_mark_names[static_cast<size_t>(mark == marks.end() ? RoomMark::none : mark->second)]},
        {"error", room->error},
        {"isFaulty", has(Measure::faults) || has(Measure::out_of_reach)},
        {"awaitsPlaytest", room->awaits_playtest},
        {"values", JsonDocument::array()}};
    for (const std::string& variable : variables)
      entry["values"].push_back(value_document(*room, variable, game->config()));
    rooms.push_back(std::move(entry));
    unmeasured += room->awaits_playtest ? 1 : 0;
  }
  const bool is_full = rooms.size() >= RoomIndex::most_rooms;
  return {{"rooms", std::move(rooms)}, {"unmeasured", unmeasured}, {"isFull", is_full}};
}

JsonDocument measure_rooms(StudioParts& studio, const JsonNode& /*request*/) {
  studio.index.measure(*studio.config.game(), seconds_a_slice);
  return {};
}

JsonDocument mark_rooms(StudioParts& studio, const JsonNode& request) {
  const std::scoped_lock lock(studio.writing);
  studio.marks.set(texts_in(request["files"]),
                   static_cast<RoomMark>(choice_in(request["mark"], room_mark_names)),
                   *studio.config.game());
  return {};
}

JsonDocument tag_rooms(StudioParts& studio, const JsonNode& request) {
  constexpr size_t longest_tag = 100;
  const std::string tag = request["tag"].text();
  if (tag.empty() || tag.size() > longest_tag)
    throw InputError("A tag has 1 to {} letters; give a word or two", longest_tag);
  const std::shared_ptr<const StudioGame> game = studio.config.game();
  const std::scoped_lock lock(studio.writing);
  const std::vector<SharedIndexedRoom> rooms = studio.index.all_of(texts_in(request["files"]));
  RoomTags(studio.folder).set(rooms, tag, request["isAdded"].flag());
  for (const SharedIndexedRoom& room : rooms) {
    if (!room->from_shared_file) studio.index.reread(room->file, *game);
  }
  return {};
}

JsonDocument delete_rooms(StudioParts& studio, const JsonNode& request) {
  const std::scoped_lock lock(studio.writing);
  move_to_trash(texts_in(request["files"]), studio.folder, studio.index, studio.marks,
                *studio.config.game());
  return {};
}

JsonDocument undelete_rooms(StudioParts& studio, const JsonNode& /*request*/) {
  const std::scoped_lock lock(studio.writing);
  restore_last_deleted(studio.folder, studio.index, studio.marks, *studio.config.game());
  return {};
}

JsonDocument settle_lost_likes(StudioParts& studio, const JsonNode& request) {
  const std::shared_ptr<const StudioGame> game = studio.config.game();
  const std::scoped_lock lock(studio.writing);
  studio.marks.refresh();
  if (!request["restores"].flag()) {
    studio.marks.drop_lost_likes();
    return {};
  }
  for (const std::string& line : studio.marks.lost_likes()) {
    const JsonNode room = JsonNode::parse(line, "a liked room");
    studio.saver.save_new(game->read_room(room), stored_notes(room), *game);
  }
  studio.marks.follow_rooms(*game);
  return {};
}

}  // namespace

PageRequests browse_requests() {
  return {{"state", folder_state},      {"rooms", list_rooms},      {"measure", measure_rooms},
          {"mark", mark_rooms},         {"tag", tag_rooms},         {"delete", delete_rooms},
          {"undelete", undelete_rooms}, {"lost", settle_lost_likes}};
}

}  // namespace roomsmith::app
