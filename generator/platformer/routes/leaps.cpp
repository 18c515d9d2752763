#include "generator/platformer/routes/leaps.h"

#include <set>

#include "sim/platformer/routes/jump_envelope.h"
#include "sim/platformer/routes/maneuvers.h"

namespace roomsmith::platformer {
namespace {

constexpr Size sky{24, 24};
constexpr Cell takeoff{3, 14};
constexpr int deepest_leap = 7;
// A hazard stays this far from the body.
constexpr int clearance = tile / 4;

class LeapFinder {
 public:
  explicit LeapFinder(const Room& room)
      : level_(room), physics_(level_.physics), without_dash_(physics_) {
    without_dash_.dash_speed = 0;
    place(level_, takeoff, ready_);
    ready_.amounts = level_.start;
    for (int run_up = 0; run_up <= tile / 2; run_up += ready_.speed.x)
      ready_.speed.x = sideways_speed(physics_, ready_.speed.x, steering(1));
  }

  std::vector<Leg> find() {
    const JumpEnvelope jumps(without_dash_, physics_.jump_speed, sky.height);
    for (const Maneuver& maneuver : all_maneuvers()) {
      State state = ready_;
      state.speed.x *= maneuver.way;
      if (maneuver.way >= 0 && ManeuverFilter(level_, state)(maneuver)) fly(state, maneuver, jumps);
    }
    return std::move(leaps_);
  }

 private:
  void fly(State state, const Maneuver& maneuver, const JumpEnvelope& jumps) {
    std::vector<SweptCell> swept;
    bool has_dashed = false;
    Cell before = state.at;
    for (Flight flight(level_, state, maneuver); flight.step(); before = state.at) {
      has_dashed = has_dashed || flight.events().dashed;
      sweep({std::min(before.x, state.at.x), before.y}, {std::max(before.x, state.at.x), before.y},
            swept);
      const int x = cell_at(state.at.x + physics_.width / 2) - takeoff.x;
      for (int ground = cell_at(before.y - 1) + 1;
           ground <= cell_at(state.at.y) && state.at.y > before.y; ++ground) {
        const Cell end{x, ground - 1 - takeoff.y};
        if (end.y > deepest_leap) return;
        if (x < 1 || (has_dashed && jumps.gap(-end.y * tile) >= (x - 1) * tile)) continue;
        const LegKind kind = has_dashed                          ? LegKind::dash
                             : maneuver.takeoff == Takeoff::none ? LegKind::drop
                             : x == 1                            ? LegKind::step
                                                                 : LegKind::jump;
        Leg leap{kind, end, 1, swept};
        sweep({state.at.x, before.y}, {state.at.x, ground * tile}, leap.air);
        add(std::move(leap));
      }
      sweep({state.at.x, std::min(before.y, state.at.y)},
            {state.at.x, std::max(before.y, state.at.y)}, swept);
    }
  }

  // Adds the cells of the body while its feet move between these two points.
  void sweep(Cell least, Cell most, std::vector<SweptCell>& swept) const {
    const Cell first{least.x, least.y - physics_.height};
    const Cell last{most.x + physics_.width - 1, most.y - 1};
    for (const Cell cell :
         box_between({cell_at(first.x), cell_at(first.y)}, {cell_at(last.x), cell_at(last.y)})) {
      const Cell margin{clearance, clearance};
      int hurt_by = 0;
      for (const Side facing : all_sides)
        hurt_by |=
            reaches_back_half(cell, facing, first - margin, last + margin) ? bit_of(facing) : 0;
      auto known = std::ranges::find(swept, cell - takeoff, &SweptCell::cell);
      if (known == swept.end()) known = swept.insert(known, {cell - takeoff, 0});
      known->hurt_by |= hurt_by;
    }
  }

  void add(Leg leap) {
    const bool is_in_its_own_way =
        std::ranges::count(leap.air, leap.end + Cell{0, 1}, &SweptCell::cell) > 0;
    if (!is_in_its_own_way && ends_.insert({leap.end.x, leap.end.y}).second)
      leaps_.push_back(std::move(leap));
  }

  Level level_;
  const Physics& physics_;
  Physics without_dash_;
  State ready_;
  std::set<std::pair<int, int>> ends_;
  std::vector<Leg> leaps_;
};

}  // namespace

std::vector<Leg> list_leaps(const RoomCanvas& canvas) {
  Room room{canvas.room().tiles, Grid<Tile>(sky, canvas.floor())};
  room.grid[takeoff + Cell{0, 1}] = canvas.settings().basics.wall;
  return LeapFinder(room).find();
}

}  // namespace roomsmith::platformer
