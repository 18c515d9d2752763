// What each tile costs as rooms grow, on one thread. The goal is the same figure at every size.
#include <benchmark/benchmark.h>
#include <tbb/task_arena.h>

#include "input/agents/agent_reader.h"
#include "tests/support/scenes.h"

namespace roomsmith::test {
namespace {

// Every size gets the same number of tiles.
constexpr int tiles_at_each_size = 8 * 256 * 256;

Config config_of_size(int64_t side, std::vector<std::string> layers) {
  layers.push_back(fmt::format("room.width={}", side));
  layers.push_back(fmt::format("room.height={}", side));
  return config_of(layers);
}

void count_tiles(benchmark::State& state, int tiles) {
  state.counters["a_tile"] = {
      static_cast<double>(tiles),
      benchmark::Counter::kIsIterationInvariantRate | benchmark::Counter::kInvert};
}

void generate_at_size(benchmark::State& state, const std::string& name) {
  const Config config =
      config_of_size(state.range(0), {"tables.generator=null", "tables.generator." + name + "=1"});
  const RoomGenerator generator(generator_settings(config), config.tables);
  const int64_t rooms = tiles_at_each_size / (state.range(0) * state.range(0));
  for ([[maybe_unused]] auto round : state) {
    for (int64_t index = 0; index < rooms; ++index)
      benchmark::DoNotOptimize(generator.make(config.tables, 0, index));
  }
  count_tiles(state, tiles_at_each_size);
}

void play_at_size(benchmark::State& state) {
  constexpr int tiles = tiles_at_each_size / 4;
  const Config config = config_of_size(state.range(0), {});
  const PlaytestSettings settings = read_playtest_settings(config);
  const std::vector<Room> rooms =
      generate(config, static_cast<int>(tiles / (state.range(0) * state.range(0))));
  for ([[maybe_unused]] auto round : state)
    tbb::task_arena(1).execute([&] { benchmark::DoNotOptimize(playtest(rooms, settings, 0)); });
  count_tiles(state, tiles);
}

void four_sizes(benchmark::internal::Benchmark* sized) {
  sized->RangeMultiplier(2)->Range(32, 256)->Unit(benchmark::kSecond);
}

BENCHMARK_CAPTURE(generate_at_size, scatter, "scatter")->Apply(four_sizes);
BENCHMARK_CAPTURE(generate_at_size, cave, "cave")->Apply(four_sizes);
BENCHMARK_CAPTURE(generate_at_size, wfc, "wfc")->Apply(four_sizes);
BENCHMARK_CAPTURE(generate_at_size, maze, "maze")->Apply(four_sizes);
BENCHMARK_CAPTURE(generate_at_size, corridors, "corridors")->Apply(four_sizes);
BENCHMARK(play_at_size)->Apply(four_sizes);

}  // namespace
}  // namespace roomsmith::test
