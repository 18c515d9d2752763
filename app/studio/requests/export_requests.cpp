#include <tbb/parallel_for.h>

#include "app/dungeon.h"
#include "app/export/room_exporter.h"
#include "app/studio/requests/requests.h"
#include "app/studio/room_tags.h"
#include "core/paths.h"
#include "core/text/base64.h"
#include "core/text/letter_case.h"
#include "core/text/wording.h"
#include "input/files.h"

namespace roomsmith::app {
namespace {

std::vector<RoomOrReadError> chosen_rooms(const StudioParts& studio, const JsonNode& labels,
                                          const StudioGame& game) {
  const RoomTags tags(studio.folder);
  std::vector<RoomOrReadError> files;
  for (const std::string& label : texts_in(labels)) {
    RoomOrReadError& file = files.emplace_back(studio.index.load(label, game));
    try {
      file.room = game.playable(file.room.value_or(Room{}));
    } catch (const InputError& error) {
      throw InputError("{}: {}", label, error.what());
    }
    JsonDocument notes = JsonDocument::parse(file.stored);
    if (const SharedIndexedRoom room = studio.index.find(label)) notes["tags"] = tags.of(*room);
    file.stored = one_line(notes);
  }
  return files;
}

// A room is exported under the name of its file. Names that differ only in case would be one file
// on some systems.
std::vector<std::string> export_names(const std::vector<RoomOrReadError>& files,
                                      const RoomIndex& index) {
  std::set<std::string> taken{std::string(TileAtlas::usual_stem)};
  std::vector<std::string> names;
  for (const RoomOrReadError& file : files) {
    const std::string id = file.room ? file.room->id() : "";
    const SharedIndexedRoom room = index.find(file.label);
    const std::string stem =
        room && !room->from_shared_file ? std::filesystem::path(file.label).stem().string() : id;
    std::string name = stem;
    for (int copy = 2; !taken.insert(lower_case(name)).second; ++copy)
      name = fmt::format("{}-{}", stem, copy);
    names.push_back(name == id ? "" : name);
  }
  return names;
}

// The rooms are played again, so that each has the score that the page shows.
std::string write_chosen_rooms(const std::vector<RoomOrReadError>& files,
                               const std::vector<std::string>& names, const StudioGame& game,
                               const Config& config, const std::filesystem::path& out, Job& job) {
  if (files.empty()) throw InputError("No room is chosen; like or select some first");
  std::vector<Room> rooms(files.size());
  std::vector<RoomMetadata> metadata(files.size());
  std::vector<PlaytestResult> playtests(files.size());
  tbb::parallel_for(size_t{0}, files.size(), [&](size_t i) {
    rooms[i] = files[i].room.value_or(Room{});
    metadata[i] = {.stored = files[i].stored,
                   .personas = &config.personas,
                   .label = files[i].label,
                   .name = names[i]};
    if (rooms[i].size().area() > StudioGame::most_tiles_played_unasked) return;
    playtests[i] = game.players.playtest({&rooms[i], 1}, config.seed)[0];
    metadata[i].playtest = &playtests[i];
  });
  RoomExporter exporter(config, config.exports.formats);
  OutputFolder folder(out, false, job.guard());
  exporter.write(folder, rooms, metadata);
  exporter.finish(folder, "rooms", job);
  return "Wrote " + counted(std::ssize(rooms), "room");
}

// If the chosen rooms make no dungeon, it adds the spare rooms of the kinds that they lack, and
// then all the spare rooms.
std::string write_dungeon(const Project& project, std::vector<RoomOrReadError> pool,
                          std::vector<RoomOrReadError> spares, const std::filesystem::path& out,
                          Job& job) {
  std::set<std::string> kinds;
  for (const RoomOrReadError& file : pool) kinds.insert(file.room ? file.room->kind_name : "");
  const auto is_of_chosen_kind = [&](const RoomOrReadError& file) {
    return file.room && kinds.contains(file.room->kind_name);
  };
  const size_t chosen = pool.size();
  while (true) {
    try {
      const std::string summary = make_dungeon_of(project, pool, {path_text(out)}, job).summary;
      if (pool.size() > chosen)
        job.note("The chosen rooms alone make no dungeon, so it has others from the folder too.");
      return "Proved " + summary;
    } catch (const InputError&) {
      if (spares.empty()) throw;
    }
    auto taken = std::stable_partition(spares.begin(), spares.end(), is_of_chosen_kind);
    if (taken == spares.end()) taken = spares.begin();
    pool.insert(pool.end(), taken, spares.end());
    spares.erase(taken, spares.end());
  }
}

// Each export gets a new folder, so none replaces another.
JsonDocument export_chosen(StudioParts& studio, const JsonNode& request) {
  const std::shared_ptr<const StudioGame> game = studio.config.game();
  const std::vector<std::string> formats = texts_in(request["formats"]);
  if (formats.empty()) throw InputError("No format is chosen; choose at least one");
  std::vector<std::string> settings{list_setting("export.formats", formats)};
  const JsonNode dungeon_rooms = request["dungeonRooms"];
  if (dungeon_rooms.present())
    settings.push_back(fmt::format("dungeon.rooms={}", dungeon_rooms.integer()));
  const Project project = game->project.with_settings(settings);
  std::vector<RoomOrReadError> files = chosen_rooms(studio, request["files"], *game);

  const std::scoped_lock lock(studio.exporting);
  const std::filesystem::path out = studio.folder.next_in(StudioFolder::exports_folder);
  std::mutex noting;
  std::set<std::string> notes;
  Job job({.on_note = [&](const std::string& note) {
    const std::scoped_lock note_lock(noting);
    notes.insert(note);
  }});
  JsonDocument result{{"folder", path_text(out)}, {"picture", ""}};
  try {
    if (dungeon_rooms.present()) {
      result["summary"] = write_dungeon(
          project, std::move(files), chosen_rooms(studio, request["spareFiles"], *game), out, job);
      result["picture"] = "data:image/png;base64," + to_base64(read_bytes(out / "dungeon.png"));
    } else {
      result["summary"] = write_chosen_rooms(files, export_names(files, studio.index), *game,
                                             project.config(), out, job);
    }
  } catch (const std::exception&) {
    std::error_code is_not_empty;
    std::filesystem::remove(out, is_not_empty);
    throw;
  }
  const std::scoped_lock note_lock(noting);
  result["notes"] = notes;
  return result;
}

}  // namespace

PageRequests export_requests() { return {{"export", export_chosen}}; }

}  // namespace roomsmith::app
