#include "output/pictures/overlays.h"

#include <algorithm>
#include <cmath>

#include "output/pictures/room_picture.h"
#include "sim/game_rule_functions.h"

namespace roomsmith {
namespace {

constexpr std::array<Color, 6> route_colors{{{255, 176, 46},
                                             {80, 200, 255},
                                             {255, 110, 190},
                                             {140, 235, 110},
                                             {255, 255, 255},
                                             {190, 150, 255}}};

// `inset` keeps the lines of different players apart within a tile. A dot marks the start. A
// teleporter's jump is left out.
void draw_trail(Image& picture, const Room& room, const std::vector<Cell>& cells, int inset,
                Color color) {
  const auto point = [&](Cell cell) { return cell * tile_pixels + Cell{inset, inset}; };
  for (size_t i = 1; i < cells.size(); ++i) {
    Cell from = cells[i - 1];
    const std::vector<Cell> steps =
        manhattan(from, cells[i]) <= 1
            ? std::vector{cells[i]}
            : room.tiles->game().simulation.cells_of_move(room, from, cells[i]);
    for (const Cell to : steps) {
      for (int pixel = 0; pixel <= tile_pixels; ++pixel)
        fill(picture, {point(from) + (to - from) * pixel, 1, 1}, color);
      from = to;
    }
  }
  if (!cells.empty()) fill(picture, CellRect{point(cells[0]), 1, 1}.inset(-2), color);
}

// `points` are in sixteenths of a tile, which are pixels. A teleporter's jump is left out.
void draw_arcs(Image& picture, const std::vector<Cell>& points, Color color, int every = 1) {
  static_assert(subtiles_per_tile == tile_pixels);
  int drawn = 0;
  for (size_t i = 1; i < points.size(); ++i) {
    const Cell stride = points[i] - points[i - 1];
    const int length = std::max(std::abs(stride.x), std::abs(stride.y));
    for (int step = 0; step < length && std::abs(stride.x) < 2 * tile_pixels; ++step) {
      const int thickness = every > 1 ? 2 : 1;
      if (drawn++ % every == 0)
        fill(
            picture,
            {points[i - 1] + on_line(stride, step, length) + Cell{tile_pixels / 2, tile_pixels / 2},
             thickness, thickness},
            color, 80);
    }
  }
}

}  // namespace

void draw_proved_route(Image& picture, const std::vector<Cell>& points) {
  constexpr int between_dots = 5;
  draw_arcs(picture, points, white, between_dots);
}

void draw_routes(Image& picture, const Room& room, const std::vector<EpisodeRecorder>& episodes,
                 const std::vector<Persona>& personas) {
  constexpr int line_height = letter_size.height + 3;
  const Size size = picture.size();
  std::vector<Cell> name_places;
  Cell next{3, size.height + 2};
  for (const Persona& persona : personas) {
    const int width = static_cast<int>(persona.name.size() + 2) * letter_size.width;
    if (next.x > 3 && next.x + width > size.width) next = {3, next.y + line_height};
    name_places.push_back(next);
    next.x += width;
  }
  Image framed({size.width, next.y + line_height - 1}, {24, 22, 30});
  paste(framed, picture, {0, 0});
  for (size_t i = 0; i < personas.size(); ++i) {
    const Color color = route_colors[i % route_colors.size()];
    draw_text(framed, name_places[i], personas[i].name, color, 1);
    if (i < episodes.size()) draw_arcs(framed, episodes[i].arcs(), color);
    if (i < episodes.size() && episodes[i].arcs().empty())
      draw_trail(framed, room, episodes[i].route(), 4 + static_cast<int>(i * 3 % 10), color);
  }
  picture = std::move(framed);
}

void draw_heat(Image& picture, const Grid<int>& visits) {
  constexpr Color cold{50, 90, 255};
  constexpr Color warm{255, 230, 60};
  constexpr Color hot{255, 40, 30};
  const double most = std::ranges::max(visits.values());
  for (const Cell cell : visits.cells()) {
    if (visits[cell] == 0) continue;
    const auto heat = static_cast<int>(200 * visits[cell] / most);
    fill(picture, pixels_of(cell), heat < 100 ? mix(cold, warm, heat) : mix(warm, hot, heat - 100),
         50);
  }
}

void draw_faults(Image& picture, const Room& room, const std::vector<Fault>& faults) {
  constexpr Color red{255, 50, 50};
  int trails = 0;
  for (const Fault& fault : faults) {
    if (!fault.trail.empty()) {
      draw_trail(picture, room, fault.trail, 6 + trails % 4 * 2,
                 route_colors[trails % route_colors.size()]);
      ++trails;
    }
    frame(picture, pixels_of(fault.cell), red);
  }
}

}  // namespace roomsmith
