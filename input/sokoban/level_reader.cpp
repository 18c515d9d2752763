#include "input/sokoban/level_reader.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/grid/grid_search.h"
#include "core/text/wording.h"
#include "input/files.h"
#include "input/sokoban/rows.h"

namespace roomsmith {
namespace {

class SokobanLevelBuilder {
 public:
  SokobanLevelBuilder(std::vector<SokobanRow> rows, int first_line, const SokobanGlyphs& glyphs,
                      const std::string& label)
      : glyphs_(glyphs), label_(label), first_line_(first_line), rows_(std::move(rows)) {
    Size size{limits::min_side, std::max(limits::min_side, static_cast<int>(rows_.size()))};
    for (const SokobanRow& row : rows_)
      size.width = std::max(size.width, static_cast<int>(row.tiles.size()));
    check_room_size(size, place(first_line_));
    room_ = {glyphs.tiles(), Grid<Tile>(size, glyphs.floor())};
    for (int y = 0; y < std::ssize(rows_); ++y)
      std::ranges::copy(rows_[y].tiles, &room_.grid[{0, y}]);
  }

  Room finish() {
    const Cell player = only_player();
    const Mask open = room_.where([&](Cell cell) {
      return room_.role(cell) != TileRole::solid && room_.role(cell) != TileRole::door &&
             room_.role(cell) != TileRole::pit;
    });
    std::vector<Cell> edge;
    for (const Cell cell : room_.cells()) {
      if (open[cell] != 0 && !room_.cells().inset(1).contains(cell)) edge.push_back(cell);
    }
    const Grid<int> from_edge = grid_distances(open, edge);
    if (from_edge[player] != unreached) throw gap_in_walls(grid_distances(open, {player}));
    for (const Cell cell : room_.cells()) {
      if (from_edge[cell] != unreached && room_.grid[cell] == glyphs_.floor())
        room_.grid[cell] = glyphs_.outside();
    }
    return room_;
  }

  std::string note() const {
    std::vector<std::string> notes{note_on_boxes(), note_on_digits()};
    std::erase(notes, "");
    return join(notes, "\n  Also, ");
  }

 private:
  std::string place(int line) const { return fmt::format("{}: line {}", label_, line); }
  int line_of(Cell cell) const { return rows_[std::min<size_t>(cell.y, rows_.size() - 1)].line; }

  Cell only_player() const {
    std::optional<Cell> player;
    for (const Cell cell : room_.cells()) {
      if (room_.role(cell) != TileRole::start) continue;
      if (player) {
        throw InputError(
            "{}: the level has a second player, after the one on line {}; remove one, or put a "
            "blank line between two levels",
            place(line_of(cell)), line_of(*player));
      }
      player = cell;
    }
    if (player) return *player;
    throw InputError("{}: the level has no player; add @, or + on a goal", place(first_line_));
  }

  // Whether no wall of the cell's row stands on one side of it, or no row lies beyond it.
  bool is_exposed(Cell cell) const {
    if (cell.y == 0 || cell.y + 1 >= std::ssize(rows_)) return true;
    const std::vector<Tile>& tiles = rows_[cell.y].tiles;
    const auto is_floor = [&](Tile tile) { return tile == glyphs_.floor(); };
    return cell.x + 1 >= std::ssize(tiles) ||
           std::all_of(tiles.begin(), tiles.begin() + cell.x, is_floor);
  }

  InputError gap_in_walls(const Grid<int>& from_player) const {
    Cell gap;
    int nearest = INT32_MAX;
    for (const Cell cell : room_.cells()) {
      const int steps = from_player[cell];
      if (steps == unreached || steps >= nearest || !is_exposed(cell)) continue;
      gap = cell;
      nearest = steps;
    }
    return InputError(
        "{}: the player can walk out of the level at {},{}; close the wall, and check that the "
        "lines around it are rows",
        place(line_of(gap)), gap.x, gap.y);
  }

  std::string note_on_boxes() const {
    int boxes = 0;
    int goals = 0;
    for (const Cell cell : room_.cells()) {
      const TileMechanics& mechanics = room_.behavior(cell).mechanics;
      boxes += room_.role(cell) == TileRole::block ? 1 : 0;
      goals += mechanics.holds && !mechanics.player_holds ? 1 : 0;
    }
    if (goals > 0 && boxes >= goals) return "";
    if (goals == 0) return fmt::format("line {}: the level has no goal", first_line_);
    return fmt::format("line {}: the level has {} and {} {}, so a goal must stay empty",
                       first_line_, counted(goals, "goal"), boxes, boxes == 1 ? "box" : "boxes");
  }

  // A digit in just one row is more likely a slip of the finger than a run length.
  std::string note_on_digits() const {
    if (std::ranges::count(rows_, true, &SokobanRow::has_run_length) != 1 ||
        rows_.front().line == rows_.back().line)
      return "";
    return fmt::format("line {}: a digit was read as a run length, though no other row has one",
                       std::ranges::find(rows_, true, &SokobanRow::has_run_length)->line);
  }

  const SokobanGlyphs& glyphs_;
  const std::string& label_;
  int first_line_;
  std::vector<SokobanRow> rows_;
  Room room_;
};

std::string origin_as_json(const SokobanLevelText& level, int indent) {
  Json stored = Json::object();
  if (!level.title.empty()) stored["origin"]["title"] = level.title;
  if (!level.author.empty()) stored["origin"]["author"] = level.author;
  if (indent > 0) stored["origin"]["indent"] = indent;
  return stored.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace

RoomOrReadError read_sokoban_level(const SokobanLevelText& level, const SokobanGlyphs& glyphs,
                                   const std::string& label) {
  SokobanRows read = read_sokoban_rows(level, glyphs, label);
  SokobanLevelBuilder builder(std::move(read.rows), level.first_line, glyphs, label);
  return {label, builder.finish(), "", origin_as_json(level, read.indent), builder.note()};
}

Room read_only_sokoban_level(std::string_view text, const Config& config,
                             const std::string& label) {
  const SokobanGlyphs glyphs(config);
  const std::string bare = as_text(std::string(text), label);
  const std::vector<SokobanLevelText> levels = find_sokoban_levels(bare, glyphs, label);
  if (levels.empty()) throw no_sokoban_level(label);
  if (levels.size() > 1) {
    throw InputError("{}: line {}: a second level starts here; give one level at a time", label,
                     levels[1].first_line);
  }
  return read_sokoban_level(levels[0], glyphs, label).room.value();
}

InputError no_sokoban_level(const std::string& label) {
  return InputError("{}: there is no Sokoban level in it; draw one with # for its walls", label);
}

}  // namespace roomsmith
