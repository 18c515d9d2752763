#include "dungeon/generated_pool.h"

#include <tbb/parallel_for.h>

#include <algorithm>

#include "core/error.h"
#include "dungeon/assemble.h"
#include "generator/statistics.h"

namespace roomsmith {

std::vector<DungeonPoolRoom> with_playtests(const std::vector<Room>& rooms,
                                            const PlaytestSettings& players, Seed seed) {
  std::vector<DungeonPoolRoom> played;
  for (PlaytestResult& result : playtest(rooms, players, seed))
    played.push_back({rooms[played.size()], std::move(result)});
  return played;
}

GeneratedDungeonRooms generate_pool(GeneratorSettings generator, WeightTables tables,
                                    const PlaytestSettings& players,
                                    const DungeonSettings& settings, Seed seed) {
  // Rooms must have the doors that the layout needs, even when a template draws its own.
  generator.constraints.added_doors = ExtraDoorPolicy::drawn_set;
  const DungeonLayout layout = first_layout(settings, seed);
  std::vector<Room> rooms;
  std::vector<RoomOrigin> origins;
  std::vector<std::string> notes;
  GenerationStatistics all;
  for (unsigned doors = 1; doors < 16; ++doors) {
    std::vector<GenerationResult> made(
        settings.candidates * std::ranges::count(layout.slots, doors, &DungeonSlot::doors));
    if (made.empty()) continue;
    tables["doors"] = {{door_pattern(doors)}, {unit_weight}};
    const RoomGenerator maker(generator, tables);
    tbb::parallel_for(size_t{0}, made.size(),
                      [&](size_t i) { made[i] = maker.make(tables, derive(seed, doors), i); });
    const size_t before = rooms.size();
    GenerationStatistics of_pattern;
    for (const GenerationResult& one : made) {
      if (one.room) {
        rooms.push_back(*one.room);
        origins.push_back(one.origin);
      }
      all.add(one);
      of_pattern.add(one);
    }
    if (rooms.size() > before) continue;
    notes.push_back(fmt::format("No room could be made with the doors {}: {}", door_pattern(doors),
                                describe(of_pattern.rejections())));
  }
  if (rooms.empty())
    throw InputError("no room could be made: {}; loosen it, or raise generate.attempts",
                     describe(all.rejections()));
  std::ranges::move(all.warnings(), std::back_inserter(notes));
  std::vector<DungeonPoolRoom> pool = with_playtests(rooms, players, seed);
  for (size_t i = 0; i < pool.size(); ++i) pool[i].origin = std::move(origins[i]);
  return {std::move(pool), notes};
}

}  // namespace roomsmith
