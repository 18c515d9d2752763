#include "output/editors/atlas.h"

#include <algorithm>

#include "core/editors/atlas_numbers.h"
#include "core/editors/tile_mapping.h"
#include "output/pictures/room_picture.h"
#include "output/pictures/sprites.h"

namespace roomsmith {
namespace {

const std::string& name_of_entry(const TileAtlas::AtlasEntry& entry) { return entry.kind.name; }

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

std::string TileAtlas::png() const {
  constexpr Cell middle{1, 1};
  Image image(pixels(), see_through);
  for (const auto& [kind, first, pictures] : entries_) {
    TileDefinition look = kind;
    look.effects.clear();
    look.on.clear();
    TileDefinition ground = floor_;
    ground.effects.clear();
    const auto tiles = std::make_shared<TileSet>(game_, std::vector{ground, look},
                                                 std::vector<Resource>{}, settings_);
    for (int neighbors = 0; neighbors < pictures; ++neighbors) {
      const CellRect place = pixels_of(Size{columns, 1}.cell(first + neighbors));
      if (is_entity(kind.role) && draw_sprite(image, place, kind.sprite, kind.color)) continue;
      Room room{tiles, Grid<Tile>({3, 3})};
      room.grid[middle] = 1;
      for (size_t side = 0; side < compass.size(); ++side)
        room.grid[middle + compass[side]] = neighbors >> side & 1;
      const Image picture = draw_room(room);
      for (const Cell pixel : pixels_of({}))
        image[place.corner + pixel] = picture[pixels_of(middle).corner + pixel];
    }
  }
  return encode_png(image, see_through);
}

}  // namespace roomsmith
