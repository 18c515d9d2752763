#include "app/taste/admired_rooms.h"

#include <tbb/parallel_for.h>

#include <algorithm>
#include <set>

#include "app/rooms/kind_generators.h"
#include "core/text/wording.h"
#include "input/agents/agent_reader.h"
#include "metrics/taste/spoiled_copies.h"

namespace roomsmith::app {
namespace {

// There are fewer rivals where rooms are large, so that a fit takes at most about a minute.
constexpr int tiles_of_all_rivals = 150'000;
constexpr int most_generated_rivals = 300;
constexpr int least_rivals = 12;
constexpr int64_t most_proof_for_examples = 1'000'000;
constexpr int most_copies_of_a_room = 24;

// These are totals over a room, so they say nothing about rooms of another size.
constexpr auto measures_of_size = [] {
  using enum Measure;
  return std::array{steps,
                    items,
                    tiles,
                    extra_steps,
                    damage,
                    kills,
                    close_calls,
                    purchases,
                    risked_items,
                    skill,
                    jumps,
                    points,
                    restarts,
                    dullness,
                    solution_length,
                    decisions,
                    counterintuitive,
                    shortcut,
                    longest_path};
}();

// A copy that is the same as an admired room is left out.
void add_spoiled_copies(const std::vector<Room>& admired, Seed seed, std::vector<Room>& rooms,
                        ExampleRooms& examples) {
  std::set<uint64_t> known;
  int64_t tiles = 0;
  for (const Room& room : admired) {
    known.insert(room.hash());
    tiles += room.size().area();
  }
  const auto copies =
      static_cast<int>(std::clamp<int64_t>(tiles_of_all_rivals / tiles, 2, most_copies_of_a_room));
  int number = 0;
  for (size_t i = 0; i < admired.size(); ++i) {
    Random random(derive(seed, admired[i].hash()));
    for (int made = 0; made < copies; ++made) {
      Room copy = spoiled_copy(admired[i], number++, random);
      if (!known.insert(copy.hash()).second) continue;
      rooms.push_back(std::move(copy));
      examples.rivals.push_back({{}, i});
    }
  }
}

// A config that only reads rooms may be unable to generate any. The spoiled copies must then do.
std::vector<Room> generated_rivals(const Config& config, const Job& job) {
  std::vector<Room> rooms;
  try {
    const std::unique_ptr<RoomGenerator> generator = load_generator(config, &job);
    const int area = generator->settings().constraints.size.area();
    const bool are_costly = config.tables.at("generator").weight("puzzle") > 0;
    std::vector<GenerationResult> made(
        are_costly ? 3 * least_rivals
                   : std::clamp(tiles_of_all_rivals / area, least_rivals, most_generated_rivals));
    tbb::parallel_for(size_t{0}, made.size(), [&](size_t i) {
      made[i] = generator->make(config.tables, derive(config.seed, "rivals"), i);
    });
    for (GenerationResult& one : made) {
      if (one.room) rooms.push_back(std::move(*one.room));
    }
    if (rooms.empty()) throw InputError("{}", describe(made[0].rejections));
  } catch (const InputError& error) {
    job.note_once(fmt::format(
        "The fit has only spoiled copies to go by, since this config generates no room: {}",
        error.what()));
  }
  return rooms;
}

// The rejected rooms come last. Each is repeated, until together they count as much as the
// generated.
void give_weight_to_rejected(std::vector<ExampleRooms::Rival>& rivals, size_t rejected,
                             size_t generated) {
  constexpr size_t most_repeats = 30;
  if (rejected == 0) return;
  const std::vector last(rivals.end() - static_cast<ptrdiff_t>(rejected), rivals.end());
  for (size_t times = 1; times < std::min(most_repeats, generated / rejected); ++times)
    rivals.insert(rivals.end(), last.begin(), last.end());
}

bool suits_a_term(Measure measure, bool is_one_size) {
  const auto is_its_form = [&](const auto& forms) { return forms.second == measure; };
  // Admired rooms may break our guarantee, but new rooms should not be rewarded for that.
  if (measure == Measure::faults || measure == Measure::length || measure == Measure::total_return)
    return false;
  return is_one_size ? std::ranges::none_of(per_length_forms, is_its_form)
                     : std::ranges::count(measures_of_size, measure) == 0;
}

void choose_candidates(const Config& config, bool is_one_size, MeasuredExamples& examples) {
  std::vector<std::string>& names = examples.variables = config.variables;
  for (size_t i = 0; i < measure_info.size(); ++i) {
    if (suits_a_term(static_cast<Measure>(i), is_one_size))
      examples.candidates.push_back({names[i], i});
  }
  for (size_t i = names.size() - config.custom_measures.size(); i < names.size(); ++i) {
    if (!names[i].starts_with(share_prefix)) examples.candidates.push_back({names[i], i});
  }
  for (const TileDefinition& tile : config.tiles->kinds()) {
    names.push_back(std::string(share_prefix) + tile.name);
    if (tile.role != TileRole::door && tile.role != TileRole::start)
      examples.candidates.push_back({names.back(), names.size() - 1, true});
  }
}

}  // namespace

MeasuredExamples measure_examples(const std::vector<Room>& admired, const Config& config,
                                  const Job& job, const std::vector<Room>& rejected) {
  MeasuredExamples examples;
  std::vector<Room> rooms = admired;
  add_spoiled_copies(admired, config.seed, rooms, examples.rooms);
  std::vector<Room> generated = generated_rivals(config, job);
  const size_t generated_count = generated.size();
  std::ranges::move(generated, std::back_inserter(rooms));
  std::ranges::copy(rejected, std::back_inserter(rooms));
  examples.rooms.rivals.resize(rooms.size() - admired.size());
  const auto has_first_area = [&](const Room& room) {
    return room.size().area() == rooms[0].size().area();
  };
  choose_candidates(config, std::ranges::all_of(rooms, has_first_area), examples);

  job.note(fmt::format("Playtesting {} and {} to tell them from",
                       counted(std::ssize(admired), "admired room"),
                       counted(std::ssize(examples.rooms.rivals), "other")));
  job.report({0, std::ssize(rooms)});
  PlaytestSettings players = read_playtest_settings(config);
  // A shuffled level can use up any budget, and its proof is not worth the wait.
  if (players.proof)
    players.proof->budget = std::min(players.proof->budget, most_proof_for_examples);
  const std::vector<PlaytestResult> results = playtest(rooms, players, config.seed);
  job.report({std::ssize(rooms), std::ssize(rooms)});
  for (size_t i = 0; i < rooms.size(); ++i) {
    std::vector<double> values = variable_values(results[i]);
    for (const TileDefinition& tile : config.tiles->kinds())
      values.push_back(share_of_tile(rooms[i], tile.name));
    (i < admired.size() ? examples.rooms.admired.emplace_back()
                        : examples.rooms.rivals[i - admired.size()].values) = std::move(values);
  }
  give_weight_to_rejected(examples.rooms.rivals, rejected.size(), generated_count);
  return examples;
}

}  // namespace roomsmith::app
