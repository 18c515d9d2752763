#include "metrics/difficulty/difficulty.h"

#include <algorithm>

#include "agent/strength.h"

namespace roomsmith {
namespace {

constexpr int tries_on_a_rung = 3;
// A failure counts as this much less if even the weakest player of the ladder gets out.
constexpr double most_relief = 0.2;
// What a try that fails is worth at most, if it covers much ground first.
constexpr double credit_for_trying = 0.5;

struct SurvivalLadder {
  double success = 0;  // the mean over all rungs, from 0 to 1
  int strength = 1;    // the first rung at which most tries got out
};

// Where the game has no script for it, the playtest's own player tries, with this strength.
SurvivalTry try_to_survive(PreparedRoom& prepared, int entrance, int strength, AgentRunner& runner,
                           int lane, Seed seed) {
  if (const std::optional<SurvivalTry> scripted = prepared.try_to_survive(entrance, strength, seed))
    return *scripted;
  const Persona survivor{.name = "survivor", .caution = 0.3F, .strength = strength};
  SurvivalTry result;
  StepRecord step = runner.begin(lane, prepared, entrance, survivor, seed);
  for (; !step.ended(); runner.step({&lane, 1}, {&step, 1})) result.tiles += step.new_tile ? 1 : 0;
  result.got_out = step.status == PlayStatus::finished;
  return result;
}

// `way` is the length of the way out, or 0 if there is none.
double worth_of(SurvivalTry attempt, int way) {
  if (attempt.got_out) return 1;
  return way == 0 ? 0 : credit_for_trying * ratio(attempt.tiles, attempt.tiles + way);
}

bool is_blocked(const PreparedRoom& prepared, Seed seed) {
  const std::optional<SurvivalTry> best = prepared.try_to_survive(0, top_strength, seed);
  return best && !best->got_out;
}

SurvivalLadder climb_at_surviving(PreparedRoom& prepared, AgentRunner& runner, int lane,
                                  Seed seed) {
  SurvivalLadder ladder;
  for (int number = 0; ladder.strength <= top_strength; ++ladder.strength) {
    int escapes = 0;
    for (int i = 0; i < tries_on_a_rung; ++i, ++number) {
      const int entrance = prepared.usual_entrance(number);
      const SurvivalTry attempt =
          try_to_survive(prepared, entrance, ladder.strength, runner, lane, derive(seed, number));
      escapes += attempt.got_out ? 1 : 0;
      ladder.success += worth_of(attempt, prepared.shortest[entrance]) / tries_on_a_rung;
    }
    if (2 * escapes > tries_on_a_rung) break;
  }
  // The rungs above are not played, and count as getting out.
  ladder.success = (ladder.success + std::max(0, top_strength - ladder.strength)) / top_strength;
  return ladder;
}

}  // namespace

double RoomDifficulty::of(const EpisodeRecorder& episode, double danger) const {
  if (!episode.finished()) danger = episode.failed_in_danger() ? danger_of_failing : 0;
  return danger + (1 - danger) * effort;
}

RoomDifficulty assess_difficulty(const Room& room, PreparedRoom& prepared,
                                 const std::vector<EpisodeRecorder>& episodes, AgentRunner& runner,
                                 int lane, Seed seed) {
  if (episodes.empty()) return {};
  LadderResult thinking = prepared.effort(room);
  RoomDifficulty difficulty{thinking.effort, thinking.strength, 1, std::move(thinking.trouble)};
  const double failed = ratio(
      static_cast<double>(std::ranges::count_if(episodes, &EpisodeRecorder::failed_in_danger)),
      static_cast<double>(episodes.size()));
  if (failed <= 0.5) {
    // Running out of steps is left to effort, which does not see all that can block the way.
    if (std::ranges::none_of(episodes, &EpisodeRecorder::finished) && is_blocked(prepared, seed))
      return {1, top_strength + 1};
    return difficulty;
  }
  const SurvivalLadder ladder = climb_at_surviving(prepared, runner, lane, derive(seed, "ladder"));
  difficulty.strength_needed = std::max<double>(difficulty.strength_needed, ladder.strength);
  // The relief sets in by degrees, so that difficulty has no step where the ladder begins to play.
  difficulty.danger_of_failing = 1 - most_relief * ladder.success * (2 * failed - 1) / failed;
  return difficulty;
}

}  // namespace roomsmith
