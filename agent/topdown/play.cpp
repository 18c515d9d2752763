#include "agent/topdown/play.h"

#include "agent/environment_of_game.h"
#include "agent/topdown/observation.h"
#include "agent/topdown/planner.h"
#include "agent/topdown/utility_player.h"
#include "sim/topdown/topdown.h"

namespace roomsmith::topdown {
namespace {

struct EnvironmentTraits {
  using Rules = TopDownRules;
  using PreparedLevel = PreparedTopDownRoom;
  using ObservationEncoder = topdown::ObservationEncoder;
  using Planner = topdown::Planner;
  static constexpr auto weigh = weigh_options;
  static constexpr Action no_input{wait_move};
  static constexpr std::array first_heads{move_count};
  static constexpr bool thinks = false;
  static AdvisedActions allowed_actions(const Level& level, size_t layout) {
    return {layout == 0 ? (1U << move_count) - 1 : actions_allowed_in(level)};
  }
  // Dying must cost more than walking forever, or the agent would die on purpose to end the
  // episode.
  static constexpr float death_price = 14;
};

class TurnKeys final : public KeyControls {
 public:
  std::string_view help() const override { return "arrows or WASD move and attack, space waits"; }

  std::optional<Action> action_for(KeyboardKey key) override {
    // In the order of the game's actions.
    constexpr std::array keys{KeyboardKey::up, KeyboardKey::right, KeyboardKey::down,
                              KeyboardKey::left, KeyboardKey::space};
    const auto* const found =
        std::ranges::find(keys, key == KeyboardKey::dot ? KeyboardKey::space : key);
    if (found == keys.end()) return std::nullopt;
    return Action{static_cast<uint8_t>(found - keys.begin())};
  }
};

}  // namespace

const GameAgentFactories play{
    .make_environment = BatchEnvironmentOf<EnvironmentTraits>::make,
    .agent_layouts =
        [] { return std::vector{BatchEnvironmentOf<EnvironmentTraits>::first_layout()}; },
    .action_heads = TopDownRules::action_heads,
    .action_letters = TopDownRules::action_letters,
    .make_key_controls = []() -> std::unique_ptr<KeyControls> {
      return std::make_unique<TurnKeys>();
    }};

}  // namespace roomsmith::topdown
