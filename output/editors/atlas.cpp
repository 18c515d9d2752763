#include "output/editors/atlas.h"

#include <algorithm>

#include "core/editors/atlas_numbers.h"
#include "core/editors/tile_mapping.h"
#include "output/pictures/room_picture.h"
#include "output/pictures/scene_painter.h"
#include "output/pictures/sprites.h"

namespace roomsmith {
namespace {

const std::string& name_of_entry(const TileAtlas::AtlasEntry& entry) { return entry.kind.name; }

// Prices and gains are dropped, since they refer to the resources of some tile set.
TileDefinition with_mechanics_only(TileDefinition kind) {
  std::erase_if(kind.effects, [](const Effect& effect) { return !is_mechanic(effect.kind); });
  return kind;
}

// Whether the picture of `kind` shows something of `other`: it stands on that tile, or waits for a
// signal that takes that tile's color.
bool is_drawn_with(const TileDefinition& kind, const TileDefinition& other) {
  if (kind.on == other.name) return true;
  const auto waits = std::ranges::find(kind.effects, EffectKind::open_when, &Effect::kind);
  return waits != kind.effects.end() && std::ranges::any_of(other.effects, [&](const Effect& one) {
           return (one.kind == EffectKind::toggle || one.kind == EffectKind::hold) &&
                  one.name == parse_signal_condition(waits->name).signal;
         });
}

}  // namespace

TileAtlas::TileAtlas(const TileSet& game, std::span<const EditorLevel> levels)
    : floor_(game[plain_floor(game).value_or(0)]), game_(game.game()), settings_(game.settings()) {
  for (const TileDefinition& kind : in_atlas_order(game)) add(kind);
  for (const EditorLevel& level : levels) {
    for (const TileDefinition& kind : level.room.tiles->kinds()) add(kind);
  }
}

void TileAtlas::add(const TileDefinition& kind) {
  if (std::ranges::count(entries_, kind.name, name_of_entry) > 0) return;
  entries_.push_back({kind, entries_.empty() ? 0 : count(), atlas_picture_count(kind)});
}

Size TileAtlas::pixels() const {
  return {columns * tile_pixels, (count() + columns - 1) / columns * tile_pixels};
}

int TileAtlas::number(const TileDefinition& kind, unsigned neighbors) const {
  const AtlasEntry& entry = *std::ranges::find(entries_, kind.name, name_of_entry);
  return entry.first + static_cast<int>(neighbors & every_side) % entry.pictures;
}

std::shared_ptr<const TileSet> TileAtlas::tiles_to_draw(const TileDefinition& kind) const {
  std::vector kinds{floor_, with_mechanics_only(kind)};
  kinds[0].effects.clear();
  kinds[0].on.clear();
  const auto other = std::ranges::find_if(
      entries_, [&](const AtlasEntry& entry) { return is_drawn_with(kind, entry.kind); });
  if (other != entries_.end()) kinds.push_back(with_mechanics_only(other->kind));
  return std::make_shared<TileSet>(game_, std::move(kinds), std::vector<Resource>{}, settings_);
}

std::string TileAtlas::png() const {
  constexpr Cell middle{1, 1};
  Image image(pixels(), see_through);
  for (const auto& [kind, first, pictures] : entries_) {
    const std::shared_ptr<const TileSet> tiles = tiles_to_draw(kind);
    const bool is_bare_entity = is_entity(kind.role) && kind.on.empty();
    for (int picture = 0; picture < pictures; ++picture) {
      const CellRect place = pixels_of(Size{columns, 1}.cell(first + picture));
      if (is_bare_entity && draw_sprite(image, place, kind.sprite, kind.color)) continue;
      // An entity has one picture, so the tile under it continues on every side.
      const unsigned neighbors = kind.on.empty() ? picture : every_side;
      Room room{tiles, Grid<Tile>({3, 3})};
      room.grid[middle] = 1;
      for (size_t side = 0; side < compass.size(); ++side)
        room.grid[middle + compass[side]] = neighbors >> side & 1;
      const RoomScene scene = scene_of(room, 0);
      ScenePainter(room, scene, floor_color(room)).paint(middle, image, place);
    }
  }
  return encode_png(image, see_through);
}

}  // namespace roomsmith
