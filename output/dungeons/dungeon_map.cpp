#include "output/dungeons/dungeon_map.h"

#include <algorithm>
#include <filesystem>
#include <set>

#include "output/pictures/overlays.h"
#include "output/pictures/room_picture.h"
#include "output/pictures/sprites.h"

namespace roomsmith {
namespace {

constexpr Color map_ground{24, 22, 30};
constexpr Color doorway_color{255, 226, 170};
// By DungeonRoomKind.
constexpr std::array<Color, 4> colors_of_places{
    {{}, {110, 220, 130}, {240, 70, 90}, {255, 210, 60}}};
// These are pale, so that the start, the boss, the treasure and the locks stand out.
constexpr std::array<Color, 10> colors_of_kinds{{{236, 190, 160},
                                                 {170, 200, 240},
                                                 {236, 170, 176},
                                                 {206, 184, 240},
                                                 {170, 228, 232},
                                                 {200, 214, 160},
                                                 {214, 214, 222},
                                                 {240, 180, 224},
                                                 {210, 196, 170},
                                                 {160, 214, 190}}};

std::string kind_label(const DungeonRoom& placed_room) {
  if (placed_room.planned_file.empty()) return placed_room.room.kind_name;
  return std::filesystem::path(placed_room.planned_file).stem().string();
}

// It is empty for an ordinary place.
std::string_view place_label(const DungeonSlot& slot) {
  return slot.kind == DungeonRoomKind::ordinary ? ""
                                                : room_kind_names[static_cast<size_t>(slot.kind)];
}

bool boxes_overlap(CellRect a, CellRect b) {
  return a.corner.x < b.corner.x + b.width && b.corner.x < a.corner.x + a.width &&
         a.corner.y < b.corner.y + b.height && b.corner.y < a.corner.y + a.height;
}

// A large map is drawn with smaller tiles. Its labels and badges shrink less than its tiles do.
class DungeonMapPainter {
 public:
  explicit DungeonMapPainter(const Dungeon& dungeon) : dungeon_(dungeon) {
    constexpr int64_t most_pixels = 16'000'000;
    const Size cell = dungeon.cell_size;
    const Size grid = dungeon.layout.size;
    while (pixels_ > 1 && int64_t{cell.area()} * grid.area() * pixels_ * pixels_ > most_pixels)
      pixels_ /= 2;
    cell_ = {cell.width * pixels_, cell.height * pixels_};
    margin_ = pixels_ / 2;
    map_ = Image({grid.width * cell_.width + 2 * margin_, grid.height * cell_.height + 2 * margin_},
                 map_ground);
    for (size_t i = 0; i < dungeon.placed_rooms.size(); ++i) {
      const std::string kind = kind_label(dungeon.placed_rooms[i]);
      if (kind != place_label(dungeon.layout.slots[i])) kinds_.insert(kind);
    }
  }

  Image paint() {
    const DungeonLayout& layout = dungeon_.layout;
    for (size_t i = 0; i < layout.slots.size(); ++i)
      paint_room(layout.slots[i], dungeon_.placed_rooms[i]);
    for (const DungeonSlotLink& link : layout.links) paint_doorway(link);

    for (size_t i = 0; i < layout.slots.size(); ++i)
      paint_keys(layout.slots[i], dungeon_.placed_rooms[i]);
    for (const DungeonSlotLink& link : layout.links) {
      if (link.locked) paint_lock(link);
    }
    for (size_t i = 0; i < layout.slots.size(); ++i)
      paint_labels(layout.slots[i], dungeon_.placed_rooms[i]);
    return std::move(map_);
  }

 private:
  CellRect box_of(Cell cell) const {
    return {tiles_of(cell, cell_).corner + Cell{margin_, margin_}, cell_.width, cell_.height};
  }

  Color color_of_kind(const DungeonRoom& placed_room) const {
    const auto rank = std::distance(kinds_.begin(), kinds_.find(kind_label(placed_room)));
    return colors_of_kinds[rank % colors_of_kinds.size()];
  }

  void paint_room(const DungeonSlot& slot, const DungeonRoom& placed_room) {
    paste(map_, shrunk(draw_room(placed_room.room), tile_pixels / pixels_),
          box_of(slot.place).corner);
    if (slot.shape.notch) fill(map_, box_of(slot.place + *slot.shape.notch), map_ground);
    const int gap = (pixels_ + 4) / 5;
    if (slot.kind != DungeonRoomKind::ordinary)
      outline(slot, gap + (pixels_ + 2) / 3, colors_of_places[static_cast<size_t>(slot.kind)]);
    outline(slot, gap, map_ground);
  }

  // Paints the pixels of the room that are within `width` of its edge.
  void outline(const DungeonSlot& slot, int width, Color color) {
    const std::vector<Cell> cells = slot.shape.cells();
    for (const Cell cell : cells) {
      const CellRect box = box_of(slot.place + cell);
      for (const Cell step : ring_of_eight) {
        if (std::ranges::count(cells, cell + step) > 0) continue;
        const Cell corner{step.x > 0 ? box.width - width : 0, step.y > 0 ? box.height - width : 0};
        fill(map_,
             {box.corner + corner, step.x == 0 ? box.width : width,
              step.y == 0 ? box.height : width},
             color);
      }
    }
  }

  // Returns the pixels of both doors of a link.
  CellRect doorway_of(const DungeonSlotLink& link) const {
    Cell least{map_.size().width, map_.size().height};
    Cell most;
    for (const auto& [slot, place] :
         {std::pair(link.from, link.from_door()), std::pair(link.to, link.to_door())}) {
      for (const Door& door : find_doors(dungeon_.placed_rooms[slot].room)) {
        const std::optional<DoorPlace> own = place_of(door, dungeon_.cell_size);
        if (!own || door_bit(*own) != door_bit(place)) continue;
        const Cell origin = box_of(dungeon_.layout.slots[slot].place).corner;
        const Cell first = origin + door.cells.front() * pixels_;
        const Cell last = origin + (door.cells.back() + Cell{1, 1}) * pixels_;
        least = {std::min(least.x, first.x), std::min(least.y, first.y)};
        most = {std::max(most.x, last.x), std::max(most.y, last.y)};
      }
    }
    return {least, most.x - least.x, most.y - least.y};
  }

  // A bright sill bridges the gap between the two rooms, so that the ways show from afar.
  void paint_doorway(const DungeonSlotLink& link) {
    const CellRect doorway = doorway_of(link);
    const int half = (pixels_ + 1) / 2;
    fill(
        map_,
        is_horizontal_wall(link.side)
            ? CellRect{doorway.corner + Cell{0, doorway.height / 2 - half}, doorway.width, 2 * half}
            : CellRect{doorway.corner + Cell{doorway.width / 2 - half, 0}, 2 * half,
                       doorway.height},
        doorway_color);
  }

  // A special place has its own label, and one for its kind if that has another name.
  void paint_labels(const DungeonSlot& slot, const DungeonRoom& placed_room) {
    const std::string kind = kind_label(placed_room);
    const std::string_view place = place_label(slot);
    const Cell origin = box_of(slot.place).corner;
    for (const Cell cell : placed_room.room.cells()) {
      if (is_entity(placed_room.room.role(cell)))
        marks_.push_back({origin + cell * pixels_, pixels_, pixels_});
    }
    if (!place.empty()) paint_label(slot, place, colors_of_places[static_cast<size_t>(slot.kind)]);
    if (!kind.empty() && kind != place) paint_label(slot, kind, color_of_kind(placed_room));
  }

  // It takes the first corner of the room where it hides no entity, badge or label, and is small
  // enough to stay clear of a door in the middle of the wall, if it can be.
  void paint_label(const DungeonSlot& slot, std::string_view text, Color color) {
    const CellRect box = box_of(slot.place + slot.shape.cells().front());
    const auto width_at = [&](int scale) {
      return (static_cast<int>(text.size()) * letter_size.width + 1) * scale;
    };
    int scale = std::max(1, (pixels_ + 5) / 5);
    while (scale > 1 && width_at(scale) > box.width / 2) --scale;
    text = text.substr(0, std::max(1, box.width / (scale * letter_size.width) - 1));
    const Size size{width_at(scale), (letter_size.height + 2) * scale};
    const auto in_corner = [&](Cell corner) {
      const Cell offset{corner.x * (box.width - size.width), corner.y * (box.height - size.height)};
      return CellRect{box.corner + offset, size.width, size.height};
    };
    const auto hides_something = [&](CellRect label) {
      return std::ranges::any_of(marks_, [&](CellRect mark) { return boxes_overlap(label, mark); });
    };
    CellRect label = in_corner({0, 0});
    for (const Cell corner : {Cell{1, 1}, Cell{1, 0}, Cell{0, 1}, Cell{0, 0}}) {
      if (hides_something(label)) label = in_corner(corner);
    }
    fill(map_, label, color);
    draw_text(map_, label.corner + Cell{scale, scale}, text, black, scale);
    marks_.push_back(label);
  }

  void paint_keys(const DungeonSlot& slot, const DungeonRoom& placed_room) {
    for (const Cell cell : placed_room.added_keys) {
      const TileDefinition& key = placed_room.room.kind(cell);
      const auto lock = std::ranges::find(dungeon_.door_locks, key.name, &DoorLock::key);
      paint_badge(box_of(slot.place).corner + cell * pixels_ + Cell{pixels_ / 2, pixels_ / 2}, key,
                  lock->tile.color, false);
    }
  }

  void paint_lock(const DungeonSlotLink& link) {
    const CellRect doorway = doorway_of(link);
    const TileDefinition& lock = dungeon_.door_locks[link.lock_pair].tile;
    paint_badge(doorway.corner + Cell{doorway.width / 2, doorway.height / 2}, lock, lock.color,
                true);
  }

  // A lock's badge is square, and a key's is round.
  void paint_badge(Cell middle, const TileDefinition& tile, Color color, bool is_square) {
    constexpr int side = tile_pixels + 8;
    Image badge({side, side}, see_through);
    for (const Cell pixel : badge.cells()) {
      const Cell offset{std::abs(2 * pixel.x + 1 - side), std::abs(2 * pixel.y + 1 - side)};
      const auto is_within = [&](int inset) {
        const int reach = side - 2 * inset;
        return is_square ? std::max(offset.x, offset.y) < reach
                         : offset.x * offset.x + offset.y * offset.y < reach * reach;
      };
      if (is_within(0)) badge[pixel] = is_within(1) && !is_within(3) ? color : map_ground;
    }
    draw_sprite(badge, badge.cells().inset(4), tile.sprite, color);
    if (pixels_ == tile_pixels) badge = enlarged(badge, 2);
    const Cell corner = middle - Cell{badge.size().width / 2, badge.size().height / 2};
    for (const Cell pixel : badge.cells()) {
      if (badge[pixel] != see_through) fill(map_, {corner + pixel, 1, 1}, badge[pixel]);
    }
    marks_.push_back(CellRect{corner, badge.size().width, badge.size().height}.inset(pixels_ / 2));
  }

  const Dungeon& dungeon_;
  int pixels_ = tile_pixels;  // of a tile
  Size cell_;                 // in pixels
  int margin_ = 0;
  Image map_;
  std::set<std::string> kinds_;
  std::vector<CellRect> marks_;  // what a label should not hide
};

}  // namespace

std::string dungeon_png(const Dungeon& dungeon, int scale) {
  if (!dungeon.level) return room_png(DungeonMapPainter(dungeon).paint(), scale);
  Image picture = draw_room(dungeon.level->room);
  draw_proved_route(picture, dungeon.level->route);
  return room_png(picture, scale);
}

}  // namespace roomsmith
