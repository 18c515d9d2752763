#include <tbb/parallel_for.h>

#include <algorithm>

#include "cli/flags.h"
#include "cli/room_io.h"
#include "cli/terminal.h"
#include "generator/yields.h"
#include "output/sheet.h"

namespace roomsmith::cli {
namespace {

constexpr size_t rooms_on_sheet = 100;
// When not one of the first rooms can be made, the rest are not tried.
constexpr int64_t first_chunk = 32;
constexpr int64_t later_chunks = 512;

// Where the rooms go: a folder, or stdout.
class Destination {
 public:
  explicit Destination(const Invocation& invocation)
      : notes_(notes_for_new_rooms(invocation.config)) {
    if (invocation.out == "-") return;
    folder_.emplace(invocation.out, invocation.has("--force"), invocation.safeguard,
                    std::vector<std::string>{"sheet.png"});
    writer_.emplace(invocation.config, *folder_, "",
                    RoomWriter::configured_formats(invocation.config));
  }

  // Returns how many of them were rooms.
  int64_t take(const std::vector<Made>& made) {
    std::vector<Room> rooms;
    std::vector<RoomNotes> notes;
    for (const Made& one : made) {
      if (!one.room) continue;
      rooms.push_back(*one.room);
      notes.emplace_back(notes_).origin = &one.origin;
      if (sheet_.size() < rooms_on_sheet) sheet_.push_back({*one.room, std::nullopt});
    }
    if (writer_) {
      writer_->write(rooms, notes);
    } else {
      std::vector<std::string> lines(rooms.size());
      tbb::parallel_for(size_t{0}, rooms.size(),
                        [&](size_t i) { lines[i] = room_json_line(rooms[i], notes[i]); });
      for (const std::string& line : lines) print_result(line);
    }
    return static_cast<int64_t>(rooms.size());
  }

  void finish() {
    if (!folder_ || !writer_ || sheet_.empty()) return;
    writer_->finish();
    folder_->write("sheet.png", sheet_png(sheet_));
    folder_->remove_stale();
  }

 private:
  RoomNotes notes_;
  std::optional<OutputFolder> folder_;
  std::optional<RoomWriter> writer_;
  std::vector<SheetEntry> sheet_;
};

ExitStatus generate(const Invocation& invocation) {
  const Config& config = invocation.config;
  const int64_t wanted = config.layers.root()["generate"]["count"].wide_integer();
  const Generator generator(load_generator_settings(config), config.tables);
  Destination destination(invocation);
  Yields yields;
  int64_t count = 0;
  for (int64_t next = 0; next < wanted && (next == 0 || count > 0);) {
    std::vector<Made> made(std::min(wanted - next, next == 0 ? first_chunk : later_chunks));
    tbb::parallel_for(size_t{0}, made.size(), [&](size_t i) {
      made[i] = generator.make(config.tables, config.seed, next + i);
    });
    for (const Made& one : made) yields.add(one);
    count += destination.take(made);
    next += static_cast<int64_t>(made.size());
  }
  destination.finish();
  for (const std::string& sentence : yields.fruitless_styles()) print_progress(sentence);
  if (count < wanted) {
    complain(fmt::format("made {} of {}: {}; loosen it, or raise generate.attempts", count,
                         counted(wanted, "room"), describe(yields.rejections())));
    return fell_short;
  }
  if (invocation.out != "-")
    print_result(fmt::format("Wrote {} to {}\n", counted(count, "room"), invocation.out));
  return done;
}

}  // namespace

Command generate_command() {
  return {"generate",
          "Make proved rooms from the tables as they stand, with no playtest",
          "roomsmith generate --generator cave --size 31x21 --count 50 --out caves",
          Paths::none,
          "A folder, or - for one JSON room a line on stdout",
          true,
          {shorthand("--count", "N", "generate.count", "Rooms to make"), generator_flag(),
           size_flag(), format_flag(), slice_flag()},
          {},
          generate};
}

}  // namespace roomsmith::cli
