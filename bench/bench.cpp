// Each figure is for one thread, unless its name gives a count.
#include <benchmark/benchmark.h>
#include <sys/resource.h>
#include <tbb/task_arena.h>

#include "input/agent_reader.h"
#include "sim/proof.h"
#include "tests/support/scenes.h"

namespace roomsmith::test {
namespace {

void count(benchmark::State& state, const char* what, double each_time) {
  state.counters[what] = {each_time, benchmark::Counter::kIsIterationInvariantRate};
}

void generate_rooms(benchmark::State& state, const std::string& name) {
  const Config config = config_of({R"(tables.generator={"scatter": 0, "cave": 0, "wfc": 0})",
                                   "tables.generator." + name + "=1"});
  const Generator generator(generator_settings(config), config.tables);
  uint64_t index = 0;
  for ([[maybe_unused]] auto round : state)
    benchmark::DoNotOptimize(generator.make(config.tables, 0, index++));
  count(state, "rooms", 1);
}
BENCHMARK_CAPTURE(generate_rooms, scatter, "scatter");
BENCHMARK_CAPTURE(generate_rooms, cave, "cave");
BENCHMARK_CAPTURE(generate_rooms, wfc, "wfc");

void prove_rooms(benchmark::State& state) {
  const std::vector<Room> rooms = generate(config_of(), 1000);
  for ([[maybe_unused]] auto round : state) {
    for (const Room& room : rooms) benchmark::DoNotOptimize(prove(room, {10'000'000}));
  }
  count(state, "rooms", 1000);
}
BENCHMARK(prove_rooms);

void play_rooms(benchmark::State& state) {
  const Config config = config_of();
  PlaytestSettings settings = read_playtest_settings(config);
  settings.proof.reset();
  const std::vector<Room> rooms = generate(config, 500);
  std::vector<Playtest> results;
  for ([[maybe_unused]] auto round : state) {
    results = tbb::task_arena(1).execute([&] { return playtest(rooms, settings, 0); });
  }
  count(state, "steps", mean(results, config, "steps") * settings.episodes * 500);
}
BENCHMARK(play_rooms);

void network(benchmark::State& state, BackendKind kind, bool trains) {
  constexpr int row_count = 256;
  const Network net = Network::random({256, 128, 64, 5}, 0);
  const auto backend = make_backend(kind, net, row_count);
  roomsmith::Rows rows(row_count, 256);
  Random random;
  for (int row = 0; row < row_count; ++row) {
    RowWriter writer = rows.begin_row();
    for (int input = 0; input < 256; ++input) writer.set(input, random.unit());
    rows.end_row(writer);
  }
  const std::vector<float> errors(5UL * row_count, 0.01F);
  std::vector<float> gradient(net.parameters.size());
  for ([[maybe_unused]] auto round : state) {
    benchmark::DoNotOptimize(backend->forward(rows));
    if (trains) backend->backward(rows, errors, gradient);
  }
  count(state, "rows", row_count);
}
BENCHMARK_CAPTURE(network, eigen_forward, BackendKind::eigen, false);
BENCHMARK_CAPTURE(network, tiny_dnn_forward, BackendKind::tiny_dnn, false);
BENCHMARK_CAPTURE(network, eigen_training, BackendKind::eigen, true);
BENCHMARK_CAPTURE(network, tiny_dnn_training, BackendKind::tiny_dnn, true);

void default_run_on_threads(benchmark::State& state, const std::vector<std::string>& layers) {
  const Config config = config_of(layers);
  for ([[maybe_unused]] auto round : state) {
    tbb::task_arena(static_cast<int>(state.range(0))).execute([&] { run(config); });
  }
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  state.counters["peak_MB"] = static_cast<double>(usage.ru_maxrss) / 1024;
}
BENCHMARK_CAPTURE(default_run_on_threads, with_enemies, {})
    ->Arg(1)
    ->Arg(2)
    ->UseRealTime()
    ->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(default_run_on_threads, without_enemies,
                  {R"(tables.contents={"grunt": 0, "archer": 0})"})
    ->Arg(2)
    ->UseRealTime()
    ->Unit(benchmark::kSecond);

}  // namespace
}  // namespace roomsmith::test
