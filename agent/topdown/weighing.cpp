#include "agent/topdown/weighing.h"

#include <algorithm>

#include "core/error.h"

namespace roomsmith::topdown {
namespace {

using utility::Option;

struct Course {
  Option option;
  Hint hint;
  float harm = 0;  // on the way there
};

std::array<Course, 11> courses_of(const Percept& percept) {
  const Bearings& bearings = percept.bearings;
  Hint at_hand{0, 1};
  float blow = 0;
  for (int move = 0; move < wait_move; ++move) {
    if (!percept.threats[move].attacks || percept.threats[move].tile > 0) continue;
    at_hand.moves |= 1U << move;
    blow = std::max(blow, percept.threats[move].harm());
  }
  // A fight that has not begun is reckoned at one hit of six.
  const float fight = std::max(bearings.worst_harm, 1.0F / 6);
  const auto times = [](int gates) { return static_cast<float>(gates); };
  return {{{Option::leave, bearings[Aim::way_out],
            times(bearings.gates_to_way_out) * bearings.worst_harm},
           {Option::leave, bearings[Aim::shortcut],
            times(bearings.gates_to_way_out + 1) * bearings.worst_harm},
           {Option::take, bearings[Aim::loot]},
           {Option::take, bearings[Aim::guarded_loot],
            times(bearings.gates_to_loot) * bearings.loot_gate_harm},
           {Option::fight, at_hand, blow},
           {Option::fight, bearings[Aim::enemy], fight},
           {Option::flee, {percept.moves_away(), percept.sightings.nearest().distance}},
           {Option::heal, bearings[Aim::remedy]},
           {Option::eat, bearings[Aim::food]},
           {Option::explore, bearings[Aim::unvisited]},
           {Option::search, bearings[Aim::unseen]}}};
}

utility::Readings readings_for(const Course& course, const Percept& percept, const Persona& persona,
                               float time) {
  const Sightings::Nearest& enemy = percept.sightings.nearest();
  const double threat = enemy.is_hunting ? 1.0 / enemy.distance : 0;
  return {{static_cast<double>(course.hint.distance), course.harm / (1.001 - percept.hurt),
           persona.caution * (6 * course.harm + threat), threat, percept.hurt, percept.hunger, time,
           persona.pickup, persona.exploration, persona.fight, persona.caution}};
}

// Follows the course, unless a step off it saves more harm than the persona will put up with.
unsigned best_moves(unsigned wanted, const Percept& percept, const Persona& persona, float time) {
  // It runs out, or a dance with an enemy would go on for ever.
  const float patience = std::max(0.0F, 1 - 1.6F * time);
  unsigned best = 0;
  float least_cost = 0;
  for (int move = 0; move < move_count; ++move) {
    const Threat& threat = percept.threats[move];
    const bool is_wanted = (wanted >> move & 1) != 0;
    // A blow that is traded for one ends the chase.
    const float blows = threat.attacks ? threat.blows / 4 : threat.blows;
    float cost =
        patience * (3 * threat.shots + (0.3F + 2 * persona.caution + percept.hurt) * blows);
    if (!is_wanted)
      cost += (move == wait_move ? 0.16F : 0.15F) + 3 * threat.tile - (threat.attacks ? 0.06F : 0);
    if (threat.blows + threat.shots >= 0.999F - percept.hurt) cost += 1;
    if (threat.blocked) cost += 9;
    if (best != 0 && cost > least_cost) continue;
    best = (best != 0 && cost == least_cost ? best : 0) | 1U << move;
    least_cost = cost;
  }
  return best;
}

}  // namespace

Advice weigh_options(const Percept& percept, const utility::Settings& settings,
                     const Persona& persona, float time, std::string* reasons) {
  unsigned wanted = 0;
  double best = 0;
  for (const Course& course : courses_of(percept)) {
    if (course.hint.moves == 0) continue;
    const auto option = static_cast<size_t>(course.option);
    const utility::Readings readings = readings_for(course, percept, persona, time);
    const double score = settings[option](readings);
    const bool is_best = wanted == 0 || score > best;
    if (reasons != nullptr) {
      reasons->insert(is_best ? 0 : reasons->size(),
                      fmt::format("{:<8}{}\n", utility::option_names[option],
                                  settings[option].explain(readings)));
    }
    if (!is_best) continue;
    wanted = course.hint.moves;
    best = score;
  }
  return {best_moves(wanted, percept, persona, time)};
}

}  // namespace roomsmith::topdown
