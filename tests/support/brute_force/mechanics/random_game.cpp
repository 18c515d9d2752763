#include "tests/support/brute_force/mechanics/random_game.h"

#include <algorithm>

#include "input/tiles/tile_reader.h"
#include "tests/support/brute_force/mechanics/random_config.h"

namespace roomsmith::test {
namespace {

// Draws a room in the glyphs of random_config.h.
class RandomRoomPainter {
 public:
  explicit RandomRoomPainter(Random& random)
      : random_(random),
        size_{random.between(7, 8), random.between(6, 7)},
        inner_(size_.box().inset(1)),
        rows_(size_.height, std::string(size_.width, '#')) {
    const int wall_share = random_.between(5, 30);
    for (const Cell cell : inner_) at(cell) = random_.percent(wall_share) ? '#' : '.';
  }

  // Splits the room with a line of these glyphs, so that what lies in the line matters.
  void add_barrier(std::string_view glyphs) {
    const int x = random_.between(2, size_.width - 3);
    for (int y = 1; y < size_.height - 1; ++y) rows_[y][x] = any_glyph_of(glyphs, random_);
  }

  void scatter(std::string_view glyphs, int least, int most) {
    for (int left = random_.between(least, most); left > 0; --left) {
      const Cell cell = any_floor(inner_);
      at(cell) = any_glyph_of(glyphs, random_);
    }
  }

  // Blocks go away from the border, where they can be pushed.
  void add_blocks() {
    for (int left = random_.between(1, 2); left > 0; --left) {
      const Cell cell = any_floor(inner_.inset(1));
      at(cell) = any_glyph_of("$$$*", random_);
    }
  }

  void add_conveyor_circle() {
    const Cell corner = any_floor({inner_.corner, inner_.width - 2, inner_.height - 1});
    const std::vector<std::array<std::string, 2>> shapes{
        {">v", "^<"}, {"><", ""}, {">~v", "^~<"}, {">~<", ""}, {"v<", ">^"}, {">zv", "^y<"}};
    const std::array<std::string, 2>& shape = random_.pick(shapes);
    for (int y = 0; y < 2; ++y) rows_[corner.y + y].replace(corner.x, shape[y].size(), shape[y]);
  }

  void add_island() {
    const Cell middle = any_floor(inner_);
    for (const Cell step : ring_of_eight) {
      if (inner_.contains(middle + step)) at(middle + step) = 'O';
    }
    at(middle) = any_glyph_of("mM", random_);
  }

  void add_doors(int count, std::string_view glyphs) {
    std::vector<Side> sides{Side::west, Side::east, Side::north, Side::south};
    if (random_.one_in(2)) random_.shuffle(sides);
    for (int i = 0; i < count; ++i) {
      Cell inside = any_floor(inner_);
      while (inner_.contains(inside + toward(sides[i]))) inside = inside + toward(sides[i]);
      at(inside + toward(sides[i])) = any_glyph_of(glyphs, random_);
      if (at(inside) == '#' || !random_.one_in(4)) at(inside) = '.';
    }
  }

  bool has_any(std::string_view glyphs) const {
    return std::ranges::any_of(rows_, [&](const std::string& row) {
      return row.find_first_of(glyphs) != std::string::npos;
    });
  }
  const std::vector<std::string>& rows() const { return rows_; }

 private:
  char& at(Cell cell) { return rows_[cell.y][cell.x]; }

  // Returns another cell if floor is hard to find.
  Cell any_floor(CellRect area) {
    Cell cell;
    for (int tries = 0; tries < 8; ++tries) {
      cell = area.corner + Cell{random_.below(area.width), random_.below(area.height)};
      if (at(cell) == '.') break;
    }
    return cell;
  }

  Random& random_;
  Size size_;
  CellRect inner_;
  std::vector<std::string> rows_;
};

// Several blocks and plates test the proof's rules for telling that a puzzle is lost.
void paint_block_puzzle(RandomRoomPainter& painter, Random& random) {
  painter.add_blocks();
  painter.add_blocks();
  painter.scatter("_____p", 1, 3);
  if (random.one_in(2)) painter.scatter("~~^>v<nesOxyzTt12", 1, 3);
}

// Adds the tiles that can turn the signal on.
void paint_signal_source(RandomRoomPainter& painter, const std::string& signal, Random& random) {
  if (signal == "cleared") {
    if (random.one_in(3)) painter.add_island();
    painter.scatter("mmM", 1, 2);
  } else if (random.one_in(2)) {
    painter.scatter(signal == "red" ? "ttttu" : "uuuut", 1, 2);
  } else if (random.one_in(3)) {
    paint_block_puzzle(painter, random);
  } else {
    painter.add_blocks();
    painter.scatter("__p", 1, random.one_in(3) ? 2 : 1);
  }
}

void paint_any_mechanic(RandomRoomPainter& painter, Random& random) {
  switch (random.below(12)) {
    case 0:
      painter.add_blocks();
      return painter.scatter("OO_p", 0, 2);
    case 1:
      return painter.scatter("~", 3, 10);
    case 2:
      return painter.scatter("^>v<", 2, 4);
    case 3:
      return painter.add_conveyor_circle();
    case 4:
      return painter.scatter("nesw", 1, 3);
    case 5:
      return painter.scatter("xxxyz", 1, 4);
    case 6:
      painter.scatter("k", 1, 2);
      return painter.scatter("LB", 1, 2);
    case 7:
      return painter.scatter("!!!h", 1, 4);
    case 8:
      return painter.scatter("T", 2, 3);
    case 9:
      return painter.scatter("mMZ", 1, 1);
    default:
      return painter.scatter("11123", 2, 4);
  }
}

}  // namespace

Room WrittenGame::room() const {
  const Size size{static_cast<int>(rows[0].size()), static_cast<int>(rows.size())};
  Room read{read_tile_set(JsonNode::parse(config, "game.json")), Grid<Tile>(size)};
  for (const Cell cell : read.cells())
    read.grid[cell] = read.tiles->with_glyph(rows[cell.y].substr(cell.x, 1)).value();
  return read;
}

WrittenGame random_game_with_mechanics(Random& random) {
  const std::string signal = random.pick<std::string>({"red", "blue", "cleared"});
  const bool ends_by_signal = random.one_in(6);
  const bool uses_signal = ends_by_signal || random.one_in(2);
  RandomRoomPainter painter(random);
  if (random.one_in(2)) {
    painter.add_barrier(uses_signal ? "####GGH"
                                    : random.pick<std::string>(
                                          {"##ew", "##x", "##LB", "OOO~", "#!!<>", "##12", "#yz"}));
  }
  if (uses_signal) {
    paint_signal_source(painter, signal, random);
    painter.scatter("GH", 0, 1);
  }
  // At most four enemies are placed.
  for (int left = uses_signal ? 1 : random.between(2, 3); left > 0; --left)
    paint_any_mechanic(painter, random);
  if (uses_signal && random.one_in(2)) painter.scatter("~~~^>v<nexy12", 1, 4);
  painter.scatter("ccRRk", 0, 2);
  const int doors = ends_by_signal ? random.below(4) / 2 : random.pick<int>({1, 1, 2, 2, 2, 3});
  if (!random.one_in(100)) painter.add_doors(doors, uses_signal ? "DE" : "D");
  if (ends_by_signal || random.one_in(2)) painter.scatter("@", 1, 1);
  // A few rooms keep to plain tiles, since the proof treats such rooms in another way.
  if (!painter.has_any("$*_ptuGHE~^>v<neswxyzB") && !random.one_in(3))
    return random_game_with_mechanics(random);
  return {random_mechanics_config(signal, ends_by_signal, random), painter.rows()};
}

}  // namespace roomsmith::test
