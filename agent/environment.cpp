#include "agent/environment.h"

#include <bit>
#include <cmath>
#include <numeric>

#include "agent/game_agent_factories.h"

namespace roomsmith {

PuzzleMeasures PreparedRoom::puzzle_measures(const Room& /*room*/) const {
  return {std::accumulate(shortest.begin(), shortest.end(), 0.0) /
          std::max(1.0, static_cast<double>(shortest.size()))};
}

int AgentInputOutputLayout::actions() const {
  return std::accumulate(action_heads.begin(), action_heads.end(), 0);
}

std::unique_ptr<BatchEnvironment> make_environment(const EnvironmentSettings& settings, int lanes) {
  return settings.game->play.make_environment(settings, lanes);
}

AgentInputOutputLayout agent_layout_of(const Game& game, size_t number) {
  return game.play.agent_layouts()[number];
}

AgentInputOutputLayout agent_layout_of(const EnvironmentSettings& settings) {
  return agent_layout_of(*settings.game,
                         settings.layout.value_or(settings.game->play.least_layout));
}

std::optional<size_t> layout_number_of(const Game& game, std::string_view observation) {
  const std::vector<AgentInputOutputLayout> layouts = game.play.agent_layouts();
  const auto found = std::ranges::find(layouts, observation, &AgentInputOutputLayout::observation);
  return found == layouts.end() ? std::nullopt : std::optional<size_t>(found - layouts.begin());
}

AgentInputOutputLayout agent_layout_named(const Game& game, std::string_view observation) {
  return agent_layout_of(game, layout_number_of(game, observation).value_or(0));
}

Action follow_advice(AdvisedActions advice, Random& random) {
  Action action{};
  for (size_t head = 0; head < advice.size() && advice[head] != 0; ++head) {
    for (int skipped = random.below(std::popcount(advice[head])); skipped > 0; --skipped) {
      advice[head] &= advice[head] - 1;
    }
    action[head] = static_cast<uint8_t>(std::countr_zero(advice[head]));
  }
  return action;
}

}  // namespace roomsmith
