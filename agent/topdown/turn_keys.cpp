#include "agent/topdown/turn_keys.h"

#include <map>

#include "core/topdown/gameplay.h"
#include "sim/topdown/moves/actions.h"

namespace roomsmith::topdown {
namespace {

class TurnKeys final : public KeyControls {
 public:
  explicit TurnKeys(const Gameplay& gameplay) {
    using enum KeyboardKey;
    bind(0, {up, right, down, left, space});
    bind(wait_move, {dot});
    if (gameplay.has_diagonals) {
      bind(0, {pad_8, pad_6, pad_2, pad_4, pad_5});
      bind(first_diagonal, {pad_9, pad_3, pad_1, pad_7});
      help_ += ", 7 9 1 3 move diagonally";
    }
    if (gameplay.shot_range > 0) {
      bind(first_shot, {aim_up, aim_right, aim_down, aim_left});
      help_ += ", IJKL shoot";
    }
    help_ += ", space waits";
  }

  std::string_view help() const override { return help_; }

  std::optional<Action> action_for(KeyboardKey key) override {
    const auto found = actions_.find(key);
    if (found == actions_.end()) return std::nullopt;
    return found->second;
  }

 private:
  // Gives the keys to consecutive actions, starting with `action`.
  void bind(int action, std::initializer_list<KeyboardKey> keys) {
    for (const KeyboardKey key : keys) actions_[key] = {static_cast<uint8_t>(action++)};
  }

  std::map<KeyboardKey, Action> actions_;
  std::string help_ = "arrows or WASD move and attack";
};

}  // namespace

std::unique_ptr<KeyControls> make_turn_keys(const TileSet& tiles) {
  return std::make_unique<TurnKeys>(gameplay_of(tiles));
}

}  // namespace roomsmith::topdown
