#include "cli/flags.h"
#include "cli/room_io.h"
#include "cli/terminal.h"

namespace roomsmith::cli {
namespace {

// Removes nothing, even with --force: the folder may hold the very rooms that are being read.
ExitStatus export_rooms(const Invocation& invocation) {
  const Config& config = invocation.config;
  std::optional<OutputFolder> folder;
  std::optional<RoomWriter> writer;
  int64_t count = 0;
  const int unreadable = for_each_readable_chunk(
      invocation, [&](const std::vector<Room>& rooms, const std::vector<RoomFile>& files) {
        std::vector<RoomNotes> notes;
        notes.reserve(files.size());
        for (const RoomFile& file : files) notes.push_back({config.game, file.stored});
        count += static_cast<int64_t>(rooms.size());
        if (invocation.out == "-") {
          for (size_t i = 0; i < rooms.size(); ++i)
            print_result(room_json_line(rooms[i], notes[i]));
          return;
        }
        if (!writer) {
          writer.emplace(
              config,
              folder.emplace(invocation.out, invocation.has("--force"), invocation.safeguard), "",
              RoomWriter::configured_formats(config));
        }
        writer->write(rooms, notes);
      });
  if (writer) {
    writer->finish();
    print_result(fmt::format("Wrote {} to {}\n", counted(count, "room"), invocation.out));
  }
  return unreadable > 0 ? bad_input : done;
}

}  // namespace

Command export_command() {
  return {"export",
          "Write rooms again as JSON, text, PNG, Tiled maps or an LDtk project",
          "roomsmith export rooms --format png --overlay routes --out previews",
          Paths::required,
          "A folder, or - for one JSON room a line on stdout",
          true,
          {format_flag(), overlay_flag(),
           shorthand("--scale", "N", "export.scale", "A tile is 16 pixels times this"),
           agent_flag(), slice_flag(), tileset_flag(), embed_tileset_flag(), into_flag()},
          {},
          export_rooms};
}

}  // namespace roomsmith::cli
