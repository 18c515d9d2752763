// Rooms coming into a command, and going out of it.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "cli/command.h"
#include "cli/editor_writer.h"
#include "generator/settings.h"
#include "input/room_files.h"
#include "metrics/playtest.h"
#include "output/output_folder.h"
#include "output/room_json.h"

namespace roomsmith::cli {

void print_warnings(const std::vector<std::string>& warnings);

// With the examples, of which it says how many were read, repeated and faulty. It warns of
// constraints that another key overrules.
GeneratorSettings load_generator_settings(const Config& config);

// With the user's existing rooms.
RunSettings load_run_settings(const Config& config);

// Hands on the invocation's rooms a few hundred at a time, so that any number of them stream.
void for_each_chunk(const Invocation& invocation,
                    const std::function<void(std::vector<RoomFile>&)>& visit);

// The same for the readable rooms alone. Reports each of the others, and returns how many.
int for_each_readable_chunk(
    const Invocation& invocation,
    const std::function<void(const std::vector<Room>&, const std::vector<RoomFile>&)>& visit);

// For rooms that are made: the game and the config's tags.
RoomNotes notes_for_new_rooms(const Config& config);

// Writes rooms into a folder, named by their ids, as the config's export section says.
class RoomWriter {
 public:
  // `prefix` is a subfolder with its slash, or empty.
  RoomWriter(const Config& config, OutputFolder& folder, std::string prefix,
             std::vector<std::string> formats);

  static std::vector<std::string> configured_formats(const Config& config);
  void write(const std::vector<Room>& rooms, const std::vector<RoomNotes>& notes);
  // Writes the formats that need all the rooms.
  void finish() const { editors_.write(folder_, "rooms"); }

 private:
  Seed seed_;
  OutputFolder& folder_;
  std::string prefix_;
  std::vector<std::string> formats_;
  EditorWriter editors_;
  int scale_;
  std::string overlay_;
  std::optional<PlaytestSettings> overlay_players_;
  std::map<uint64_t, int> times_written_;
};

}  // namespace roomsmith::cli
