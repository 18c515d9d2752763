#include "app/play/given_moves.h"

#include "agent/game_agent_factories.h"
#include "core/error.h"
#include "input/agents/recording_reader.h"

namespace roomsmith::app {
namespace {

// Enemies must roll the same dice as they did when the proof played its solution.
constexpr Seed seed_of_solutions = 0;

}  // namespace

Recording recording_of_moves(const Room& room, std::string_view letters,
                             BatchEnvironment& environment, PreparedRoom& prepared) {
  const Game& game = room.tiles->game();
  if (const size_t heads = game.play.action_heads.size(); letters.size() % heads != 0)
    throw InputError("--moves: each action takes {} letters, and the last one is cut short", heads);
  Recording recording{
      room, 0, seed_of_solutions, "keyboard",
      read_actions(letters, game, "--moves", "give the letters that `check --json` prints")};
  const Persona persona;
  int best = 0;
  int fewest_bumps = static_cast<int>(recording.actions.size()) + 1;
  for (; recording.entrance < std::ssize(prepared.shortest); ++recording.entrance) {
    int bumps = 0;
    const auto count = [&](const StepRecord& step) { bumps += step.events.bumped ? 1 : 0; };
    if (replay(recording, environment, prepared, persona, {}, count).status == PlayStatus::finished)
      return recording;
    if (bumps < fewest_bumps) best = recording.entrance;
    fewest_bumps = std::min(fewest_bumps, bumps);
  }
  recording.entrance = best;
  return recording;
}

}  // namespace roomsmith::app
