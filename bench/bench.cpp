// Each figure is for one thread, unless its name gives a count.
#include <benchmark/benchmark.h>
#include <sys/resource.h>
#include <tbb/task_arena.h>

#include <chrono>

#include "capi/roomsmith.h"
#include "input/agents/agent_reader.h"
#include "input/games.h"
#include "sim/platformer/platformer.h"
#include "sim/proof.h"
#include "sim/topdown/topdown.h"
#include "tests/support/scenes.h"

namespace roomsmith::test {
namespace {

void count(benchmark::State& state, const char* what, double each_time) {
  state.counters[what] = {each_time, benchmark::Counter::kIsIterationInvariantRate};
}

template <class Work>
double seconds_of(Work work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

void generate_rooms(benchmark::State& state, const std::string& name) {
  const Config config = config_of({R"(tables.generator={"scatter": 0, "cave": 0, "wfc": 0})",
                                   "tables.generator." + name + "=1"});
  const RoomGenerator generator(generator_settings(config), config.tables);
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

void library_rooms(benchmark::State& state) {
  roomsmith_game* game = nullptr;
  roomsmith_game_load(nullptr, 0, nullptr, 0, &game, nullptr);
  std::vector<double> milliseconds;
  for ([[maybe_unused]] auto round : state) {
    roomsmith_room* room = nullptr;
    milliseconds.push_back(1000 * seconds_of([&] {
                             roomsmith_generate(game, 0, milliseconds.size(), &room, nullptr);
                           }));
    roomsmith_room_free(room);
  }
  roomsmith_game_free(game);
  std::ranges::sort(milliseconds);
  state.counters["p50_ms"] = milliseconds[milliseconds.size() / 2];
  state.counters["p99_ms"] = milliseconds[milliseconds.size() * 99 / 100];
}
BENCHMARK(library_rooms)->Iterations(10'000);

template <class G>
void game_steps(benchmark::State& state) {
  const typename G::Level level(
      generate(Config(ConfigLayers::of_game(*find_game(G::name))), 1).at(0));
  typename G::State world;
  G::begin(level, 0, 0, world);
  Random random;
  for ([[maybe_unused]] auto round : state) {
    Action action{};
    for (size_t head = 0; head < G::action_heads.size(); ++head)
      action[head] = static_cast<uint8_t>(random.below(G::action_heads[head]));
    benchmark::DoNotOptimize(G::step(level, world, action));
    if (world.status != PlayStatus::playing) G::begin(level, 0, 0, world);
  }
  count(state, "steps", 1);
}
BENCHMARK_TEMPLATE(game_steps, topdown::TopDownRules);
BENCHMARK_TEMPLATE(game_steps, platformer::PlatformerRules);

const std::string no_enemies = R"(tables.contents={"grunt": 0, "archer": 0})";

// Its label is a signature: a change that only makes it faster leaves that alone.
void play_rooms(benchmark::State& state, const std::vector<std::string>& layers, int room_count) {
  const Config config = config_of(layers);
  PlaytestSettings settings = read_playtest_settings(config);
  settings.proof.reset();
  const std::vector<Room> rooms = generate(config, room_count);
  std::vector<PlaytestResult> results;
  for ([[maybe_unused]] auto round : state) {
    results = tbb::task_arena(static_cast<int>(state.range(0))).execute([&] {
      return playtest(rooms, settings, 0);
    });
  }
  count(state, "steps", mean(results, config, "steps") * settings.episodes * room_count);
  count(state, "tiles", static_cast<double>(rooms[0].size().area()) * room_count);
  uint64_t signature = 0;
  for (size_t i = 0; i < rooms.size(); ++i)
    signature =
        derive(derive(signature, rooms[i].hash()), std::llround(results[i].engagement * 1e6));
  state.SetLabel(fmt::format("{:016x}", signature));
}
BENCHMARK_CAPTURE(play_rooms, with_enemies, {}, 1000)->Arg(1)->Arg(2)->UseRealTime();
BENCHMARK_CAPTURE(play_rooms, without_enemies, {no_enemies}, 1000)->Arg(1)->UseRealTime();
BENCHMARK_CAPTURE(play_rooms, ten_times_the_area, {"room.width=53", "room.height=29"}, 100)
    ->Arg(1)
    ->UseRealTime();
BENCHMARK_CAPTURE(play_rooms, platformer, {"platformer"}, 100)->Arg(1)->UseRealTime();

const NetworkKernels& kernels_up_to_avx2() {
  static const std::vector<const NetworkKernels*> usable = usable_kernels();
  return *usable[std::min<size_t>(1, usable.size() - 1)];
}

// The yardstick for a playtest: a dense observation through two layers of 64 by Eigen's product,
// on a full batch, with AVX2 and no game.
class BareNetwork {
 public:
  static constexpr int rows = 256;

  void forward() {
    for (int layer = 0; layer < net_.layers(); ++layer) {
      kernels_up_to_avx2().dense_forward(
          {&net_.parameters[net_.offset(layer)], net_.widths[layer], net_.widths[layer + 1]}, rows,
          layer == 0 ? observations_.data() : values_[layer - 1].data(), values_[layer].data(),
          layer < 2);
    }
    benchmark::ClobberMemory();
  }

 private:
  Network net_ = Network::random({200, 64, 64, 6}, 0);
  Floats observations_ = Floats(200UL * rows, 0.5F);
  std::vector<Floats> values_ = std::vector(3, Floats(64UL * rows));
};

void bare_network(benchmark::State& state) {
  BareNetwork bare;
  for ([[maybe_unused]] auto round : state) bare.forward();
  count(state, "rows", BareNetwork::rows);
}
BENCHMARK(bare_network);

// The two take turns of some 30 ms, so that a busy host slows both alike.
void play_against_bare_network(benchmark::State& state, const std::vector<std::string>& layers) {
  constexpr size_t rooms_a_turn = 100;
  constexpr int batches_a_turn = 300;
  const Config config = config_of(layers);
  PlaytestSettings settings = read_playtest_settings(config);
  settings.proof.reset();
  const std::vector<Room> rooms = generate(config, 1000);
  BareNetwork bare;
  tbb::task_arena one_thread(1);
  double steps = 0;
  double rows = 0;
  double playing = 0;
  double multiplying = 0;
  for ([[maybe_unused]] auto round : state) {
    for (size_t first = 0; first < rooms.size(); first += rooms_a_turn) {
      std::vector<PlaytestResult> results;
      playing += seconds_of([&] {
        results = one_thread.execute(
            [&] { return playtest(std::span(rooms).subspan(first, rooms_a_turn), settings, 0); });
      });
      multiplying += seconds_of([&] {
        for (int batch = 0; batch < batches_a_turn; ++batch) bare.forward();
      });
      steps += mean(results, config, "steps") * settings.episodes * rooms_a_turn;
      rows += BareNetwork::rows * batches_a_turn;
    }
  }
  state.counters["steps_a_second"] = steps / playing;
  state.counters["rows_a_second"] = rows / multiplying;
  state.counters["ratio"] = (steps / playing) / (rows / multiplying);
}
BENCHMARK_CAPTURE(play_against_bare_network, without_enemies, {no_enemies})->Iterations(10);
BENCHMARK_CAPTURE(play_against_bare_network, with_enemies, {})->Iterations(10);

void ppo_on_threads(benchmark::State& state) {
  const Config config = config_of({"train.steps=1048576"});
  const RoomGenerator generator(generator_settings(config), config.tables);
  const RoomSource rooms = [&](uint64_t number) {
    return generator.make(config.tables, 0, number).room.value_or(Room{});
  };
  for ([[maybe_unused]] auto round : state) {
    TrainState training{untrained_agent(config.train)};
    tbb::task_arena(static_cast<int>(state.range(0))).execute([&] {
      train(
          training, config.train, rooms, [](const LearningCurvePoint&) {}, [] {});
    });
  }
  count(state, "steps", static_cast<double>(config.train.steps));
}
BENCHMARK(ppo_on_threads)->Arg(1)->Arg(2)->UseRealTime()->Unit(benchmark::kSecond);

void network(benchmark::State& state, NetworkLibraryKind kind, bool trains) {
  constexpr int row_count = 256;
  const Network net = Network::random({256, 128, 64, 5}, 0);
  const auto backend = kind == NetworkLibraryKind::eigen
                           ? make_eigen_backend(net, row_count, kernels_up_to_avx2())
                           : make_tiny_dnn_backend(net);
  roomsmith::ObservationBatch rows(row_count, 256);
  Random random;
  for (int row = 0; row < row_count; ++row) {
    ObservationWriter writer = rows.begin_row();
    for (int input = 0; input < 256; ++input) writer.set(input, random.unit());
    rows.end_row(writer);
  }
  const std::vector<float> errors(5UL * row_count, 0.01F);
  Floats gradient(net.parameters.size());
  for ([[maybe_unused]] auto round : state) {
    benchmark::DoNotOptimize(backend->forward(rows));
    if (trains) backend->backward(rows, errors, gradient);
  }
  count(state, "rows", row_count);
}
BENCHMARK_CAPTURE(network, eigen_forward, NetworkLibraryKind::eigen, false);
BENCHMARK_CAPTURE(network, tiny_dnn_forward, NetworkLibraryKind::tiny_dnn, false);
BENCHMARK_CAPTURE(network, eigen_training, NetworkLibraryKind::eigen, true);
BENCHMARK_CAPTURE(network, tiny_dnn_training, NetworkLibraryKind::tiny_dnn, true);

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
BENCHMARK_CAPTURE(default_run_on_threads, without_enemies, {no_enemies})
    ->Arg(2)
    ->UseRealTime()
    ->Unit(benchmark::kSecond);

}  // namespace
}  // namespace roomsmith::test
