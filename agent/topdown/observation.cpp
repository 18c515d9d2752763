#include "agent/topdown/observation.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>

namespace roomsmith::topdown {
namespace {

float flag(bool condition) { return condition ? 1 : 0; }
float share(int part, int whole) {
  return std::min(1.0F, static_cast<float>(part) / static_cast<float>(whole));
}

// The square roots spread out the low weights, where behavior changes most.
HintTargetWeights interests_of(const Persona& persona) {
  const float loot = std::sqrt(persona.pickup);
  const float ground = std::sqrt(persona.exploration);
  const float enemies = std::sqrt(persona.fight);
  return {1, 1, loot, loot, 1, 1, std::max({loot, ground, enemies}), ground, enemies};
}

float missing_share(const Level& level, const State& state, bool draining) {
  const int resource = neediest_resource(level, state, draining);
  return resource < 0 ? 0 : 1 - share(state.amounts[resource], level.cap[resource]);
}

float healing_from(const Level& level, const State& state, const TileBehavior& tile) {
  float healing = 0;
  for (int i = 0; i < level.resources; ++i) {
    if (level.vital[i])
      healing += share(std::min<int>(tile.gain[i], level.cap[i] - state.amounts[i]), level.cap[i]);
  }
  return healing;
}

}  // namespace

std::vector<SymmetryPermutation> ObservationEncoder::symmetries() {
  std::vector<SymmetryPermutation> all;
  for (int number = 0; number < 8; ++number) {
    const auto eighth = [&](int of) { return ((number < 4 ? of : 8 - of) + 2 * number) % 8; };
    SymmetryPermutation& image =
        all.emplace_back(SymmetryPermutation{std::vector<int>(inputs), {0, 0, 0, 0, wait_move}});
    std::iota(image.inputs.begin(), image.inputs.end(), 0);
    const auto move_block = [&](int first, int size, int from, int to) {
      std::iota(&image.inputs[first + from * size], &image.inputs[first + (from + 1) * size],
                first + to * size);
    };
    for (int cell = 0; cell < 8; ++cell) move_block(0, per_cell, cell, eighth(cell));
    for (int side = 0; side < 4; ++side) {
      const int to = image.actions[side] = eighth(2 * side) / 2;
      move_block(first_move_input, per_move, side, to);
      for (int aim = 0; aim < hint_target_count; ++aim)
        move_block(first_hint_input + aim * per_hint, 1, side, to);
    }
  }
  return all;
}

void ObservationEncoder::begin(PreparedTopDownRoom& prepared, const CombatState& world,
                               const Persona& persona) {
  prepared_ = &prepared;
  caution_ = persona.caution;
  interests_ = interests_of(persona);
  if (prepared.small) {
    small_.begin(prepared.level, *prepared.small, world, interests_);
  } else if (prepared.level.has_reversible_moves) {
    large_.begin(prepared.level, *prepared.large, world, interests_);
  } else {
    directed_.begin(prepared.level, *prepared.large, world, interests_);
  }
  looks_ = prepared.looks;
  has_later_actions_ = wants_restart_ = false;
  triggering_moves_ = 0;
  update_view(world);
}

void ObservationEncoder::update_view(const CombatState& world) {
  const Level& level = prepared_->level;
  if (!is_live(level, world, world.spot))
    looks_[player_cell(level, world) + Cell{1, 1}] = TileRole::floor;
  update_threats(prepared_->level, world, threats_);
  if (prepared_->layout > 0) update_view_of_mechanics(world);
}

float ObservationEncoder::notice(const CombatState& world, const StepEvents& events,
                                 Action /*action*/) {
  with_knowledge(*this, [&](auto& knowledge) { knowledge.notice(world, events); });
  if (events.restarted) looks_ = prepared_->looks;
  thinker_.notice(world, events);
  wants_restart_ = false;
  update_view(world);
  return 0;
}

StepRisk ObservationEncoder::risk() const {
  if (threats_.notable == 0) return {};
  StepRisk risk{threats_[wait_move].harm(), 0};
  for (const MoveThreat& threat : threats_.by_move) risk.of_a_slip += threat.harm();
  risk.of_a_slip /= move_count;
  return risk;
}

bool ObservationEncoder::sees_danger() const {
  return with_knowledge(*this,
                        [](auto& knowledge) { return knowledge.sightings().in_sight() > 0; });
}

bool ObservationEncoder::saw_from_the_start(Cell cell) const {
  return with_knowledge(*this, [&](auto& knowledge) { return knowledge.saw_from_the_start(cell); });
}

int ObservationEncoder::items_seen() const {
  return with_knowledge(*this, [](auto& knowledge) { return knowledge.items_seen(); });
}

PlayerPerception ObservationEncoder::perceive(const CombatState& world) {
  const Level& level = prepared_->level;
  PlayerPerception perception = with_knowledge(*this, [&](auto& knowledge) {
    const RouteHints& unaided = knowledge.route_hints(world);
    last_hints_ = thinker_.can_think() ? &with_thought(world, unaided) : &unaided;
    return PlayerPerception{*last_hints_, threats_, knowledge.sightings(),
                            player_cell(level, world)};
  });
  if (has_later_actions_ && (level.has_diagonals || level.shot_range > 0))
    perception.later_threats = later_threats_;
  perception.triggering_moves = triggering_moves_;
  perception.hurt = missing_share(level, world, false);
  if (!level.drains) return perception;
  perception.hunger = missing_share(level, world, true);
  for (int i = 0; i < level.resources; ++i) {
    if (level.vital[i] && level.drain[i] > 0) {
      perception.steps_to_live =
          std::min(perception.steps_to_live, world.amounts[i] / level.drain[i]);
    }
  }
  return perception;
}

void ObservationEncoder::observe(const CombatState& world, ObservationWriter& writer) {
  const PlayerPerception perception = perceive(world);
  // A local copy of the writer can stay in a register.
  ObservationWriter row = writer;
  for (int i = 0; i < 8; ++i) {
    const TileRole role = looks_[perception.here + ring_of_eight[i] + Cell{1, 1}];
    row.set_if(role != TileRole::floor, i * per_cell + static_cast<int>(role));
  }
  if (perception.sightings.in_sight() > 0 && perception.sightings.nearest().distance <= 2) {
    const auto* const place =
        std::ranges::find(ring_of_eight, perception.sightings.nearest().cell - perception.here);
    const auto cell = static_cast<int>(place - ring_of_eight.begin());
    row.set_if(cell < 8, cell * per_cell + static_cast<int>(TileRole::enemy));
  }
  observe_moves(world, perception, row);
  observe_hints(perception.route_hints, row);
  observe_condition(world, perception, row);
  writer = row;
}

inline void ObservationEncoder::observe_moves(const CombatState& world,
                                              const PlayerPerception& perception,
                                              ObservationWriter& row) const {
  const Level& level = prepared_->level;
  const unsigned visited =
      with_knowledge(*this, [](auto& knowledge) { return knowledge.moves_onto_visited(); });
  const unsigned away = perception.moves_away();
  for (int move = 0; move < move_count; ++move) {
    const int first = first_move_input + move * per_move;
    const MoveThreat& threat = threats_[move];
    row.set_if(threat.blocked, first);
    row.set_if((visited >> move & 1) != 0, first + 1);
    row.set_if(((away >> move & 1) != 0) & !threat.blocked, first + 2);
    if ((threats_.notable >> move & 1) == 0) continue;
    if (threat.harm() > 0 || threat.attacks || threat.in_line_of_fire) {
      row.set(first + 3, 4 * threat.tile);
      row.set(first + 4, 4 * threat.blows);
      row.set(first + 5, 4 * threat.shots);
      row.set(first + 6, 8 * caution_ * threat.harm());
      row.set(first + 7, std::min(2.0F, 2 * threat.harm() / (1.001F - perception.hurt)));
      row.set_if(threat.attacks, first + 8);
      row.set_if(threat.kills, first + 9);
      row.set_if(threat.in_line_of_fire, first + 10);
    }
    if (!threat.has_effect) continue;
    const TileBehavior& tile = behavior_at(level, world, level.neighbor(world.spot, compass[move]));
    row.set(first + 11, 3 * healing_from(level, world, tile));
    row.set_if(tile.priced, first + 12);
    row.set_if(tile.required, first + 13);
    row.set_if(tile.teleports, first + 14);
    row.set_if(tile.hurts, first + 15);
  }
}

inline void ObservationEncoder::observe_hints(const RouteHints& route_hints,
                                              ObservationWriter& row) const {
  unsigned hinted = 0;
  for (int aim = 0; aim < hint_target_count; ++aim)
    hinted |= unsigned{route_hints.hints[aim].moves != 0} << aim;
  for (; hinted != 0; hinted &= hinted - 1) {
    const int aim = std::countr_zero(hinted);
    const RouteHint hint = route_hints.hints[aim];
    const int first = first_hint_input + aim * per_hint;
    const float interest = interests_[aim];
    const float nearness = 3 / static_cast<float>(2 + hint.distance);
    for (int move = 0; move < 4; ++move)
      row.set_if((hint.moves >> move & 1) != 0, first + move, interest);
    row.set_if(true, first + 4, interest * nearness);
    row.set_if(true, first + 5, interest * 0.05F * static_cast<float>(std::min(hint.distance, 40)));
  }
}

inline void ObservationEncoder::observe_condition(const CombatState& world,
                                                  const PlayerPerception& perception,
                                                  ObservationWriter& row) const {
  const RouteHints& route_hints = perception.route_hints;
  const int first = first_condition_input;
  row.set(first, 2 * perception.hurt);
  row.set(first + 1, 0.5F * static_cast<float>(std::min(route_hints.gates_to_way_out, 4)));
  row.set(first + 2, 0.5F * static_cast<float>(std::min(route_hints.gates_to_loot, 4)));
  row.set(first + 3, 3 * route_hints.loot_gate_harm);
  row.set(first + 4, 3 * route_hints.worst_harm);
  if (!world.doors_open()) {
    row.set(first + 5, 1);
    row.set(first + 6, share(world.required_left, 4));
    row.set_if(route_hints.searching, first + 7);
  }
  if (prepared_->level.drains) {
    const auto urgency = [&](HintTarget aim) {
      const int spare = std::max(0, perception.steps_to_live - route_hints[aim].distance);
      return perception.steps_to_live == PlayerPerception::horizon ? 0 : 2 * share(4, 4 + spare);
    };
    row.set(first + 8, perception.hunger);
    row.set(first + 9, 1 - share(perception.steps_to_live, PlayerPerception::horizon));
    row.set(first + 10, urgency(HintTarget::way_out));
    row.set(first + 11, urgency(HintTarget::food));
  }
  if (perception.sightings.in_sight() == 0) return;
  const EnemySightings::Nearest& enemy = perception.sightings.nearest();
  row.set(first + 12, 2 * share(2, 1 + enemy.distance));
  row.set(first + 13, flag(enemy.distance == 2));
  row.set(first + 14, share(enemy.health, 4));
  row.set(first + 15, flag(enemy.is_hunting));
  row.set(first + 16, flag(enemy.shoots));
  row.set(first + 17, share(perception.sightings.in_sight() - 1, 3));
}

}  // namespace roomsmith::topdown
