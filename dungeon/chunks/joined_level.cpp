#include "dungeon/chunks/joined_level.h"

#include "core/error.h"
#include "core/progress.h"
#include "sim/game_rule_functions.h"

namespace roomsmith {
namespace {

constexpr int most_level_layouts = 8;
constexpr int replacements_for_a_layout = 8;
constexpr int64_t budget_for_a_way_back = 50'000;
constexpr Cell outer_wall{1, 1};

Size level_size(Size grid, Size chunk) {
  return {grid.width * chunk.width + 2 * outer_wall.x,
          grid.height * chunk.height + 2 * outer_wall.y};
}

class LevelJoiner {
 public:
  LevelJoiner(ChunkSupply& supply, const DungeonSettings& settings,
              std::shared_ptr<const TileSet> tiles, Seed seed)
      : supply_(supply),
        settings_(settings),
        tiles_(std::move(tiles)),
        random_(seed),
        plan_(draw_chunk_layout(settings.grid, random_)),
        chunks_(plan_.layout.slots.size()) {}

  // Returns nothing if it fails, and `failure` then says why.
  std::optional<Dungeon> join() {
    ProgressStage stage("chunk", std::ssize(chunks_));
    for (size_t slot = 0; slot < chunks_.size(); ++slot, stage.advance()) {
      if (!fill(slot)) return std::nullopt;
    }
    for (int left = replacements_for_a_layout + static_cast<int>(chunks_.size()) / 4; left > 0;
         --left) {
      Room room = stitched();
      const Proof proof = prove(room, {settings_.proof_budget});
      if (proof.verdict == Verdict::proved) return dungeon_of(std::move(room), proof);
      failure_ = fmt::format(
          "the joined chunks could not be proved: {}; give other chunks, or another --seed",
          proof.faults.empty() ? proof.unproved_reason : proof.faults[0].message);
      const std::optional<Cell> cell =
          proof.faults.empty() ? proof.doubted_cell : proof.faults[0].cell;
      if (!cell || !fill(slot_at(*cell))) break;
    }
    return std::nullopt;
  }

  const std::string& failure() const { return failure_; }

 private:
  const std::vector<DungeonSlot>& slots() const { return plan_.layout.slots; }
  const Chunk& chunk(size_t slot) const { return chunks_[slot].value(); }
  Size chunk_size() const { return chunk(0).room.size(); }
  Cell corner_of(size_t slot) const {
    return tiles_of(slots()[slot].place, chunk_size()).corner + outer_wall;
  }

  size_t slot_at(Cell cell) const {
    const Cell place{(cell.x - outer_wall.x) / chunk_size().width,
                     (cell.y - outer_wall.y) / chunk_size().height};
    return std::ranges::find(slots(), place, &DungeonSlot::place) - slots().begin();
  }

  bool fill(size_t slot) {
    ChunkOrder order{slots()[slot].doors, std::nullopt};
    if (slot < plan_.crossings.size()) order.crossing = plan_.crossings[slot];
    for (const DungeonSlotLink& link : plan_.layout.links) {
      const bool is_from = link.from == static_cast<int>(slot);
      const std::optional<Chunk>& neighbor = chunks_[is_from ? link.to : link.from];
      if ((!is_from && link.to != static_cast<int>(slot)) || !neighbor) continue;
      const Side side = is_from ? link.side : opposite(link.side);
      std::optional<DoorSpec>& seam = order.seams[static_cast<size_t>(side)] =
          door_on(neighbor->room, opposite(side));
      if (seam) seam->side = side;
    }
    std::vector<size_t> used;
    for (const std::optional<Chunk>& other : chunks_) {
      if (other) used.push_back(other->place_in_pool);
    }
    chunks_[slot] = supply_.take(order, used, random_);
    if (!chunks_[slot]) failure_ = supply_.shortage();
    return chunks_[slot].has_value();
  }

  Tile tile_with(TileRole role) const {
    if (const std::optional<Tile> found = tiles_->first_with(role)) return *found;
    throw InputError("a level needs a tile whose role is {}; define one", name_of(role));
  }

  // The doors become air. A ladder that ends at one goes on through it.
  Tile tile_in_level(const Room& room, Cell cell) const {
    if (room.role(cell) == TileRole::door) {
      for (const Cell next : {cell + Cell{0, 1}, cell - Cell{0, 1}}) {
        if (room.role(next) == TileRole::ladder) return tile_in_level(room, next);
      }
      return tile_with(TileRole::floor);
    }
    if (const std::optional<Tile> same = tiles_->named(room.kind(cell).name)) return *same;
    throw InputError(
        "the kind {} has the tile {}, which the rest of the level lacks; define it outside of "
        "`kinds`",
        room.kind_name, room.kind(cell).name);
  }

  Room stitched() const {
    Room level{tiles_,
               Grid<Tile>(level_size(settings_.grid, chunk_size()), tile_with(TileRole::solid))};
    for (size_t slot = 0; slot < chunks_.size(); ++slot) {
      for (const Cell cell : chunk(slot).room.cells())
        level.grid[corner_of(slot) + cell] = tile_in_level(chunk(slot).room, cell);
    }
    // The start and the goal stand in the two doorways where the path begins and ends.
    const size_t last = plan_.crossings.size() - 1;
    const auto way_through = [&](size_t slot) {
      return *chunk(slot).passage(plan_.crossings[slot].in, plan_.crossings[slot].out);
    };
    level.grid[corner_of(0) + way_through(0).start] = tile_with(TileRole::start);
    level.grid[corner_of(last) + way_through(last).to.cells.back()] = settings_.goal;
    return level;
  }

  // Proves the two chunks alone, from a side door of the lower one to the rim of the hole.
  bool can_climb_back(const Room& level, const DungeonSlotLink& drop) const {
    const auto entry = [&](int slot, bool is_from_below) -> std::optional<Cell> {
      for (const DoorPassage& passage : chunk(slot).passages) {
        if (passage.from.side != Side::north && (passage.from.side == Side::south) == is_from_below)
          return passage.start;
      }
      return std::nullopt;
    };
    const std::optional<Cell> start = entry(drop.to, false);
    const std::optional<Cell> rim = entry(drop.from, true);
    if (!start || !rim) return false;
    Room pair{tiles_, Grid<Tile>({chunk_size().width, 2 * chunk_size().height})};
    for (const Cell cell : pair.cells()) {
      const Cell own = corner_of(drop.from) + cell;
      const bool is_an_end =
          level.role(own) == TileRole::start || level.role(own) == TileRole::door;
      pair.grid[cell] = is_an_end ? tile_with(TileRole::floor) : level.grid[own];
    }
    pair.grid[*start + Cell{0, chunk_size().height}] = tile_with(TileRole::start);
    pair.grid[*rim] = settings_.goal;
    return prove(pair, {budget_for_a_way_back, {"trap", "item-unreachable"}, false}).verdict ==
           Verdict::proved;
  }

  Dungeon dungeon_of(Room room, const Proof& proof) const {
    Dungeon dungeon{plan_.layout, {}, chunk_size()};
    for (size_t slot = 0; slot < chunks_.size(); ++slot) {
      const size_t place = chunk(slot).place_in_pool;
      dungeon.placed_rooms.push_back({chunk(slot).room, supply_.pool()[place].room.id(), place});
    }
    for (DungeonSlotLink& link : dungeon.layout.links)
      link.is_one_way = link.side == Side::south && !can_climb_back(room, link);
    std::vector<Cell> route = room.tiles->game().simulation.proved_route(room);
    dungeon.level = {std::move(room), outer_wall, proof.replays.at(0).inputs, std::move(route)};
    return dungeon;
  }

  ChunkSupply& supply_;
  const DungeonSettings& settings_;
  std::shared_ptr<const TileSet> tiles_;
  Random random_;
  ChunkLayout plan_;
  std::vector<std::optional<Chunk>> chunks_;  // by slot
  std::string failure_;
};

}  // namespace

DungeonAndPool join_chunks(ChunkSupply supply, const DungeonSettings& settings,
                           const std::shared_ptr<const TileSet>& tiles, Seed seed) {
  check_room_size(level_size(settings.grid, supply.chunk_size()),
                  "the level of dungeon.columns by dungeon.rows chunks");
  std::string failure;
  for (int number = 0; number < most_level_layouts; ++number) {
    LevelJoiner joiner(supply, settings, tiles, derive(derive(seed, "chunks"), number));
    if (std::optional<Dungeon> dungeon = joiner.join())
      return {std::move(*dungeon), std::move(supply.pool())};
    failure = joiner.failure();
  }
  throw InputError("{}", failure);
}

}  // namespace roomsmith
