#include "generator/wfc/whole_objects.h"

#include <algorithm>

#include "generator/constraints/constraints.h"
#include "generator/wfc/objects.h"

namespace roomsmith {
namespace {

// Finds the objects that the generator made, and not a template or a set piece.
std::vector<TileObject> objects_on(const RoomCanvas& blank, const Room& room) {
  const GeneratorSettings& settings = blank.settings();
  Grid<Tile> terrain(room.size(), settings.basics.rim);
  for (const Cell cell : blank.frame().inside)
    terrain[cell] = terrain_of(room, cell, settings.basics);
  std::vector<TileObject> objects = settings.objects->find_in(terrain);
  const auto is_drawn = [&](TileAt part) { return blank.is_pinned(part.cell); };
  std::erase_if(objects, [&](const TileObject& object) {
    return std::ranges::all_of(object.parts, is_drawn);
  });
  return objects;
}

void clear_parts(RoomCanvas& canvas, const std::vector<TileAt>& parts) {
  for (const TileAt part : parts) {
    if (!canvas.is_pinned(part.cell)) canvas.put(part.cell, canvas.floor());
  }
}

std::vector<TileObject> clear_broken_objects(RoomCanvas& canvas) {
  std::vector<TileObject> objects = objects_on(canvas, canvas.room());
  for (const TileObject& object : objects) {
    if (!object.is_whole) clear_parts(canvas, object.parts);
  }
  std::erase_if(objects, [](const TileObject& object) { return !object.is_whole; });
  return objects;
}

bool put_on_floor(RoomCanvas& canvas, const std::vector<TileAt>& parts) {
  const auto has_space = [&](TileAt part) {
    return canvas.is_paintable(part.cell) && canvas.is_vacant(part.cell) &&
           spare_count(canvas, part.tile) > 0;
  };
  if (!std::ranges::all_of(parts, has_space)) return false;
  for (const auto [cell, tile] : parts) canvas.put(cell, tile);
  return true;
}

void add_mirror_images(RoomCanvas& canvas, const TileObject& object) {
  const Size size = canvas.size();
  for (const Cell flips : canvas.orbit({0, 0})) {
    CellRect box = object.box();
    if (flips.x > 0) box.corner.x = size.width - box.corner.x - box.width;
    if (flips.y > 0) box.corner.y = size.height - box.corner.y - box.height;
    put_on_floor(canvas, canvas.settings().objects->moved_to(object, box, flips.x > 0));
  }
}

// Whether the parts stand whole, and touch no other object.
bool stands_alone(const RoomCanvas& canvas, const TileObject& object) {
  const GeneratorSettings& settings = canvas.settings();
  const CellRect around = object.box().inset(-1);
  Grid<Tile> terrain({around.width, around.height}, settings.basics.rim);
  for (const Cell cell : around) {
    if (canvas.frame().inside.contains(cell))
      terrain[cell - around.corner] = terrain_of(canvas.room(), cell, settings.basics);
  }
  const std::vector<TileObject> found = settings.objects->find_in(terrain);
  return found.size() == 1 && found[0].is_whole;
}

bool wants_more(const RoomCanvas& canvas, const TileWeights& tile_weights, Tile part,
                bool by_weight) {
  const Weight share = tile_weights.terrain(part) * canvas.frame().inside.area();
  return missing_count(canvas, part) > 0 ||
         (by_weight && (2 * canvas.count(part) + 1) * tile_weights.terrain_total() <= 2 * share);
}

void add_wanted_objects(RoomCanvas& canvas, const TileWeights& tile_weights, bool by_weight,
                        Random& random) {
  const ExampleObjects& objects = *canvas.settings().objects;
  const auto is_wanted = [&](const TileObject& sample) {
    const auto is_short = [&](TileAt part) {
      return wants_more(canvas, tile_weights, part.tile, by_weight);
    };
    const auto is_banned = [&](TileAt part) { return tile_weights.is_banned(part.tile); };
    return std::ranges::any_of(sample.parts, is_short) &&
           std::ranges::none_of(sample.parts, is_banned);
  };
  // A room that needs no object draws no random number here, so its seed gives the same room.
  if (std::ranges::none_of(objects.samples(), is_wanted)) return;
  std::vector<Cell> corners = canvas.unpinned_cells();
  random.shuffle(corners);
  for (const Cell corner : corners) {
    const TileObject& sample = random.pick(objects.samples());
    if (!is_wanted(sample)) continue;
    const TileObject object{objects.moved_to(sample, {corner}, false)};
    if (!put_on_floor(canvas, object.parts)) continue;
    stands_alone(canvas, object) ? add_mirror_images(canvas, object)
                                 : clear_parts(canvas, object.parts);
  }
}

void pin_objects(RoomCanvas& canvas, const std::vector<TileObject>& objects) {
  std::vector<TileAt> tiles;
  for (const TileObject& object : objects) {
    const auto is_free = [&](TileAt part) {
      return !canvas.is_pinned(part.cell) || canvas[part.cell] == part.tile;
    };
    if (!object.is_whole || !std::ranges::all_of(object.parts, is_free)) continue;
    tiles.insert(tiles.end(), object.parts.begin(), object.parts.end());
    for (const TileAt support : object.supports) {
      if (!canvas.is_pinned(support.cell)) tiles.push_back(support);
    }
  }
  canvas.pin(tiles);
}

}  // namespace

void settle_objects(RoomCanvas& canvas, const TileWeights& tile_weights, bool adds_objects,
                    Random& random) {
  if (!canvas.settings().objects) return;
  for (const TileObject& object : clear_broken_objects(canvas)) add_mirror_images(canvas, object);
  for (const TileObject& object : clear_broken_objects(canvas)) {
    const auto is_surplus = [&](TileAt part) { return spare_count(canvas, part.tile) < 0; };
    if (std::ranges::any_of(object.parts, is_surplus)) clear_parts(canvas, object.parts);
  }
  add_wanted_objects(canvas, tile_weights, adds_objects, random);
  pin_objects(canvas, clear_broken_objects(canvas));
}

void inherit_objects(RoomCanvas& canvas, Room& parent, RoomCanvas* donor, CellRect patch) {
  if (!canvas.settings().objects) return;
  const auto is_in_patch = [&](TileAt part) {
    const auto is_inside = [&](Cell image) { return patch.contains(image); };
    return donor != nullptr && std::ranges::any_of(canvas.orbit(part.cell), is_inside);
  };
  std::vector<TileObject> kept;
  for (const TileObject& object : objects_on(canvas, parent)) {
    if (std::ranges::none_of(object.parts, is_in_patch)) kept.push_back(object);
    for (const TileAt part : object.parts) parent.grid[part.cell] = canvas.floor();
  }
  for (const TileObject& object :
       donor != nullptr ? objects_on(canvas, donor->room()) : std::vector<TileObject>{}) {
    if (std::ranges::all_of(object.parts, is_in_patch)) kept.push_back(object);
    for (const TileAt part : object.parts) donor->put(part.cell, canvas.floor());
  }
  pin_objects(canvas, kept);
}

bool has_broken_object(const RoomCanvas& canvas) {
  return canvas.settings().objects &&
         !std::ranges::all_of(objects_on(canvas, canvas.room()), &TileObject::is_whole);
}

}  // namespace roomsmith
