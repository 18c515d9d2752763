#include "cli/screen.h"

#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>

#include "cli/keyboard.h"
#include "cli/terminal.h"
#include "core/error.h"
#include "output/image.h"

namespace roomsmith::cli {
namespace {

constexpr int lines_below = 6;

struct Mark {
  std::string glyph;
  Color ink;
  Color paper;
};

Mark bare_floor(const TileSet& tiles) {
  const std::optional<Tile> floor =
      tiles.named("floor") ? tiles.named("floor") : tiles.first_with(Role::floor);
  const Color color = floor ? tiles[*floor].color : black;
  return {floor ? tiles[*floor].glyph : ".", lighter(color, 20), darker(color, 30)};
}

Grid<Mark> marks_of(const Room& room) {
  Grid<Mark> marks(room.size(), bare_floor(*room.tiles));
  for (const Cell cell : room.cells()) {
    const TileKind& kind = room.kind(cell);
    const bool fills =
        kind.role == Role::solid || kind.role == Role::pit || kind.role == Role::door;
    if (kind.glyph != marks[cell].glyph)
      marks[cell] = {kind.glyph, lighter(kind.color, fills ? 25 : 10),
                     fills ? darker(kind.color, 25) : marks[cell].paper};
  }
  return marks;
}

std::vector<std::string> lines_of(const Grid<Mark>& marks, Box window) {
  const bool in_color = has_screen();
  std::vector<std::string> lines(window.height);
  for (const Cell cell : window) {
    const auto& [glyph, ink, paper] = marks[cell];
    lines[cell.y - window.corner.y] +=
        in_color ? fmt::format("\x1b[38;2;{};{};{};48;2;{};{};{}m{} \x1b[0m", ink.red, ink.green,
                               ink.blue, paper.red, paper.green, paper.blue, glyph)
                 : glyph;
  }
  return lines;
}

Box window_around(Cell cell, Size size) {
  winsize terminal{};
  if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &terminal) != 0 || terminal.ws_row == 0) return size.box();
  const int width = std::clamp(terminal.ws_col / 2, 1, size.width);
  const int height = std::clamp(terminal.ws_row - lines_below, 1, size.height);
  return {{std::clamp(cell.x - width / 2, 0, size.width - width),
           std::clamp(cell.y - height / 2, 0, size.height - height)},
          width,
          height};
}

}  // namespace

std::vector<std::string> room_lines(const Room& room) {
  return lines_of(marks_of(room), room.cells());
}

std::string frame_of(const Room& room, const Snapshot& snapshot, int turn) {
  const TileSet& tiles = *room.tiles;
  const Mark floor = bare_floor(tiles);
  Grid<Mark> marks = marks_of(room);
  for (const Cell cell : room.cells()) {
    if (room.role(cell) == Role::enemy || room.role(cell) == Role::start) marks[cell] = floor;
  }
  for (const Cell cell : snapshot.used_up) marks[cell] = floor;
  for (const Cell cell : snapshot.shots) marks[cell] = {"*", {255, 240, 120}, marks[cell].paper};
  for (const Figure& enemy : snapshot.enemies) {
    marks[enemy.cell] = {tiles[enemy.tile].glyph, enemy.winds_up ? white : tiles[enemy.tile].color,
                         enemy.winds_up ? Color{170, 30, 30} : floor.paper};
  }
  marks[snapshot.player] = {"@", black, {110, 220, 130}};

  std::string status = fmt::format("turn {}", turn);
  for (size_t i = 0; i < tiles.resources().size(); ++i) {
    const Resource& resource = tiles.resources()[i];
    status += fmt::format("  {} {}", resource.name, snapshot.pockets[i]);
    if (resource.vital) status += fmt::format("/{}", resource.cap);
  }
  return fmt::format("{}\n{}{}\n",
                     join(lines_of(marks, window_around(snapshot.player, room.size())), "\n"),
                     status, snapshot.doors_open ? "" : "  doors shut");
}

void show(const std::string& text) {
  print_result(has_screen() ? "\x1b[H\x1b[J" + text : text + "\n");
  flush_results();
}

}  // namespace roomsmith::cli
