#include "tests/support/measurements/solutions.h"

#include "sim/topdown/topdown.h"
#include "tests/support/scenes.h"

namespace roomsmith::test {
namespace {

bool finishes_in_real_game(const topdown::CombatLevel& level, int start, const std::string& letters,
                           SolutionReplays& replays) {
  topdown::CombatState world;
  topdown::begin_combat(level, start, 0, world);
  for (const char letter : letters) {
    if (world.status != PlayStatus::playing) return false;
    const auto action = static_cast<int>(topdown::letters_of_actions.find(letter));
    replays.kills += topdown::take_turn(level, world, action).kills;
    replays.shots += topdown::is_shot(action) ? 1 : 0;
  }
  return world.status == PlayStatus::finished;
}

void replay_solutions_of(const Room& room, const Proof& proof, SolutionReplays& replays) {
  const topdown::CombatLevel level(room);
  for (int start = 0; start < std::ssize(level.entrances); ++start) {
    const std::string letters =
        proof.solutions.empty() ? "" : proof.solutions.at(start).value_or("");
    ++replays.starts;
    if (finishes_in_real_game(level, start, letters, replays)) {
      ++replays.finished;
    } else if (!proof.solution_doubt.empty()) {
      ++replays.doubted;
    } else if (replays.first_failure.empty()) {
      replays.first_failure =
          fmt::format("start {}, \"{}\"\n{}", start, letters, join(room.rows(), "\n"));
    }
  }
}

}  // namespace

SolutionReplays replay_solutions(const std::string& preset, std::vector<std::string> changes,
                                 int rooms) {
  changes.insert(changes.begin(), preset);
  const Config changed = config_of(changes);
  SolutionReplays replays;
  for (const Room& made : generate(config_of({preset}), rooms)) {
    const Room room = draw(join(made.rows(), "\n"), changed);
    ProofSettings settings = changed.check.for_room(room, "");
    settings.find_solutions = true;
    const Proof proof = prove(room, settings);
    if (proof.verdict == Verdict::proved) replay_solutions_of(room, proof, replays);
  }
  return replays;
}

}  // namespace roomsmith::test
