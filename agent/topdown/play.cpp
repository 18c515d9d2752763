#include "agent/topdown/play.h"

#include "agent/environment_of_game.h"
#include "agent/topdown/fallible/reflexes.h"
#include "agent/topdown/observation.h"
#include "agent/topdown/planner.h"
#include "agent/topdown/thinking/lessons.h"
#include "agent/topdown/turn_keys.h"
#include "agent/topdown/utility_player.h"
#include "sim/topdown/topdown.h"

namespace roomsmith::topdown {
namespace {

struct EnvironmentTraits {
  using Rules = TopDownRules;
  using PreparedLevel = PreparedTopDownRoom;
  using ObservationEncoder = topdown::ObservationEncoder;
  using Planner = topdown::Planner;
  using Reflexes = topdown::Reflexes;
  static constexpr auto weigh = weigh_options;
  static constexpr Action no_input{wait_move};
  static constexpr std::array first_heads{move_count};
  static constexpr bool thinks = true;
  static AdvisedActions allowed_actions(const Level& level, size_t layout) {
    return {layout == 0 ? (1U << move_count) - 1 : actions_allowed_in(level)};
  }
  // Dying must cost more than walking forever, or the agent would die on purpose to end the
  // episode.
  static constexpr float death_price = 14;
};

std::vector<AgentInputOutputLayout> agent_layouts() {
  const AgentInputOutputLayout first = BatchEnvironmentOf<EnvironmentTraits>::first_layout();
  return {first, ObservationEncoder::with_mechanics(first)};
}

size_t layout_for(const TileSet& tiles) {
  const Gameplay& gameplay = gameplay_of(tiles);
  bool has_more = gameplay.has_diagonals || gameplay.shot_range > 0 || !gameplay.finish.empty() ||
                  std::ranges::any_of(tiles.resources(), &Resource::points);
  for (int tile = 0; tile < tiles.count(); ++tile)
    has_more = has_more || tiles.has_mechanics(static_cast<Tile>(tile));
  return has_more ? 1 : 0;
}

}  // namespace

const GameAgentFactories play{
    .make_environment = BatchEnvironmentOf<EnvironmentTraits>::make,
    .agent_layouts = agent_layouts,
    .layout_for = layout_for,
    .guidance = GameGuidance{move_feature_layout, move_feature_count, solve_for_lesson},
    .action_heads = TopDownRules::action_heads,
    .action_letters = TopDownRules::action_letters,
    .make_key_controls = make_turn_keys};

}  // namespace roomsmith::topdown
