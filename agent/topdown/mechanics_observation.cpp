// The part of the ObservationEncoder that only rooms with mechanics, shots or points need.
#include <cmath>
#include <numeric>

#include "agent/topdown/observation.h"

namespace roomsmith::topdown {
namespace {

constexpr int later_actions = restart_action - move_count;
constexpr int hinted_targets = hint_target_count + 1;  // with `build`
constexpr int threat_inputs = 10;
constexpr int per_later_action = threat_inputs + hinted_targets;
constexpr int first_build_input = later_actions * per_later_action;
constexpr int first_weighty_input = first_build_input + ObservationEncoder::per_hint;
constexpr int first_plan_input = first_weighty_input + wait_move;
constexpr int mechanics_inputs = first_plan_input + 4;

// A shared library that has grown past this many states is left to the episodes that still use it.
constexpr int most_shared_states = 200'000;

int first_mechanics_input() { return ObservationEncoder::inputs + Persona::weight_count + 1; }

std::vector<SymmetryPermutation> symmetries_with_mechanics() {
  const int first = first_mechanics_input();
  std::vector<SymmetryPermutation> all = ObservationEncoder::symmetries();
  for (SymmetryPermutation& image : all) {
    const size_t known = image.inputs.size();
    image.inputs.resize(first + mechanics_inputs);
    std::iota(&image.inputs[known], &image.inputs.back() + 1, known);
    for (int side = 0; side < wait_move; ++side) {
      for (const int block : {first_build_input, first_weighty_input})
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

AgentInputOutputLayout ObservationEncoder::with_mechanics(AgentInputOutputLayout first) {
  return {"topdown-3",
          first.inputs + mechanics_inputs,
          first.most_features + mechanics_inputs,
          {restart_action},
          symmetries_with_mechanics};
}

void ObservationEncoder::begin_thinking(PreparedTopDownRoom& prepared, const CombatState& world,
                                        const EnvironmentSettings& settings, float skill,
                                        size_t layout_number) {
  has_later_actions_ = layout_number > 0;
  if (prepared.plans.empty() || settings.think_budget == 0) return thinker_.begin(nullptr, 0);
  std::shared_ptr<PlanLibrary>& library = prepared.plans[world.entrance];
  if (!library || library->graph().size() > most_shared_states) {
    SearchLevel level = *prepared.for_searches;
    // An agent of the first layout can only walk straight.
    level.has_diagonals &= has_later_actions_;
    level.shot_range *= has_later_actions_ ? 1 : 0;
    library = std::make_shared<PlanLibrary>(std::move(level), world.entrance, settings.guide);
  }
  thinker_.begin(library,
                 std::llround(std::pow(static_cast<double>(settings.think_budget), skill)));
  thinker_.notice(world, {});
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
  weighty_moves_ = 0;
  for (const int action : walking_actions) {
    const CellIndex spot = level.neighbor(world.spot, heading_of(action));
    if (spot == nowhere) continue;
    const Tile tile = tile_at(level, world, spot);
    const TileBehavior& ahead = level.behaviors[tile];
    const bool has_block = block_at(world, spot) != nullptr;
    if (has_block || ahead.mechanics.acts_on_player()) weighty_moves_ |= 1U << action;
    TileRole role = level.roles[tile] == TileRole::enemy ? ahead.ground : level.roles[tile];
    if (has_block || !is_open(level, world, ahead)) role = TileRole::solid;
    looks_[level.squares[spot].cell + Cell{1, 1}] = look_of(role);
  }
}

const RouteHints& ObservationEncoder::with_thought(const CombatState& world,
                                                   const RouteHints& unaided) {
  RouteHints& hints = thought_out_ = unaided;
  const bool is_poised = directed_.is_poised();
  if (is_poised) hints.hints = {};
  if (is_poised || !directed_.sees_a_free_way()) {
    const PlannedStep step = thinker_.way_out();
    wants_restart_ = step.restarts && has_later_actions_;
    hints.must_fight = step.fights;
    hints.is_planned = step.hint.moves != 0;
    if (step.fights || hints.is_planned) {
      hints[HintTarget::way_out] = step.fights ? directed_.hint_to_foes(world) : step.hint;
      hints[HintTarget::shortcut] = {};
      hints.gates_to_way_out = 0;
    } else if (is_poised) {
      hints = unaided;
    }
  }
  if (interests_[static_cast<size_t>(HintTarget::loot)] > 0 && hints[HintTarget::loot].moves == 0 &&
      hints[HintTarget::guarded_loot].moves == 0) {
    hints[HintTarget::loot] =
        thinker_.way_to_loot([&](Cell cell) { return directed_.covets(cell); });
  }
  return hints;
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
    row.set(first, 1);
    row.set(first + 1, 4 * threat.tile);
    row.set(first + 2, 4 * threat.blows);
    row.set(first + 3, 4 * threat.shots);
    row.set(first + 4, 8 * caution_ * threat.harm());
    row.set(first + 5, 8 * level.death_risk(world) * threat.harm());
    row.set_if(threat.attacks, first + 6);
    row.set_if(threat.kills, first + 7);
    row.set_if(threat.in_line_of_fire, first + 8);
    row.set_if((weighty_moves_ >> action & 1) != 0, first + 9);
    for (int aim = 0; aim < hinted_targets; ++aim) {
      row.set_if((hints.hints[aim].moves >> action & 1) != 0, first + threat_inputs + aim,
                 aim < hint_target_count ? interests_[aim] : 1);
    }
  }
  const RouteHint build = hints[HintTarget::build];
  for (int move = 0; move < wait_move; ++move) {
    row.set_if((build.moves >> move & 1) != 0, first_input + first_build_input + move);
    row.set_if((weighty_moves_ >> move & 1) != 0, first_input + first_weighty_input + move);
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
