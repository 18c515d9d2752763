// This is the only file outside the games' own folders that names them.
#include "input/games.h"

#include <algorithm>

#include "agent/platformer/play.h"
#include "agent/topdown/play.h"
#include "core/platformer/traits.h"
#include "core/topdown/traits.h"
#include "generator/platformer/generation.h"
#include "generator/topdown/generation.h"
#include "input/platformer/reading.h"
#include "input/topdown/reading.h"
#include "sim/platformer/simulation.h"
#include "sim/topdown/simulation.h"

namespace roomsmith {

std::span<const Game> all_games() {
  static constexpr std::array games{
      Game{topdown::game_traits, topdown::simulation, topdown::generation, topdown::play,
           topdown::reading},
      Game{platformer::game_traits, platformer::simulation, platformer::generation,
           platformer::play, platformer::reading}};
  return games;
}

const Game* find_game(std::string_view name) {
  const std::span<const Game> games = all_games();
  const auto found = std::ranges::find(games, name, &Game::name);
  return found == games.end() ? nullptr : &*found;
}

}  // namespace roomsmith
