#include "agent/topdown/utility_player.h"

#include <algorithm>

#include "core/error.h"

namespace roomsmith::topdown {
namespace {

using utility::UtilityOption;

struct ScoredOption {
  UtilityOption option;
  RouteHint hint;
  float harm = 0;  // on the way there
};

std::array<ScoredOption, 12> scored_options(const PlayerPerception& perception) {
  const RouteHints& route_hints = perception.route_hints;
  RouteHint at_hand{0, 1};
  float blow = 0;
  for (int move = 0; move < perception.actions(); ++move) {
    if (!perception.threat(move).attacks || perception.threat(move).tile > 0) continue;
    at_hand.moves |= 1U << move;
    blow = std::max(blow, perception.threat(move).harm());
  }
  // A fight that has not begun is assumed to cost at least a sixth of the player's health.
  const float fight = std::max(route_hints.worst_harm, 1.0F / 6);
  const auto times = [](int gates) { return static_cast<float>(gates); };
  return {
      {{UtilityOption::leave, route_hints[HintTarget::way_out],
        times(route_hints.gates_to_way_out) * route_hints.worst_harm},
       {UtilityOption::leave, route_hints[HintTarget::shortcut],
        times(route_hints.gates_to_way_out + 1) * route_hints.worst_harm},
       {UtilityOption::take, route_hints[HintTarget::loot]},
       {UtilityOption::take, route_hints[HintTarget::guarded_loot],
        times(route_hints.gates_to_loot) * route_hints.loot_gate_harm},
       {UtilityOption::fight, at_hand, blow},
       {UtilityOption::fight, route_hints[HintTarget::enemy], fight},
       {UtilityOption::flee, {perception.moves_away(), perception.sightings.nearest().distance}},
       {UtilityOption::heal, route_hints[HintTarget::remedy]},
       {UtilityOption::eat, route_hints[HintTarget::food]},
       {UtilityOption::build, route_hints[HintTarget::build]},
       {UtilityOption::explore, route_hints[HintTarget::unvisited]},
       {UtilityOption::search, route_hints[HintTarget::unseen]}}};
}

utility::UtilitySensorReadings readings_for(const ScoredOption& candidate,
                                            const PlayerPerception& perception,
                                            const Persona& persona, float time) {
  const EnemySightings::Nearest& enemy = perception.sightings.nearest();
  const double threat = enemy.is_hunting ? 1.0 / enemy.distance : 0;
  return {{static_cast<double>(candidate.hint.distance), candidate.harm / (1.001 - perception.hurt),
           persona.caution * (6 * candidate.harm + threat), threat, perception.hurt,
           perception.hunger, time, persona.pickup, persona.exploration, persona.fight,
           persona.caution}};
}

// Chooses among the `wanted` moves, unless another move avoids more harm than the persona will
// accept.
unsigned best_moves(unsigned wanted, const PlayerPerception& perception, const Persona& persona,
                    float time) {
  // The wish to avoid harm fades with time, or the player would dodge an enemy forever.
  const float patience = std::max(0.0F, 1 - 1.6F * time);
  unsigned best = 0;
  float least_cost = 0;
  for (int move = 0; move < perception.actions(); ++move) {
    const MoveThreat& threat = perception.threat(move);
    const bool is_wanted = (wanted >> move & 1) != 0;
    // Being hit counts for less when the player hits back, because trading blows ends the chase.
    const float blows = threat.attacks ? threat.blows / 4 : threat.blows;
    float cost =
        patience * (3 * threat.shots + (0.3F + 2 * persona.caution + perception.hurt) * blows);
    if (!is_wanted)
      cost += (move == wait_move ? 0.16F : 0.15F) + 3 * threat.tile - (threat.attacks ? 0.06F : 0);
    if (!is_wanted && (perception.triggering_moves >> move & 1) != 0) cost += 0.2F;
    if (is_wanted && is_diagonal(move)) cost -= 0.01F;
    if (threat.blows + threat.shots >= 0.999F - perception.hurt) cost += 1;
    if (threat.blocked) cost += 9;
    if (best != 0 && cost > least_cost) continue;
    best = (best != 0 && cost == least_cost ? best : 0) | 1U << move;
    least_cost = cost;
  }
  return best;
}

}  // namespace

AdvisedActions weigh_options(const PlayerPerception& perception, const utility::Settings& settings,
                             const Persona& persona, float time, std::string* reasons) {
  unsigned wanted = 0;
  double best = 0;
  for (const ScoredOption& candidate : scored_options(perception)) {
    if (candidate.hint.moves == 0) continue;
    const auto option = static_cast<size_t>(candidate.option);
    const utility::UtilitySensorReadings readings =
        readings_for(candidate, perception, persona, time);
    const double score = settings[option](readings);
    const bool is_best = wanted == 0 || score > best;
    if (reasons != nullptr) {
      reasons->insert(is_best ? 0 : reasons->size(),
                      fmt::format("{:<8}{}\n", utility::option_names[option],
                                  settings[option].explain(readings)));
    }
    if (!is_best) continue;
    wanted = candidate.hint.moves;
    best = score;
  }
  return {best_moves(wanted, perception, persona, time)};
}

}  // namespace roomsmith::topdown
