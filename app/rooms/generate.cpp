#include "app/rooms/generate.h"

#include <tbb/parallel_for.h>

#include "app/export/room_exporter.h"
#include "app/loading.h"
#include "app/rooms/kind_generators.h"
#include "app/rooms/sheets.h"
#include "core/text/wording.h"
#include "generator/statistics.h"

namespace roomsmith::app {
namespace {

constexpr size_t rooms_on_sheet = 100;
// If no room of the first chunk can be made, the rest are not tried.
constexpr int64_t first_chunk = 32;
constexpr int64_t later_chunks = 512;

class GeneratedRoomWriter {
 public:
  GeneratedRoomWriter(const Config& config, const RoomFolderOrStream& destination, Job& job)
      : config_(config), destination_(destination), metadata_(metadata_for_new_rooms(config)) {
    if (destination.take_json_line) return;
    folder_.emplace(destination.folder.path, destination.folder.force, job.guard(),
                    std::vector<std::string>{"sheet.png"});
    exporter_.emplace(config, config.exports.formats);
  }

  // Writes the results that hold a room, and returns how many did.
  int64_t take(const std::vector<GenerationResult>& made) {
    std::vector<Room> rooms;
    std::vector<RoomMetadata> metadata;
    for (const GenerationResult& one : made) {
      if (!one.room) continue;
      rooms.push_back(*one.room);
      metadata.emplace_back(metadata_).origin = &one.origin;
      if (sheet_.size() < rooms_on_sheet) sheet_.push_back({*one.room, std::nullopt});
    }
    if (folder_) {
      exporter_->write(*folder_, rooms, metadata);
    } else {
      std::vector<std::string> lines(rooms.size());
      tbb::parallel_for(size_t{0}, rooms.size(),
                        [&](size_t i) { lines[i] = room_json_line(rooms[i], metadata[i]); });
      for (const std::string& line : lines) destination_.take_json_line(line);
    }
    return std::ssize(rooms);
  }

  void finish(const Job& job) {
    if (!folder_ || sheet_.empty()) return;
    exporter_->finish(*folder_, "rooms", job);
    folder_->write("sheet.png", sheet_png(with_proved_routes(sheet_), abouts_of(config_)));
    folder_->remove_stale();
  }

 private:
  const Config& config_;
  const RoomFolderOrStream& destination_;
  RoomMetadata metadata_;
  std::optional<OutputFolder> folder_;
  std::optional<RoomExporter> exporter_;
  std::vector<SheetEntry> sheet_;
};

}  // namespace

GenerateJobTotals generate_rooms(const Project& project, const RoomFolderOrStream& destination,
                                 Job& job) {
  const Config& config = project.config();
  const int64_t wanted = config.rooms_to_generate;
  const KindGenerators generators(config, &job);
  GeneratedRoomWriter writer(config, destination, job);
  std::map<std::string, GenerationStatistics> statistics;
  std::set<std::string> short_kinds;
  GenerateJobTotals outcome;
  for (int64_t next = 0; next < wanted && (next == 0 || outcome.made > 0);) {
    std::vector<GenerationResult> made(
        std::min(wanted - next, next == 0 ? first_chunk : later_chunks));
    tbb::parallel_for(size_t{0}, made.size(),
                      [&](size_t i) { made[i] = generators.make(config.seed, next + i); });
    for (size_t i = 0; i < made.size(); ++i) {
      const std::string& kind = generators.kind_at(config.seed, next + i);
      statistics[kind].add(made[i]);
      if (!made[i].room) short_kinds.insert(kind);
    }
    outcome.made += writer.take(made);
    next += std::ssize(made);
    job.report({next, wanted});
  }
  writer.finish(job);
  std::vector<std::string> reasons;
  for (const auto& [kind, of_kind] : statistics) {
    const std::string where = kind.empty() ? "" : fmt::format("in the kind {}, ", kind);
    for (const std::string& sentence : of_kind.fruitless_styles()) job.note(where + sentence);
    if (short_kinds.contains(kind)) reasons.push_back(where + describe(of_kind.rejections()));
  }
  if (outcome.made < wanted) {
    outcome.shortfall = fmt::format("made {} of {}: {}; loosen it, or raise generate.attempts",
                                    outcome.made, counted(wanted, "room"), join(reasons, "; "));
  }
  return outcome;
}

}  // namespace roomsmith::app
