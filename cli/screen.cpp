#include "cli/screen.h"

#include <algorithm>
#include <climits>

#include "cli/printing.h"
#include "cli/screen_cells.h"
#include "core/error.h"
#include "platform/terminal.h"

namespace roomsmith::cli {
namespace {

constexpr int lines_below = 6;

std::vector<std::string> lines_of(const Grid<ScreenCell>& marks, CellRect window) {
  const bool in_color = has_screen();
  std::vector<std::string> lines(window.height);
  for (const Cell cell : window) {
    const auto& [glyph, ink, paper] = marks[cell];
    lines[cell.y - window.corner.y] +=
        in_color ? fmt::format("\x1b[38;2;{};{};{};48;2;{};{};{}m{} \x1b[0m", ink.red, ink.green,
                               ink.blue, paper.red, paper.green, paper.blue, printable(glyph))
                 : glyph;
  }
  return lines;
}

CellRect window_around(Cell cell, Size size, int hint_lines) {
  const std::optional<Size> terminal = terminal_size();
  if (!terminal) return size.box();
  const int width = std::clamp(terminal->width / 2, 1, size.width);
  const int height = std::clamp(terminal->height - lines_below - hint_lines, 1, size.height);
  return {{std::clamp(cell.x - width / 2, 0, size.width - width),
           std::clamp(cell.y - height / 2, 0, size.height - height)},
          width,
          height};
}

// A room with many gates has many hints, which must not crowd the room off the screen.
void fit_to_terminal(std::vector<std::string>& hints) {
  const std::optional<Size> terminal = terminal_size();
  if (!terminal) return;
  const auto most = static_cast<size_t>(std::max(4, terminal->height / 3));
  if (hints.size() <= most) return;
  const size_t left_out = hints.size() - (most - 1);
  hints.resize(most - 1);
  hints.push_back(fmt::format("a taller terminal would show {} more hints", left_out));
}

}  // namespace

std::string pair_of(const Room& left, const Room& right) {
  constexpr int gap = 4;
  const auto numbered = [](const Room& room, int number, int columns) {
    std::vector<std::string> lines = lines_of(screen_cells(room), room.cells());
    lines.insert(lines.begin(), fmt::format("{:<{}}", number, columns));
    return lines;
  };
  const int per_tile = has_screen() ? 2 : 1;
  const int columns = per_tile * left.size().width;
  std::vector<std::string> lines = numbered(left, 1, columns);
  const std::vector<std::string> others = numbered(right, 2, 1);
  const int terminal = terminal_size().value_or(Size{INT_MAX, 0}).width;
  if (columns + gap + per_tile * right.size().width > terminal)
    return join(lines, "\n") + "\n" + join(others, "\n") + "\n";

  lines.resize(std::max(lines.size(), others.size()), std::string(columns, ' '));
  for (size_t i = 0; i < others.size(); ++i) lines[i] += std::string(gap, ' ') + others[i];
  return join(lines, "\n") + "\n";
}

std::string frame_of(const Room& room, const GameSnapshot& snapshot, int turn,
                     const std::vector<std::string>& hints) {
  const TileSet& tiles = *room.tiles;
  std::vector<std::string> notes = hints;
  if (const std::string key = key_to_open_gates(room, snapshot); !key.empty()) notes.push_back(key);
  fit_to_terminal(notes);
  std::string status = fmt::format("turn {}", turn);
  for (size_t i = 0; i < tiles.resources().size(); ++i) {
    const Resource& resource = tiles.resources()[i];
    status += fmt::format("  {} {}", resource.name, snapshot.amounts[i]);
    if (resource.vital) status += fmt::format("/{}", resource.cap);
  }
  if (!snapshot.doors_open) status += "  doors shut";
  std::vector<std::string> lines =
      lines_of(screen_cells(room, snapshot),
               window_around(snapshot.player, room.size(), static_cast<int>(notes.size())));
  lines.push_back(printable(status));
  for (const std::string& note : notes) lines.push_back(printable(note));
  return join(lines, "\n") + "\n";
}

void show(const std::string& text) {
  has_screen() ? print_screen("\x1b[H\x1b[J" + text) : print_result(text + "\n");
  flush_results();
}

}  // namespace roomsmith::cli
