#include "agent/platformer/play.h"

#include "agent/environment_of_game.h"
#include "agent/platformer/held_keys.h"
#include "agent/platformer/observation.h"
#include "agent/platformer/planner.h"
#include "agent/platformer/reflexes.h"
#include "agent/platformer/utility_player.h"

namespace roomsmith::platformer {
namespace {

struct EnvironmentTraits {
  using Rules = PlatformerRules;
  using PreparedLevel = PreparedPlatformerRoom;
  using ObservationEncoder = platformer::ObservationEncoder;
  using Planner = platformer::Planner;
  using Reflexes = platformer::Reflexes;
  static constexpr auto weigh = weigh_options;
  static constexpr std::array first_heads{3, 2};
  static constexpr bool thinks = false;
  static AdvisedActions allowed_actions(const Level& level, size_t layout) {
    const bool dashes = layout > 0 && level.physics.dash_speed > 0;
    const bool climbs = layout > 0 && level.has_ladders;
    const int moves = dashes ? Rules::action_heads[0] : climbs ? downward + 1 : first_heads[0];
    return {(1U << moves) - 1, (1U << (dashes ? Rules::action_heads[1] : first_heads[1])) - 1};
  }
  static constexpr Action no_input = platformer::no_input;
  // Dying costs only a little more than standing still forever, or the agent would never risk a
  // first jump.
  static constexpr float death_price = 6;
};

std::vector<AgentInputOutputLayout> agent_layouts() {
  const AgentInputOutputLayout first = BatchEnvironmentOf<EnvironmentTraits>::first_layout();
  return {first, ObservationEncoder::with_moves(first)};
}

size_t layout_for(const TileSet& tiles) {
  const Physics& physics = physics_of(tiles);
  return physics.dash_speed > 0 || physics.wall_jump_speed > 0 || tiles.first_with(TileRole::ladder)
             ? 1
             : 0;
}

}  // namespace

const GameAgentFactories play{.make_environment = BatchEnvironmentOf<EnvironmentTraits>::make,
                              .agent_layouts = agent_layouts,
                              .layout_for = layout_for,
                              .least_layout = 1,
                              .action_heads = PlatformerRules::action_heads,
                              .action_letters = PlatformerRules::action_letters,
                              .make_key_controls = make_held_keys};

}  // namespace roomsmith::platformer
