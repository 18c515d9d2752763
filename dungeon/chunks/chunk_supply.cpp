#include "dungeon/chunks/chunk_supply.h"

#include <tbb/parallel_for.h>

#include <numeric>

#include "core/error.h"
#include "dungeon/generated_pool.h"

namespace roomsmith {
namespace {

constexpr int most_rounds = 8;
// Wide enough for the tallest player.
constexpr int usual_door_width = 3;

// A door that the config does not place is put anywhere along its wall, over some ground.
DoorSpec draw_door(const Constraints& constraints, Side side, Random& random) {
  const auto listed = std::ranges::find(constraints.doors, side, &DoorSpec::side);
  DoorSpec door =
      listed != constraints.doors.end() ? *listed : DoorSpec{side, std::nullopt, usual_door_width};
  const bool is_in_a_wall = !is_horizontal_wall(side);
  const int length = is_in_a_wall ? constraints.size.height : constraints.size.width;
  const int margin = std::max(1, constraints.border) + (is_in_a_wall ? 0 : 1);
  if (!door.offset && length >= door.width + 2 * margin)
    door.offset = random.between(margin, length - margin - door.width);
  return door;
}

std::string describe_order(const ChunkOrder& order) {
  const std::string way = order.crossing
                              ? fmt::format("a way from {} to {}", name_of(order.crossing->in),
                                            name_of(order.crossing->out))
                              : "a way in both directions";
  return fmt::format("the doors {} and {}", door_pattern(order.doors), way);
}

}  // namespace

const DoorPassage* Chunk::passage(Side from, Side to) const {
  const auto found = std::ranges::find_if(
      passages, [&](const DoorPassage& one) { return one.from.side == from && one.to.side == to; });
  return found == passages.end() ? nullptr : &*found;
}

std::optional<DoorSpec> door_on(const Room& chunk, Side side) {
  for (const Door& door : find_doors(chunk)) {
    if (door.side == side)
      return DoorSpec{side, is_horizontal_wall(side) ? door.cells[0].x : door.cells[0].y,
                      door.width};
  }
  return std::nullopt;
}

ChunkSupply::ChunkSupply(std::vector<DungeonPoolRoom> pool, std::vector<KindMaker> makers,
                         std::vector<Weight> weights, const DungeonSettings& settings)
    : pool_(std::move(pool)),
      makers_(std::move(makers)),
      weights_(std::move(weights)),
      settings_(settings) {}

Size ChunkSupply::chunk_size() const {
  std::vector<std::pair<std::string, Size>> sizes;
  sizes.reserve(makers_.size() + pool_.size());
  for (const KindMaker& maker : makers_)
    sizes.emplace_back("the kind " + maker.name(), maker.generator.constraints.size);
  for (const DungeonPoolRoom& one : pool_) sizes.emplace_back(one.label, one.room.size());
  const auto& [first, size] = sizes.at(0);
  for (const auto& [name, other] : sizes) {
    if (other != size)
      throw InputError("{} is {}x{}, and {} is {}x{}; give chunks of one size", first, size.width,
                       size.height, name, other.width, other.height);
  }
  return size;
}

std::vector<std::string> ChunkSupply::unusable_rooms() const {
  std::vector<std::string> sentences(pool_.size());
  tbb::parallel_for(size_t{0}, pool_.size(), [&](size_t i) {
    const Proof proof =
        prove(pool_[i].room, {.budget = settings_.proof_budget, .find_moves = false});
    if (proof.verdict != Verdict::proved) {
      sentences[i] = fmt::format("{}: left out, since it is {}; `roomsmith check` says why",
                                 pool_[i].label, name_of(proof.verdict));
    } else if (proof.passages.empty()) {
      sentences[i] = fmt::format("{}: left out, since it has a start, and a chunk has only doors",
                                 pool_[i].label);
    }
  });
  std::erase(sentences, "");
  return sentences;
}

std::optional<Chunk> ChunkSupply::fitted(const Room& room, const ChunkOrder& order) const {
  Chunk chunk{room, 0, {}};
  const std::optional<Tile> wall = room.tiles->first_with(TileRole::solid);
  for (const Side side : all_sides) {
    const std::optional<DoorSpec> own = door_on(room, side);
    const std::optional<DoorSpec>& seam = order.seams[static_cast<size_t>(side)];
    if ((order.doors & door_bit({{}, side})) != 0 &&
        (!own || (seam && (seam->offset != own->offset || seam->width != own->width))))
      return std::nullopt;
  }
  for (const Door& door : find_doors(room)) {
    if (door.side && (order.doors & door_bit({{}, *door.side})) != 0) continue;
    if (!door.side || !wall || !settings_.seal_doors) return std::nullopt;
    for (const Cell cell : door.cells) chunk.room.grid[cell] = *wall;
  }
  Proof proof = prove(chunk.room, {.budget = settings_.proof_budget, .find_moves = false});
  if (proof.verdict != Verdict::proved) return std::nullopt;
  chunk.passages = std::move(proof.passages);
  // Whoever comes back from a side chunk must be able to go on.
  for (const DoorPlace from : places_in(order.doors)) {
    const Side out = order.crossing ? order.crossing->out : opposite(from.side);
    if (from.side != out && chunk.passage(from.side, out) == nullptr) return std::nullopt;
  }
  return chunk;
}

std::vector<Chunk> ChunkSupply::from_pool(const ChunkOrder& order, const std::vector<size_t>& used,
                                          Random& random) {
  std::vector<size_t> places(pool_.size());
  std::iota(places.begin(), places.end(), 0);
  random.shuffle(places);
  std::vector<Chunk> chunks;
  for (const bool is_repeat : {false, true}) {
    for (const size_t place : places) {
      if (std::ssize(chunks) == settings_.candidates ||
          (std::ranges::count(used, place) > 0) != is_repeat)
        continue;
      if (std::optional<Chunk> chunk = fitted(pool_[place].room, order))
        chunks.emplace_back(std::move(*chunk)).place_in_pool = place;
    }
    if (!chunks.empty()) return chunks;
  }
  shortage_ = fmt::format(
      "no proved chunk of the pool has {}, with doors that meet its neighbors'; give more chunks, "
      "or none to have them made to order",
      describe_order(order));
  return chunks;
}

std::vector<Chunk> ChunkSupply::made_to_order(const ChunkOrder& order, Random& random) {
  const KindMaker& maker = makers_[draw_index(weights_, random)];
  WeightTables tables = maker.tables;
  tables["doors"] = {};
  std::vector<Chunk> chunks;
  RejectionCounts rejections;
  for (int round = 0; round < most_rounds && chunks.empty(); ++round) {
    GeneratorSettings settings = maker.generator;
    settings.constraints.added_doors = ExtraDoorPolicy::listed;
    settings.constraints.doors.clear();
    for (const DoorPlace place : places_in(order.doors)) {
      const DoorSpec drawn = draw_door(maker.generator.constraints, place.side, random);
      settings.constraints.doors.push_back(
          order.seams[static_cast<size_t>(place.side)].value_or(drawn));
    }
    const RoomGenerator generator(std::move(settings), tables);
    const Seed seed = random.next();
    std::vector<GenerationResult> made(settings_.candidates);
    std::vector<std::optional<Chunk>> fitting(made.size());
    tbb::parallel_for(size_t{0}, made.size(), [&](size_t i) {
      made[i] = generator.make(tables, seed, i);
      if (made[i].room) fitting[i] = fitted(*made[i].room, order);
    });
    for (size_t i = 0; i < made.size(); ++i) {
      add_rejections(rejections, made[i].rejections);
      if (!fitting[i]) continue;
      chunks.emplace_back(std::move(*fitting[i])).place_in_pool = pool_.size();
      pool_.push_back(with_playtests({chunks.back().room}, maker.players, seed)[0]);
      pool_.back().origin = made[i].origin;
    }
  }
  if (chunks.empty())
    shortage_ = fmt::format("no chunk could be made with {}: {}; loosen it, or enlarge the room",
                            describe_order(order), describe(rejections));
  return chunks;
}

std::optional<Chunk> ChunkSupply::take(const ChunkOrder& order, const std::vector<size_t>& used,
                                       Random& random) {
  const std::vector<Chunk> chunks =
      makers_.empty() ? from_pool(order, used, random) : made_to_order(order, random);
  if (chunks.empty()) return std::nullopt;
  return std::ranges::max(chunks, {}, [&](const Chunk& chunk) {
    return pool_[chunk.place_in_pool].playtest.engagement;
  });
}

}  // namespace roomsmith
