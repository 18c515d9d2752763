#include "app/rooms/generate.h"

#include <tbb/parallel_for.h>

#include "app/rooms/kind_generators.h"
#include "app/rooms/new_room_writer.h"
#include "core/progress.h"
#include "core/text/wording.h"
#include "generator/statistics.h"

namespace roomsmith::app {
namespace {

constexpr int tiles_a_chunk = 2'000'000;

}  // namespace

GenerateJobTotals generate_rooms(const Project& project, const RoomFolderOrStream& destination,
                                 Job& job) {
  const Config& config = project.config();
  const int64_t wanted = config.rooms_to_generate;
  const KindGenerators generators(config, &job);
  NewRoomWriter writer(config, destination, job);
  std::map<std::string, GenerationStatistics> statistics;
  std::set<std::string> short_kinds;
  GenerateJobTotals outcome;
  ProgressStage stage("making rooms", wanted);
  const GeneratorSettings& largest = generators.settings_of_largest();
  const int64_t first_chunk = largest.probed_rooms();
  const int64_t later_chunks = std::clamp(tiles_a_chunk / largest.constraints.size.area(), 8, 512);
  for (int64_t next = 0; next < wanted && (next == 0 || outcome.made > 0);) {
    std::vector<GenerationResult> made(
        std::min(wanted - next, next == 0 ? first_chunk : later_chunks));
    tbb::parallel_for(size_t{0}, made.size(), [&](size_t i) {
      made[i] = generators.make(config.seed, next + i);
      stage.advance();
    });
    std::vector<RoomAndOrigin> rooms;
    for (size_t i = 0; i < made.size(); ++i) {
      const std::string& kind = generators.kind_at(config.seed, next + i);
      statistics[kind].add(made[i]);
      if (std::optional<Room>& room = made[i].room) {
        rooms.push_back({std::move(*room), made[i].origin});
      } else {
        short_kinds.insert(kind);
      }
    }
    writer.take(rooms);
    outcome.made += std::ssize(rooms);
    next += std::ssize(made);
    job.report({next, wanted});
  }
  writer.finish(job);
  std::vector<std::string> reasons;
  for (const auto& [kind, of_kind] : statistics) {
    const std::string where = kind.empty() ? "" : fmt::format("in the kind {}, ", kind);
    for (const std::string& sentence : of_kind.warnings()) job.note(where + sentence);
    if (short_kinds.contains(kind)) reasons.push_back(where + describe(of_kind.rejections()));
  }
  if (outcome.made < wanted) {
    outcome.shortfall = fmt::format("made {} of {}: {}; loosen it, or raise generate.attempts",
                                    outcome.made, counted(wanted, "room"), join(reasons, "; "));
  }
  return outcome;
}

}  // namespace roomsmith::app
