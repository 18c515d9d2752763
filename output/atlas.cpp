#include "output/atlas.h"

#include <algorithm>

#include "core/atlas_numbers.h"
#include "core/tile_mapping.h"
#include "output/room_picture.h"
#include "output/sprites.h"

namespace roomsmith {
namespace {

const std::string& name_of_entry(const Atlas::Entry& entry) { return entry.kind.name; }

}  // namespace

Atlas::Atlas(const TileSet& game, std::span<const EditorLevel> levels)
    : floor_(game[plain_floor(game).value_or(0)]), physics_(game.physics()) {
  for (const TileKind& kind : in_atlas_order(game)) add(kind);
  for (const EditorLevel& level : levels) {
    for (const TileKind& kind : level.room.tiles->kinds()) add(kind);
  }
}

void Atlas::add(const TileKind& kind) {
  if (std::ranges::count(entries_, kind.name, name_of_entry) > 0) return;
  entries_.push_back({kind, entries_.empty() ? 0 : count(), atlas_picture_count(kind)});
}

Size Atlas::pixels() const {
  return {columns * tile_pixels, (count() + columns - 1) / columns * tile_pixels};
}

int Atlas::number(const TileKind& kind, unsigned neighbors) const {
  const Entry& entry = *std::ranges::find(entries_, kind.name, name_of_entry);
  return entry.first + static_cast<int>(neighbors & every_side) % entry.pictures;
}

std::string Atlas::png() const {
  constexpr Cell middle{1, 1};
  Image image(pixels(), see_through);
  for (const auto& [kind, first, pictures] : entries_) {
    TileKind look = kind;
    look.effects.clear();
    TileKind ground = floor_;
    ground.effects.clear();
    const auto tiles =
        std::make_shared<TileSet>(std::vector{ground, look}, std::vector<Resource>{}, physics_);
    for (int neighbors = 0; neighbors < pictures; ++neighbors) {
      const Box place = pixels_of(Size{columns, 1}.cell(first + neighbors));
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
