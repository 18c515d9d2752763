#include "feedback/islands.h"
#include "feedback/pool.h"

namespace roomsmith {
namespace {

// Returns a family number that differs between runs and that a double holds exactly. An inherited
// family already has such a number, far above any room's index. It keeps that number, because its
// mutants have different seeds from their ancestor and would otherwise be split up.
uint64_t unique_family(const RoomOrigin& origin) {
  constexpr uint64_t above_every_index = uint64_t{1} << 40;
  return origin.family >= above_every_index ? origin.family
                                            : derive(origin.seed, origin.family) >> 12;
}

void add_apart(const std::vector<CandidateRoom>& rooms, std::vector<CandidateRoom>& to) {
  for (const CandidateRoom& room : rooms)
    to.emplace_back(room).origin.family = unique_family(room.origin);
}

WeightTables mean_of(const std::vector<const WeightTables*>& all) {
  WeightTables mean = *all[0];
  for (auto& [name, table] : mean) {
    for (size_t i = 0; i < table.size(); ++i) {
      Weight sum = 0;
      for (const WeightTables* tables : all) sum += tables->at(name).weights[i];
      table.weights[i] = (sum + std::ssize(all) - 1) / std::ssize(all);
    }
  }
  return mean;
}

RoomBatchStatistics mean_of(const std::vector<const RoomBatchStatistics*>& all) {
  const auto count = static_cast<double>(all.size());
  RoomBatchStatistics mean;
  mean.batch = all[0]->batch;
  mean.means = mean.deviations = std::vector<double>(all[0]->means.size());
  const auto keeping =
      static_cast<double>(std::ranges::count(all, false, &RoomBatchStatistics::keeps_none));
  mean.keeps_none = keeping == 0;
  std::vector<const WeightTables*> tables;
  for (const RoomBatchStatistics* record : all) {
    for (const auto total : {&RoomBatchStatistics::rooms, &RoomBatchStatistics::mutants,
                             &RoomBatchStatistics::on_target})
      mean.*total += record->*total;
    for (const auto spread :
         {&RoomBatchStatistics::engagement, &RoomBatchStatistics::fresh_engagement}) {
      for (const auto part : spread_parts) (mean.*spread).*part += (record->*spread).*part / count;
    }
    for (size_t i = 0; i < mean.means.size(); ++i) {
      mean.means[i] += record->means[i] / count;
      mean.deviations[i] += record->deviations[i] / count;
    }
    mean.kept_engagement += ratio(record->kept_engagement, keeping);
    mean.firings.insert(mean.firings.end(), record->firings.begin(), record->firings.end());
    tables.push_back(&record->tables);
  }
  mean.tables = mean_of(tables);
  return mean;
}

}  // namespace

RunState merge_islands(std::span<const RunState> islands, const RunSettings& settings) {
  RunState merged;
  merged.archive = islands[0].archive;
  merged.archive.elites.clear();
  merged.result.idle_generators = islands[0].result.idle_generators;
  merged.result.islands = static_cast<int>(islands.size());
  EliteArchive archive(settings.pool, merged.archive);
  std::vector<const WeightTables*> tables;
  std::map<int, std::vector<const RoomBatchStatistics*>> batches;
  for (const RunState& island : islands) {
    tables.push_back(&island.result.tables);
    for (const RoomBatchStatistics& record : island.result.history)
      batches[record.batch].push_back(&record);
    for (const auto& [reason, count] : island.result.rejections)
      merged.result.rejections[reason] += count;
    merged.result.rooms_made += island.result.rooms_made;
    merged.result.tried.add_island(island.result.tried, islands.size());
    merged.result.like_existing += island.result.like_existing;
    std::erase_if(merged.result.idle_generators, [&](const auto& generator) {
      return !island.result.idle_generators.contains(generator.first);
    });
    add_apart(island.pool, merged.pool);
    add_apart(island.reserve, merged.reserve);
    for (auto [cell, elite] : island.archive.elites) {
      archive.judge(elite);
      archive.offer(elite);
    }
  }
  merged.result.tables = mean_of(tables);
  for (const auto& [batch, records] : batches) merged.result.history.push_back(mean_of(records));
  return merged;
}

void apply_new_weights(RunState& earlier, const WeightTables& configured_then,
                       const WeightTables& configured_now) {
  for (auto& [name, table] : earlier.result.tables) {
    for (size_t i = 0; i < table.size() && configured_then.contains(name); ++i) {
      const Weight now = configured_now.at(name).weights[i];
      if (now != configured_then.at(name).weight(table.names[i])) table.weights[i] = now;
    }
  }
  const auto weight_of = [](const WeightTables& tables, const std::string& tile) {
    return tables.at("terrain").weight(tile) + tables.at("contents").weight(tile);
  };
  const auto needs_zero_weight = [&](const CandidateRoom& room) {
    const std::vector<int> counts = room.room.tile_counts();
    for (size_t tile = 0; tile < counts.size(); ++tile) {
      const TileDefinition& kind = room.room.tiles->kinds()[tile];
      if (counts[tile] > 0 && kind.role != TileRole::solid &&
          weight_of(configured_then, kind.name) > 0 && weight_of(configured_now, kind.name) == 0)
        return true;
    }
    return configured_now.at("generator").weight(room.origin.generator) == 0 ||
           configured_now.at("symmetry").weight(room.origin.symmetry) == 0;
  };
  std::erase_if(earlier.pool, needs_zero_weight);
  std::erase_if(earlier.reserve, needs_zero_weight);
}

RunState next_round(const RunState& earlier, int border, const RunSettings& settings) {
  RunState state = RunState::at_start(earlier.result.tables, settings);
  for (const size_t index : DiverseRoomSelector(settings, earlier.result.tables, border)
                                .choose(earlier.pool, 0, settings.pool.keep)) {
    CandidateRoom& room = state.pool.emplace_back(earlier.pool[index]);
    room.origin.family = unique_family(room.origin);
  }
  add_apart(earlier.reserve, state.reserve);
  return state;
}

}  // namespace roomsmith
