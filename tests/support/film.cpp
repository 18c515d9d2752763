#include "tests/support/film.h"

#include "sim/topdown/topdown.h"

namespace roomsmith::test {
namespace {

Rows picture_of(const Room& room, const GameSnapshot& now, char move) {
  Rows rows = room.rows();
  const auto put = [&](Cell cell, char glyph) { rows[cell.y][cell.x] = glyph; };
  for (const Cell cell : room.cells()) {
    if (room.role(cell) == TileRole::enemy || room.role(cell) == TileRole::start) put(cell, '.');
  }
  for (const Cell cell : now.used_up) put(cell, '.');
  for (const Cell cell : now.shots) put(cell, '*');
  for (const Cell cell : now.player_shot) put(cell, '*');
  for (const EntitySnapshot& enemy : now.enemies)
    put(enemy.cell, enemy.winds_up ? '!' : (*room.tiles)[enemy.tile].glyph[0]);
  put(now.player, '@');
  const std::vector<Resource>& resources = room.tiles->resources();
  const int health =
      now.amounts[std::ranges::find(resources, "health", &Resource::name) - resources.begin()];
  rows.insert(rows.begin(), fmt::format("{} {:<{}}", move, health, room.size().width - 2));
  return rows;
}

}  // namespace

std::vector<Rows> film(const Room& room, const std::string& moves, Seed seed) {
  using topdown::TopDownRules;
  const topdown::CombatLevel field(room);
  topdown::CombatState world;
  TopDownRules::begin(field, 0, seed, world);
  std::vector<Rows> pictures{picture_of(room, TopDownRules::snapshot(field, world), '>')};
  for (const char move : moves) {
    if (world.status != PlayStatus::playing) break;
    TopDownRules::step(field, world,
                       {static_cast<uint8_t>(TopDownRules::action_letters.find(move))});
    pictures.push_back(picture_of(room, TopDownRules::snapshot(field, world), move));
  }
  return pictures;
}

std::string side_by_side(const std::vector<Rows>& pictures) {
  const size_t in_a_band = 100 / (pictures[0][1].size() + 2);
  std::string text;
  for (size_t first = 0; first < pictures.size(); first += in_a_band) {
    for (size_t row = 0; row < pictures[0].size(); ++row) {
      for (size_t i = first; i < std::min(pictures.size(), first + in_a_band); ++i)
        text += pictures[i][row] + "  ";
      text.erase(text.find_last_not_of(' ') + 1);
      text += "\n";
    }
    text += "\n";
  }
  return text;
}

}  // namespace roomsmith::test
