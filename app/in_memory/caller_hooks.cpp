#include "app/in_memory/caller_hooks.h"

#include "agent/game_agent_factories.h"
#include "app/judge/judge_pool.h"
#include "app/rooms/kind_players.h"
#include "input/agents/agent_reader.h"
#include "input/judge_answer_reader.h"
#include "output/rooms/room_json.h"

namespace roomsmith::app {
namespace {

// One policy plays every kind of room, so its layout must cover them all.
size_t layout_of_whole_game(const Config& config) {
  size_t layout = config.game().play.layout_for(*config.tiles);
  for (const RoomKind& kind : config.kinds)
    layout = std::max(layout, config.game().play.layout_for(*kind.config->tiles));
  return layout;
}

Judge judge_of_caller(const CallerHooks& hooks, const Config& of_kind) {
  return [&](const Room& room) {
    const std::string line = hooks.judge(room_json_line(room));
    try {
      JudgeAnswer answer = read_judge_answer(line);
      require_numbers(answer, of_kind.custom_measures);
      return answer;
    } catch (const InputError& error) {
      throw InputError("the judge failed on the room {}: {}", room.id(), error.what());
    }
  };
}

OutsidePolicy policy_of_caller(const CallerHooks& hooks, const PolicyShape& shape) {
  return [&hooks, shape](std::span<const float> inputs, std::span<Action> actions) {
    const size_t heads = shape.action_heads.size();
    std::vector<int> parts(actions.size() * heads);
    hooks.policy(inputs, parts);
    for (size_t i = 0; i < actions.size(); ++i) {
      const std::span<const int> action = std::span(parts).subspan(i * heads, heads);
      shape.check_action(action);
      std::ranges::copy(action, actions[i].begin());
    }
  };
}

}  // namespace

void PolicyShape::check_action(std::span<const int> parts) const {
  for (size_t head = 0; head < parts.size(); ++head) {
    if (parts[head] >= 0 && parts[head] < action_heads[head]) continue;
    throw InputError("there is no action {}{}; give 0 to {}", parts[head],
                     parts.size() > 1 ? fmt::format(" in part {}", head) : "",
                     action_heads[head] - 1);
  }
}

PolicyShape policy_shape_of(const Config& config) {
  const AgentInputOutputLayout layout =
      agent_layout_of(config.game(), layout_of_whole_game(config));
  return {std::string(layout.observation), layout.inputs, layout.action_heads};
}

EnvironmentSettings environment_for_policy(const Config& config, const Config& of_kind) {
  EnvironmentSettings settings = read_player(of_kind, "default").environment;
  settings.layout = layout_of_whole_game(config);
  return settings;
}

void CallerHooks::attach_to(KindPlayers& players, const Config& config) const {
  players.adjust([&](const Config& of_kind, PlaytestSettings& settings) {
    settings.before_each_room = stop_if_cancelled;
    if (judge) settings.judge = judge_of_caller(*this, of_kind);
    if (!policy) return;
    settings.player = {.environment = environment_for_policy(config, of_kind),
                       .outside_policy = policy_of_caller(*this, policy_shape_of(config))};
  });
}

}  // namespace roomsmith::app
