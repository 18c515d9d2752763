#include "app/studio/palette.h"

#include <set>

#include "core/text/wording.h"
#include "core/tiles/enemy.h"
#include "generator/pieces/orientations.h"
#include "generator/variation/adoption.h"
#include "output/pages/page.h"
#include "output/pages/replay_sprites.h"

namespace roomsmith::app {
namespace {

// Draws the tile in the middle of some floor.
Image tile_picture(const Room& room, Tile tile, Tile floor) {
  Room patch{room.tiles, Grid<Tile>({3, 3}, floor)};
  patch.grid[{1, 1}] = tile;
  Image picture({tile_pixels, tile_pixels});
  paste(picture, draw_room(patch), {-tile_pixels, -tile_pixels});
  return picture;
}

// In the order of EffectKind. {0} is an amount, {1} its resource, and {2} a side, tile or signal.
constexpr std::array<std::string_view, effect_names.size()> effect_wordings{
    "{1} +{0}",
    "{1} -{0} to step on",
    "{1} -{0} to open",
    "hurts, {1} -{0}",
    "works once",
    "teleports",
    "must be visited",
    "slippery",
    "the player can hold it down",
    "carries to the {2}",
    "one way, to the {2}",
    "then becomes {2}",
    "flips {2}",
    "holds {2} under a block",
    "open when {2}"};

std::string describe_tile(const TileDefinition& kind, const TileSet& tiles) {
  std::vector<std::string> parts{std::string(name_of(kind.role))};
  if (const auto& enemy = kind.enemy) {
    parts.push_back(enemy->killable ? fmt::format("health {}", enemy->health) : "cannot be killed");
    parts.push_back(fmt::format("damage {}", enemy->damage.most));
    if (enemy->range > 1) parts.push_back(fmt::format("range {}", enemy->range));
  }
  for (const Effect& effect : kind.effects) {
    const std::string resource =
        takes_amount(effect.kind) ? tiles.resources()[effect.resource].name : "";
    parts.push_back(fmt::format(fmt::runtime(effect_wordings[static_cast<size_t>(effect.kind)]),
                                effect.amount, resource, effect.name));
  }
  return join(parts);
}

// A conveyor or a half of a pipe becomes another tile in a mirror.
std::string flipped_name(const std::string& name, GridTransform flip, const TileSet& tiles) {
  const std::optional<Tile> tile = tiles.named(name);
  if (!tile) return name;
  SetPiece piece{"", {{"", "", Grid<int>({1, 1}, 0)}}, {{{*tile}, {unit_weight}}}};
  piece.turns = PieceTurns::half;
  piece.mirrors = true;
  for (const OrientedDrawing& way : orientations_of(piece, piece.drawings[0], tiles)) {
    if (way.transform == flip) return tiles[way.slots[0].tiles[0]].name;
  }
  return name;
}

// Each slot shows its likeliest tile. Returns nothing if the room's tile set lacks one.
std::optional<std::vector<std::string>> rows_of_way(const OrientedDrawing& way,
                                                    const GeneratorSettings& settings,
                                                    const TileSet& tiles) {
  std::vector<std::string> rows(way.cells.size().height);
  for (const Cell cell : way.cells.cells()) {
    const int index = way.cells[cell];
    Tile own = settings.basics.floor;
    if (index >= 0) {
      const PieceSlot& slot = way.slots[index];
      own = slot.tiles[std::ranges::max_element(slot.weights) - slot.weights.begin()];
    }
    const std::optional<Tile> tile = tiles.named((*settings.tiles)[own].name);
    if (!tile) return std::nullopt;
    rows[cell.y] += index == PieceDrawing::any_cell ? "?" : tiles[*tile].glyph;
  }
  return rows;
}

}  // namespace

JsonDocument tiles_document(const Room& room, const StudioGame& game) {
  const TileSet& tiles = *room.tiles;
  const TileSet& configured = *game.config().of_kind(room.kind_name).tiles;
  const Tile floor = plain_tile(room, TileRole::floor).value_or(0);
  std::vector<TileDefinition> kinds = tiles.kinds();
  std::ranges::stable_sort(kinds, {}, &TileDefinition::id);
  ReplaySprites sprites;
  JsonDocument list = JsonDocument::array();
  for (const TileDefinition& kind : kinds) {
    const Tile tile = tiles.with_glyph(kind.glyph).value_or(floor);
    const auto flipped = [&](GridTransform flip) {
      return tiles[tiles.named(flipped_name(kind.name, flip, configured)).value_or(tile)].glyph;
    };
    list.push_back({{"name", kind.name},
                    {"glyph", kind.glyph},
                    {"role", name_of(kind.role)},
                    {"about", describe_tile(kind, tiles)},
                    {"sprite", sprites.add(tile_picture(room, tile, floor))},
                    {"flippedAcross", flipped({true, false, false})},
                    {"flippedDown", flipped({false, true, false})}});
  }
  return {{"tiles", list},
          {"sprites", image_url(sprites.sheet(), see_through)},
          {"floor", tiles[floor].glyph},
          {"wall", tiles[plain_tile(room, TileRole::solid).value_or(floor)].glyph}};
}

JsonDocument pieces_document(const Room& room, const StudioGame& game) {
  const Config& config = game.config();
  std::vector<const Config*> kinds{&config.nearest_kind(room.kind_name)};
  for (const RoomKind& kind : config.chosen_kind.empty() ? config.kinds : std::vector<RoomKind>{})
    kinds.push_back(kind.config.get());
  std::set<std::string> listed;
  JsonDocument pieces = JsonDocument::array();
  for (const Config* kind : kinds) {
    const GeneratorSettings& settings = game.generators.of(*kind).settings();
    for (const std::shared_ptr<const SetPiece>& piece : settings.pieces) {
      for (const PieceDrawing& drawing : piece->drawings) {
        const std::string name = piece->name + (drawing.name.empty() ? "" : " " + drawing.name);
        if (!listed.insert(name).second) continue;
        std::vector<std::vector<std::string>> ways;
        for (const OrientedDrawing& way : orientations_of(*piece, drawing, *settings.tiles)) {
          const auto rows = rows_of_way(way, settings, *room.tiles);
          if (rows && std::ranges::count(ways, *rows) == 0) ways.push_back(*rows);
        }
        if (!ways.empty()) pieces.push_back({{"name", name}, {"ways", ways}});
      }
    }
  }
  return pieces;
}

Room blank_room(const std::string& kind, Size size, const StudioGame& game) {
  check_room_size(size, "New room");
  const Config& own = game.config().nearest_kind(kind);
  GeneratorSettings settings = game.generators.of(own).settings();
  if (size != settings.constraints.size) settings.constraints.pins.reset();
  settings.constraints.size = size;
  const WeightTable& doors = own.tables.at("doors");
  const FixedRoomFrame frame = make_frame(settings, doors.total() > 0 ? heaviest_entry(doors) : "");
  Room room = frame.room;
  const auto add_if_missing = [&](TileRole role, Cell cell) {
    const auto has_role = [&](Tile tile) { return room.tiles->role(tile) == role; };
    const std::optional<Tile> tile = room.tiles->first_with(role);
    if (tile && std::ranges::none_of(room.grid.values(), has_role)) room.grid[cell] = *tile;
  };
  if (own.game().has_border) {
    if (settings.constraints.start != StartPlacementMode::none)
      add_if_missing(TileRole::start, {size.width / 2, size.height / 2});
    return room;
  }
  for (const Cell cell : CellRect{{0, size.height - 2}, size.width, 2}) {
    if (frame.pinned[cell] == 0) room.grid[cell] = settings.basics.wall;
  }
  add_if_missing(TileRole::start, {1, size.height - 3});
  add_if_missing(TileRole::door, {size.width - 2, size.height - 3});
  return room;
}

}  // namespace roomsmith::app
