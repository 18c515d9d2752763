#include "output/pictures/scene_painter.h"

#include <algorithm>

#include "core/editors/atlas_numbers.h"
#include "output/pictures/sprites.h"
#include "sim/game_rule_functions.h"

namespace roomsmith {
namespace {

constexpr Color steel{196, 204, 220};

bool has_arrow(const TileDefinition& kind) {
  return kind.sprite == "conveyor" || kind.sprite == "ledge";
}

std::optional<Side> direction_of(const TileDefinition& kind, const TileMechanics& mechanics) {
  if (kind.sprite == "ledge" && mechanics.one_way) return mechanics.one_way;
  return mechanics.carries ? mechanics.carries : mechanics.one_way;
}

void draw_price_tag(Image& image, CellRect place, const TileBehavior& behavior) {
  const CellRect tag{place.corner + Cell{tile_pixels - 5, tile_pixels - 7}, 5, 7};
  fill(image, tag, {255, 210, 60});
  const int price = std::ranges::max(behavior.price);
  draw_text(image, tag.corner + Cell{1, 1}, price < 10 ? std::to_string(price) : "X", black, 1);
}

}  // namespace

void draw_figure(Image& image, CellRect place, const TileDefinition& kind) {
  if (!draw_sprite(image, place, kind.sprite, kind.color)) fill(image, place.inset(1), kind.color);
}

void ScenePainter::paint(Cell cell, Image& image, CellRect place) const {
  const SceneCell& layers = scene_[cell];
  if (const std::optional<Tile> base = base_of(cell)) {
    paint_base(cell, *base, image, place);
    paint_marks(cell, *base, image, place);
  } else {
    paint_floor(cell, floor_, image, place);
  }
  if (layers.is_perch) draw_sprite(image, place, "pillar", lighter(floor_, 22));
  if (layers.ground && layers.occupant) {
    if (tiles_.role(*layers.ground) == TileRole::pit && !layers.is_perch)
      draw_sprite(image, place, "hover", lighter(floor_, 25));
    draw_figure(image, place, tiles_[*layers.occupant]);
  }
  if (layers.occupant && tiles_.role(*layers.occupant) == TileRole::item &&
      tiles_.behavior(*layers.occupant).priced)
    draw_price_tag(image, place, tiles_.behavior(*layers.occupant));
  if (layers.block) paint_block(cell, *layers.block, image, place);
}

std::optional<Tile> ScenePainter::base_of(Cell cell) const {
  return scene_[cell].ground ? scene_[cell].ground : scene_[cell].occupant;
}

// A tile at the room's edge counts as continuing beyond it, unless it is a door.
TerrainPainter::Joins ScenePainter::joins_of(Cell cell, bool is_door) const {
  TerrainPainter::Joins joins{};
  for (size_t side = 0; side < compass.size(); ++side) {
    const Cell next = cell + compass[side];
    joins[side] = is_door ? room_.role(next) == TileRole::door
                          : !scene_.contains(next) || base_of(next) == base_of(cell);
  }
  return joins;
}

void ScenePainter::paint_floor(Cell cell, Color color, Image& image, CellRect place) const {
  // The sky is plain, and lighter toward the horizon.
  if (tiles_.game().look.has_sky)
    return fill(image, place, lighter(color, 14 * cell.y / room_.size().height));
  fill(image, place, (cell.x + cell.y) % 2 == 0 ? color : darker(color, 7));
  const std::optional<Tile> above = cell.y > 0 ? base_of({cell.x, cell.y - 1}) : std::nullopt;
  if (above && is_drawn_as_wall(tiles_[*above])) TerrainPainter(image, place, {}).shadow_of_wall();
}

void ScenePainter::paint_base(Cell cell, Tile tile, Image& image, CellRect place) const {
  const TileDefinition& kind = tiles_[tile];
  TerrainPainter terrain(image, place, joins_of(cell, kind.sprite == "door"));
  if (kind.sprite == "bedrock") {
    terrain.bedrock(kind.color, tiles_.game().look);
  } else if (kind.sprite == "wall") {
    terrain.wall(kind.color, tiles_.game().look);
  } else if (kind.sprite == "pit" || kind.sprite == "water") {
    terrain.hollow(kind.color, kind.sprite == "water", floor_);
  } else if (kind.sprite == "door") {
    terrain.door(kind.color);
  } else if (kind.sprite == "ice") {
    terrain.ice(kind.color);
  } else if (kind.sprite == "block") {
    terrain.block(kind.color);
  } else {
    paint_floor(cell, kind.sprite == "floor" ? kind.color : floor_, image, place);
    paint_sprite(cell, tile, image, place);
  }
}

void ScenePainter::paint_sprite(Cell cell, Tile tile, Image& image, CellRect place) const {
  const TileDefinition& kind = tiles_[tile];
  const TileMechanics& mechanics = tiles_.behavior(tile).mechanics;
  std::string_view sprite = kind.sprite;
  if (shows_platforms_ && tiles_.game().simulation.starts_with_platform(room_, cell))
    sprite = "platform";
  if (sprite == "gate" && mechanics.opens_when && !scene_[cell].is_shut) sprite = "open gate";
  Side facing = has_arrow(kind) ? direction_of(kind, mechanics).value_or(Side::east) : Side::east;
  if (mechanics.faces)
    return draw_upright_sprite(image, place, sprite, kind.color, *mechanics.faces);
  if (sprite == "switch" && scene_[cell].is_switched) facing = Side::west;
  draw_sprite(image, place, sprite, kind.color, facing);
}

// Shows a direction or a signal that the tile's own sprite does not.
void ScenePainter::paint_marks(Cell cell, Tile tile, Image& image, CellRect place) const {
  const TileDefinition& kind = tiles_[tile];
  const TileMechanics& mechanics = tiles_.behavior(tile).mechanics;
  if (const std::optional<Side> way = direction_of(kind, mechanics); way && !has_arrow(kind))
    draw_sprite(image, place, "arrow", white, *way);
  if (!mechanics.opens_when || kind.sprite == "gate") return;
  const std::optional<Tile> setter = tile_that_sets(tiles_, *mechanics.opens_when);
  draw_sprite(image, place, scene_[cell].is_shut ? "bars" : "raised bars",
              setter ? tiles_[*setter].color : steel);
}

// A block on a plate is at home, and takes the plate's color.
void ScenePainter::paint_block(Cell cell, Tile tile, Image& image, CellRect place) const {
  const TileDefinition& kind = tiles_[tile];
  const std::optional<Tile> ground = scene_[cell].ground;
  const bool is_home = ground && tiles_.behavior(*ground).mechanics.holds;
  if (is_home && kind.sprite == "crate") {
    draw_sprite(image, place, "crate at home", tiles_[*ground].color);
    return;
  }
  if (kind.sprite == "block") {
    TerrainPainter(image, place, {}).block(kind.color);
  } else {
    draw_figure(image, place, kind);
  }
  if (is_home) frame(image, place, tiles_[*ground].color);
}

}  // namespace roomsmith
