#include "sim/topdown/proof/prove.h"

#include "sim/topdown/proof/mechanics_proof.h"
#include "sim/topdown/proof/plain_proof.h"
#include "sim/topdown/proof/solutions.h"
#include "sim/topdown/regions/region_graph.h"

namespace roomsmith::topdown {
namespace {

// Whether the player can walk from every entrance to every enemy that matters, at no cost, and
// back. No fight then changes where they can go.
bool fights_are_free(const Room& room, const Level& plain) {
  const SearchLevel level(room, plain, ResourceLossMode::none);
  if (level.foes.empty()) return true;
  const auto is_free = [](const TileBehavior& tile) { return tile.free(); };
  return !plain.drains && std::ranges::all_of(plain.entrances, [&](const Entrance& entrance) {
    const std::vector<int> steps = level.distances({entrance.spot}, [&](const TileBehavior& tile) {
      return is_free(plain.behaviors[&tile - level.behaviors.data()]);
    });
    return std::ranges::all_of(
        level.foes, [&](const Foe& foe) { return steps[foe.spot] >= 0 && foe.can_be_struck; });
  });
}

// Diagonal moves, shots, earned exits, resets and doors that wait for a free fight can only make a
// room easier to finish. So if it is proved without them, it is proved with them.
std::optional<Proof> proof_as_plain_room(const Room& room, const Level& level,
                                         ProofSettings settings) {
  const bool uncovers_effects = level.has([&](const TileBehavior& tile) {
    return tile.stands_on && !room.tiles->is_bare_floor(*tile.stands_on);
  });
  if (!level.has_reversible_moves || level.ends_by_signal || uncovers_effects ||
      (level.waits_for(cleared_signal) && !level.has_earned_exits))
    return std::nullopt;
  Level plain = level;
  plain.has_mechanics = false;
  SearchBudget unused(0);
  const Level simple = plain.essentials(ResourceLossMode::damage);
  if (!RegionGraph(simple, unused, PickupPolicy::any).can_walk_back_freely() ||
      !fights_are_free(room, plain))
    return std::nullopt;
  const auto has_one_exit = [&](const Entrance& entrance) {
    return level.doors.size() == (entrance.door == no_door ? 1 : 2);
  };
  // With one exit, `no-way-out` says all that there is to say.
  if (level.has_earned_exits && std::ranges::all_of(level.entrances, has_one_exit))
    settings.allowed.emplace_back("door-cut-off");
  if (level.reset != ResetRule::never) settings.allowed.emplace_back("soft-lock");
  settings.find_moves = false;
  Proof proof = prove_plain_room(room, std::move(plain), settings);
  if (proof.verdict != Verdict::proved) return std::nullopt;
  return proof;
}

}  // namespace

Proof check(const Room& room, const ProofSettings& settings) {
  Level level(room);
  const bool is_plain = !level.has_mechanics && !level.has_earned_exits &&
                        level.reset == ResetRule::never && level.shot_range == 0;
  if (is_plain && !settings.find_solutions)
    return prove_plain_room(room, std::move(level), settings);
  std::optional<Proof> proof = is_plain ? prove_plain_room(room, level, settings)
                                        : proof_as_plain_room(room, level, settings);
  if (!proof) return prove_with_mechanics(room, level, settings);
  if (settings.find_solutions) add_plain_solutions(room, level, settings, *proof);
  return *proof;
}

}  // namespace roomsmith::topdown
