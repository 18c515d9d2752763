#include "tests/support/measurements/crowded_rooms.h"

#include <chrono>

#include "core/error.h"
#include "core/random.h"
#include "tests/support/workspace.h"

namespace roomsmith::test {
namespace {

// The glyphs are those of the preset `mechanics`.
struct CrowdedScene {
  std::string name;
  std::string scattered;
  char before_door;
};

std::string crowded_room_text(Size size, const CrowdedScene& scene) {
  std::vector<std::string> rows(size.height, std::string(size.width, '#'));
  for (const Cell cell : size.box().inset(1)) rows[cell.y][cell.x] = '.';
  std::vector<Cell> cells;
  for (const Cell cell : size.box().inset(2)) cells.push_back(cell);
  Random(1).shuffle(cells);
  for (size_t i = 0; i < scene.scattered.size(); ++i)
    rows[cells.at(i).y][cells.at(i).x] = scene.scattered[i];
  rows[1][1] = '@';
  rows[1].replace(size.width - 2, 2, {scene.before_door, 'D'});
  return join(rows, "\n") + "\n";
}

}  // namespace

std::vector<CrowdedCheck> check_crowded_rooms(Size size, int crates) {
  const auto many = [&](char glyph) { return std::string(crates, glyph); };
  const std::vector<CrowdedScene> scenes{
      {"plates", many('$') + many('_'), 'G'},
      {"gates", many('*') + many('G'), 'X'},
      {"ice", many('$') + many('_') + std::string(size.area() / 3, '~'), 'G'},
      {"pits", many('$') + many('O') + many('c'), 'X'},
      {"shut", many('$'), 'X'}};
  const Workspace folder;
  std::vector<CrowdedCheck> checks;
  for (const CrowdedScene& scene : scenes) {
    folder.write("room.txt", crowded_room_text(size, scene));
    const auto began = std::chrono::steady_clock::now();
    const Finished check = folder.roomsmith(
        "check room.txt --json --config mechanics --set 'check.allow=[\"floor-sealed\", "
        "\"item-unreachable\"]'");
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - began;
    const JsonNode line = check.lines().at(0);
    checks.push_back({scene.name, check.status, line["verdict"].text(), line["doubt"].text_or(""),
                      taken.count()});
  }
  return checks;
}

}  // namespace roomsmith::test
