// The part of the ObservationEncoder that encodes the inputs of the layout for mechanics.
#include <numeric>

#include "agent/topdown/observation.h"

namespace roomsmith::topdown {
namespace {

constexpr int later_actions = restart_action - move_count;
constexpr int hinted_targets = hint_target_count + 1;  // with `build`
constexpr int threat_inputs = 10;
constexpr int per_later_action = threat_inputs + hinted_targets;
constexpr int first_build_input = later_actions * per_later_action;
constexpr int first_trigger_input = first_build_input + ObservationEncoder::per_hint;
constexpr int first_plan_input = first_trigger_input + wait_move;
constexpr int mechanics_inputs = first_plan_input + 4;

int first_mechanics_input() { return ObservationEncoder::inputs + Persona::weight_count + 1; }

std::vector<SymmetryPermutation> symmetries_with_mechanics() {
  const int first = first_mechanics_input();
  std::vector<SymmetryPermutation> all = ObservationEncoder::symmetries();
  for (SymmetryPermutation& image : all) {
    const size_t known = image.inputs.size();
    image.inputs.resize(first + mechanics_inputs);
    std::iota(&image.inputs[known], &image.inputs.back() + 1, known);
    for (int side = 0; side < wait_move; ++side) {
      for (const int block : {first_build_input, first_trigger_input})
        image.inputs[first + block + side] = first + block + image.actions[side];
    }
    for (int action = move_count; action < restart_action; ++action) {
      const Cell way = heading_of(action);
      const Cell turned = compass[image.actions[1]] * way.x + compass[image.actions[2]] * way.y;
      int to = is_shot(action) ? first_shot : first_diagonal;
      while (heading_of(to) != turned) ++to;
      image.actions.push_back(to);
      const auto block =
          image.inputs.begin() + first + (action - move_count) * ptrdiff_t{per_later_action};
      std::iota(block, block + per_later_action, first + (to - move_count) * per_later_action);
    }
  }
  return all;
}

}  // namespace

AgentInputOutputLayout ObservationEncoder::with_mechanics(const AgentInputOutputLayout& first) {
  return {"topdown-3",
          first.inputs + mechanics_inputs,
          first.most_features + mechanics_inputs,
          {restart_action},
          symmetries_with_mechanics};
}

void ObservationEncoder::update_view_of_mechanics(const CombatState& world) {
  const CombatLevel& level = prepared_->level;
  const unsigned allowed = actions_allowed_in(level);
  for (int action = move_count; action < restart_action; ++action) {
    later_threats_[action - move_count] = (allowed >> action & 1) != 0
                                              ? threat_of(level, world, action)
                                              : MoveThreat{.blocked = true};
  }
  if (!level.has_mechanics) return;
  triggering_moves_ = 0;
  for (const int action : walking_actions) {
    const CellIndex spot = level.neighbor(world.spot, heading_of(action));
    if (spot == nowhere) continue;
    const Tile tile = tile_at(level, world, spot);
    const TileBehavior& ahead = level.behaviors[tile];
    const bool has_block = block_at(world, spot) != nullptr;
    if (has_block || ahead.mechanics.acts_on_player()) triggering_moves_ |= 1U << action;
    TileRole role = level.roles[tile] == TileRole::enemy ? ahead.ground : level.roles[tile];
    if (has_block || !is_open(level, world, ahead)) role = TileRole::solid;
    looks_[level.squares[spot].cell + Cell{1, 1}] = look_of(role);
  }
}

void ObservationEncoder::observe_mechanics(const CombatState& world, int first_input,
                                           ObservationWriter& row) const {
  const Level& level = prepared_->level;
  const RouteHints& hints = *last_hints_;
  const bool has_any = level.has_diagonals || level.shot_range > 0;
  for (int action = move_count; action < restart_action && has_any; ++action) {
    const MoveThreat& threat = later_threats_[action - move_count];
    if (threat.blocked) continue;
    const int first = first_input + (action - move_count) * per_later_action;
    // These are the same inputs as a straight move has, after one that says that it is possible.
    row.set(first, 1);
    row.set(first + 1, 4 * threat.tile);
    row.set(first + 2, 4 * threat.blows);
    row.set(first + 3, 4 * threat.shots);
    row.set(first + 4, 8 * caution_ * threat.harm());
    row.set(first + 5, 8 * level.death_risk(world) * threat.harm());
    row.set_if(threat.attacks, first + 6);
    row.set_if(threat.kills, first + 7);
    row.set_if(threat.in_line_of_fire, first + 8);
    row.set_if((triggering_moves_ >> action & 1) != 0, first + 9);
    for (int aim = 0; aim < hinted_targets; ++aim) {
      row.set_if((hints.hints[aim].moves >> action & 1) != 0, first + threat_inputs + aim,
                 aim < hint_target_count ? interests_[aim] : 1);
    }
  }
  const RouteHint build = hints[HintTarget::build];
  for (int move = 0; move < wait_move; ++move) {
    row.set_if((build.moves >> move & 1) != 0, first_input + first_build_input + move);
    row.set_if((triggering_moves_ >> move & 1) != 0, first_input + first_trigger_input + move);
  }
  row.set_if(build.moves != 0, first_input + first_build_input + 4,
             3 / static_cast<float>(2 + build.distance));
  row.set_if(build.moves != 0, first_input + first_build_input + 5,
             0.05F * static_cast<float>(std::min(build.distance, 40)));
  row.set_if(hints.must_fight, first_input + first_plan_input);
  row.set_if(hints.is_planned, first_input + first_plan_input + 1);
  row.set_if(level.shot_range > 0, first_input + first_plan_input + 2);
  row.set_if((hints[HintTarget::way_out].moves >> wait_move & 1) != 0,
             first_input + first_plan_input + 3);
}

}  // namespace roomsmith::topdown
