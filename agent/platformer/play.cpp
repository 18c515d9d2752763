#include "agent/platformer/play.h"

#include "agent/environment_of_game.h"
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
  static constexpr auto first_heads = Rules::action_heads;
  static constexpr bool thinks = false;
  static AdvisedActions allowed_actions(const Level& /*level*/, size_t /*layout*/) {
    return {(1U << first_heads[0]) - 1, (1U << first_heads[1]) - 1};
  }
  static constexpr Action no_input = platformer::no_input;
  // Dying costs only a little more than standing still forever, or the agent would never risk a
  // first jump.
  static constexpr float death_price = 6;
};

// A terminal does not report key releases, so a key counts as held until another key cancels it.
class HeldKeys final : public KeyControls {
 public:
  explicit HeldKeys(bool has_double_jump) : has_double_jump_(has_double_jump) {}

  std::string_view help() const override {
    return "left and right run, down stops, up jumps, space hops";
  }

  std::optional<Action> action_for(KeyboardKey key) override {
    constexpr int full_jump = Physics::steps_a_second;
    constexpr int hop = 2;
    if (key == KeyboardKey::left) move_ = left;
    if (key == KeyboardKey::right) move_ = right;
    if (key == KeyboardKey::down) move_ = still;
    const bool is_pressed = key == KeyboardKey::up || key == KeyboardKey::space;
    if (is_pressed) jump_steps_left_ = key == KeyboardKey::space ? hop : full_jump;
    // A second jump needs the key to have been up for a step.
    was_jumping_ = jump_steps_left_ > 0 && !(is_pressed && was_jumping_);
    jump_steps_left_ -= was_jumping_ ? 1 : 0;
    return Action{move_, static_cast<uint8_t>(was_jumping_ ? 1 : 0)};
  }

  std::string_view help_for_held() const override {
    return has_double_jump_
               ? "hold left or right to run, and up or space to jump, also once in the air"
               : "hold left or right to run, and up or space to jump";
  }

  std::optional<Action> action_for_held(std::span<const KeyboardKey> keys) override {
    Action action{still, 0};
    for (const KeyboardKey key : keys) {
      if (key == KeyboardKey::left) action[0] = left;
      if (key == KeyboardKey::right) action[0] = right;
      if (key == KeyboardKey::up || key == KeyboardKey::space) action[1] = 1;
    }
    return action;
  }

 private:
  bool has_double_jump_;
  uint8_t move_ = still;
  int jump_steps_left_ = 0;
  bool was_jumping_ = false;
};

}  // namespace

const GameAgentFactories play{
    .make_environment = BatchEnvironmentOf<EnvironmentTraits>::make,
    .agent_layouts =
        [] { return std::vector{BatchEnvironmentOf<EnvironmentTraits>::first_layout()}; },
    .action_heads = PlatformerRules::action_heads,
    .action_letters = PlatformerRules::action_letters,
    .make_key_controls = [](const TileSet& tiles) -> std::unique_ptr<KeyControls> {
      return std::make_unique<HeldKeys>(physics_of(tiles).air_jump_speed > 0);
    }};

}  // namespace roomsmith::platformer
