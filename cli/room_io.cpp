#include "cli/room_io.h"

#include <tbb/parallel_for.h>

#include <algorithm>
#include <atomic>

#include "cli/terminal.h"
#include "input/agent_reader.h"
#include "input/config_warnings.h"
#include "input/examples.h"
#include "input/generator_reader.h"
#include "output/overlays.h"
#include "output/room_picture.h"

namespace roomsmith::cli {

void print_warnings(const std::vector<std::string>& warnings) {
  for (const std::string& warning : warnings) print_progress("warning: " + warning);
}

GeneratorSettings load_generator_settings(const Config& config) {
  GeneratorSettings settings = read_generator_settings(config);
  print_warnings(constraint_warnings(config, settings));
  Examples examples = read_examples(config, settings);
  if (const std::vector<LabeledRoom>& files = examples.from_files; !files.empty()) {
    std::atomic<int> faulty = 0;
    tbb::parallel_for(size_t{0}, files.size(),
                      [&](size_t i) { faulty += is_faulty_example(files[i], config) ? 1 : 0; });
    print_progress(
        fmt::format("wfc.examples: {} read, {} repeated, {} faulty; learning from them all",
                    counted(std::ssize(files), "room"), examples.repeated, faulty.load()));
  }
  settings.wfc.examples = std::move(examples.rooms);
  return settings;
}

RunSettings load_run_settings(const Config& config) {
  RunSettings settings = config.run;
  settings.existing = read_existing(config);
  return settings;
}

void for_each_chunk(const Invocation& invocation,
                    const std::function<void(std::vector<RoomFile>&)>& visit) {
  constexpr size_t chunk_size = 512;
  std::vector<RoomFile> chunk;
  std::set<std::string> notes;
  for_each_room(invocation.paths, invocation.config, [&](RoomFile file) {
    if (!file.note.empty() && notes.insert(file.note).second)
      print_progress(file.label + ": " + file.note);
    chunk.push_back(std::move(file));
    if (chunk.size() < chunk_size) return;
    visit(chunk);
    chunk.clear();
  });
  if (!chunk.empty()) visit(chunk);
}

int for_each_readable_chunk(
    const Invocation& invocation,
    const std::function<void(const std::vector<Room>&, const std::vector<RoomFile>&)>& visit) {
  int unreadable = 0;
  for_each_chunk(invocation, [&](std::vector<RoomFile>& files) {
    std::vector<Room> rooms;
    for (const RoomFile& file : files) {
      if (file.room) {
        rooms.push_back(*file.room);
      } else {
        complain(file.error);
      }
    }
    unreadable +=
        static_cast<int>(std::erase_if(files, [](const RoomFile& file) { return !file.room; }));
    if (!rooms.empty()) visit(rooms, files);
  });
  return unreadable;
}

RoomNotes notes_for_new_rooms(const Config& config) {
  RoomNotes notes{config.game};
  for (const Node& tag : config.layers.root()["export"]["tags"].elements())
    notes.tags.push_back(tag.text());
  notes.personas = &config.personas;
  return notes;
}

RoomWriter::RoomWriter(const Config& config, OutputFolder& folder, std::string prefix,
                       std::vector<std::string> formats)
    : seed_(config.seed),
      folder_(folder),
      prefix_(std::move(prefix)),
      formats_(std::move(formats)),
      editors_(config, formats_),
      scale_(config.layers.root()["export"]["scale"].integer()),
      overlay_(config.layers.root()["export"]["overlay"].text()) {
  if ((overlay_ == "routes" || overlay_ == "heat") && std::ranges::count(formats_, "png") > 0) {
    overlay_players_ = read_playtest_settings(config);
  }
}

std::vector<std::string> RoomWriter::configured_formats(const Config& config) {
  std::vector<std::string> formats;
  for (const Node& format : config.layers.root()["export"]["formats"].one_or_many()) {
    formats.push_back(format.text());
  }
  return formats;
}

void RoomWriter::write(const std::vector<Room>& rooms, const std::vector<RoomNotes>& notes) {
  std::vector<std::string> names;
  for (const Room& room : rooms) {
    const int times = ++times_written_[room.hash()];
    names.push_back(prefix_ + room.id() + (times > 1 ? fmt::format("-{}", times) : ""));
  }
  for (size_t i = 0; i < rooms.size() && editors_.is_wanted(); ++i)
    editors_.add({names[i], rooms[i], room_json_line(rooms[i], notes[i])});
  const auto write_picture = [&](size_t i, const std::vector<Episode>& episodes) {
    Image picture = draw_room(rooms[i]);
    if (overlay_ == "proof") draw_proved_route(picture, rooms[i]);
    if (overlay_players_ && overlay_ == "routes")
      draw_routes(picture, episodes, overlay_players_->personas);
    if (overlay_players_ && overlay_ == "heat") draw_heat(picture, episodes);
    folder_.write(names[i] + ".png", room_png(picture, scale_));
  };
  if (overlay_players_) playtest(rooms, *overlay_players_, seed_, write_picture);
  tbb::parallel_for(size_t{0}, rooms.size(), [&](size_t i) {
    for (const std::string& format : formats_) {
      if (format == "json") folder_.write(names[i] + ".json", room_json(rooms[i], notes[i]));
      if (format == "txt") folder_.write(names[i] + ".txt", room_text(rooms[i]));
      if (format == "png" && !overlay_players_) write_picture(i, {});
    }
  });
}

}  // namespace roomsmith::cli
