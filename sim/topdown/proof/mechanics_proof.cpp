#include "sim/topdown/proof/mechanics_proof.h"

#include <map>

#include "core/error.h"
#include "sim/topdown/proof/free_ways.h"
#include "sim/topdown/proof/layout_faults.h"
#include "sim/topdown/proof/solutions.h"
#include "sim/topdown/search/stranding_search.h"

namespace roomsmith::topdown {
namespace {

bool is_sought(const Level& level, CellIndex spot) {
  return level.roles[level.squares[spot].tile] == TileRole::item || level.behavior(spot).required;
}

// Lost states matter only if something can still be had in them, or the room can be left from them.
LostStates lost_states_for(const Level& level) {
  bool matter = level.reset == ResetRule::on_leaving || level.waits_for(cleared_signal);
  for (CellIndex spot = 0; spot < level.size.area(); ++spot)
    matter = matter || is_sought(level, spot);
  return matter ? LostStates::kept : LostStates::merged;
}

class MechanicsProver {
 public:
  MechanicsProver(const Room& room, const Level& level, const ProofSettings& settings)
      : room_(room),
        level_(level),
        settings_(settings),
        budget_(settings.budget),
        budget_for_moves_(settings.budget),
        search_(room, level, budget_, lost_states_for(level)),
        solutions_(room, level, settings),
        faults_(settings) {}

  Proof run() {
    const FreeReachFunction free_reach = [&](const std::vector<CellIndex>& spots, int own_door) {
      return doors_in_free_reach(spots, own_door);
    };
    const bool checks_free_ways = !level_.has_earned_exits && !faults_.is_allowed("door-cut-off");
    for (Fault& fault :
         layout_faults(room_, level_, checks_free_ways ? free_reach : FreeReachFunction()))
      faults_.report(std::move(fault));
    const std::unique_ptr<MoveScorer> guide = settings_.guide ? settings_.guide() : nullptr;
    std::vector<int> finishing;
    for (int entrance = 0; entrance < std::ssize(level_.entrances) && can_go_on(); ++entrance) {
      if (check_way_out(entrance, guide.get())) finishing.push_back(entrance);
    }
    for (const int entrance : finishing) {
      if (can_go_on()) check_soft_lock(entrance);
      if (can_go_on() && level_.has_earned_exits) check_other_doors(entrance);
    }
    if (can_go_on() && !level_.entrances.empty()) check_items_and_enemies();
    Proof proof = faults_.conclude(budget_);
    if (proof.budget_exhausted) proof.why_too_large = why_too_large();
    proof.expansions = budget_.expansions() + budget_for_moves_.expansions();
    solutions_.add_to(proof);
    return proof;
  }

 private:
  std::string name(Cell cell) const { return describe(room_, level_, cell); }
  bool can_go_on() const { return !faults_.is_enough() && !budget_.exhausted(); }

  // If nobody can be placed inside a door, the ways from it begin on its own cells.
  std::vector<bool> doors_in_free_reach(std::vector<CellIndex> spots, int own_door) {
    std::vector<bool> reached(level_.doors.size());
    if (own_door != no_door) {
      reached[own_door] = true;
      const CellIndex inside = place_to_enter(room_, level_.doors[own_door]);
      if (inside != nowhere) spots = {inside};
    }
    for (const CellIndex spot : spots) {
      if (costs_nothing(level_.behavior(spot)) && std::ranges::count(reached, false) > 0)
        add_doors_in_free_reach({spot, own_door, nowhere, {}}, reached);
    }
    return reached;
  }

  void add_doors_in_free_reach(const Entrance& entrance, std::vector<bool>& reached) {
    const SearchState start = StateSpace(search_.level(), entrance).start();
    const SearchLevel free(
        room_,
        level_of_free_ways(level_, entrance.spot,
                           signals_on(search_.level(), start, level_.awaited_signals)),
        ResourceLossMode::damage);
    StateGraph graph(free, entrance, budget_, LostStates::kept);
    const auto has_all = [&] {
      for (int door = 0; door < std::ssize(reached); ++door)
        reached[door] = reached[door] || graph.has_left_by(door);
      return std::ranges::count(reached, false) == 0;
    };
    // If the budget runs out, every door counts as reached, so that no unproved fault is reported.
    if (!explore(graph, has_all)) reached.assign(reached.size(), true);
    has_all();
  }

  // Returns whether the room can be finished from this entrance, drains aside.
  bool check_way_out(int entrance, MoveScorer* guide) {
    if (level_.doors.empty() && !level_.ends_by_signal) return false;
    const Cell marker = level_.entrances[entrance].marker;
    const std::optional<std::vector<MacroMove>> steps = search_.solve(entrance, guide);
    const std::optional<std::vector<MacroMove>> survived =
        steps ? search_.outlast_drains(entrance, *steps) : std::nullopt;
    if (survived) solutions_.add(search_, entrance, *survived);
    // A cut-off door already says why there is no way out.
    if (!survived && !budget_.exhausted() && !faults_.has("door-cut-off")) {
      Fault fault = no_way_out_fault(name(marker), marker, steps.has_value());
      if (!steps) fault.message += note_on_dead_signals();
      faults_.report(std::move(fault));
    }
    return steps.has_value();
  }

  // Names the first signal that something waits for, and that the room lacks the tiles to turn on.
  std::string note_on_dead_signals() const {
    const std::vector<std::string>& signals = room_.tiles->signals();
    const auto count = static_cast<Signal>(signals.size());
    for (Signal signal = cleared_signal + 1; signal < count; ++signal) {
      if (!level_.waits_for(signal) ||
          level_.has([&](const TileBehavior& tile) { return tile.mechanics.toggles == signal; }))
        continue;
      const auto plates = std::ranges::count_if(level_.plates, [&](CellIndex spot) {
        const TileMechanics& mechanics = level_.behavior(spot).mechanics;
        return mechanics.holds == signal && !mechanics.player_holds;
      });
      if (!level_.has([&](const TileBehavior& tile) { return tile.mechanics.holds == signal; }))
        return fmt::format(R"(; nothing in the room sets the signal "{}")", signals[signal]);
      if (plates > std::ssize(level_.blocks))
        return fmt::format(R"(; the signal "{}" has more plates than the room has blocks)",
                           signals[signal]);
    }
    return "";
  }

  void check_other_doors(int entrance) {
    if (faults_.is_allowed("door-cut-off")) return;
    StateGraph& graph = search_.graph(entrance);
    const Entrance& way_in = level_.entrances[entrance];
    std::vector<int> missed;
    const auto has_all = [&] {
      missed.clear();
      for (int door = 0; door < std::ssize(level_.doors); ++door) {
        if (door != way_in.door && !graph.has_left_by(door)) missed.push_back(door);
      }
      return missed.empty();
    };
    if (!explore(graph, has_all) || has_all()) return;
    for (const int door : missed) {
      const Cell cell = level_.doors[door].cells.front();
      faults_.report(
          {"door-cut-off", cell,
           fmt::format("no way of playing leads from {} out by {}{}", name(way_in.marker),
                       name(cell),
                       level_.ends_by_signal ? ", before gameplay.finish ends the room" : "")});
    }
  }

  void check_soft_lock(int entrance) {
    if (level_.reset == ResetRule::any_time || faults_.is_allowed("soft-lock")) return;
    const SearchLevel& real = search_.level();
    const bool has_damage =
        real.has([&](const TileBehavior& tile) { return real.does_damage(tile); });
    if (has_damage && !harmless_) harmless_.emplace(room_, level_, ResourceLossMode::none);
    const auto steps_found_by = [&](StateGraph& graph, auto find) {
      std::optional<StateGraph> unharmed;
      if (has_damage)
        unharmed.emplace(*harmless_, real.entrances[entrance], graph.budget(),
                         lost_states_for(level_));
      return (StrandingSearch(graph, unharmed ? *unharmed : graph).*find)();
    };
    std::optional<std::vector<MacroMove>> steps =
        steps_found_by(search_.graph(entrance), &StrandingSearch::any_steps);
    if (!steps) return;
    if (settings_.find_moves) {
      // This search has its own budget, so that shortening an example cannot use up the budget for
      // finding other faults.
      StateGraph graph(real, real.entrances[entrance], budget_for_moves_, lost_states_for(level_));
      steps = steps_found_by(graph, &StrandingSearch::fewest_steps).value_or(*steps);
    }
    faults_.report(soft_lock(entrance, *steps));
  }

  Fault soft_lock(int entrance, const std::vector<MacroMove>& steps) {
    StateSpace& space = search_.graph(entrance).space();
    SearchState state = space.start();
    StrandingStory story(room_, level_, entrance);
    for (const MacroMove step : steps) {
      const State before = state;
      const StepEvents events = space.apply(state, step);
      const std::vector<CellIndex>& trail = space.context().trail;
      for (int turn = 0; turn < space.turns_of(step); ++turn)
        story.add(step.action, trail.empty() ? state.spot : trail[0], before, state, events);
    }
    return story.fault();
  }

  void check_items_and_enemies() {
    const std::vector<uint8_t> possible = hopeful_reach(level_);
    std::vector<CellIndex> items;
    for (CellIndex spot = 0; spot < level_.size.area() && !faults_.is_allowed("item-unreachable");
         ++spot) {
      if (is_sought(level_, spot)) items.push_back(spot);
    }
    std::vector<int> foes;
    if (level_.waits_for(cleared_signal) && !faults_.is_allowed("enemy-unreachable")) {
      for (int foe = 0; foe < std::ssize(search_.level().foes); ++foe) foes.push_back(foe);
    }
    const auto has_all = [&] {
      std::erase_if(items, [&](CellIndex spot) { return search_.has_stepped_on(spot); });
      std::erase_if(foes, [&](int foe) { return search_.has_defeated(foe); });
      budget_.spend(static_cast<int64_t>(items.size()));
      return foes.empty() &&
             std::ranges::none_of(items, [&](CellIndex spot) { return possible[spot] != 0; });
    };
    bool is_decided = true;
    for (int entrance = 0; entrance < std::ssize(level_.entrances) && is_decided && !has_all();
         ++entrance)
      is_decided = explore(search_.graph(entrance), has_all);
    has_all();
    for (const CellIndex spot : items) {
      const Cell cell = level_.squares[spot].cell;
      if (is_decided || possible[spot] == 0)
        faults_.report({"item-unreachable", cell,
                        fmt::format("{} cannot be had, in any way of playing", name(cell))});
    }
    for (const int foe : is_decided ? foes : std::vector<int>()) {
      const Cell cell = level_.squares[search_.level().foes[foe].spot].cell;
      faults_.report(
          {"enemy-unreachable", cell,
           fmt::format("{} must be defeated to clear the room, but cannot be {}", name(cell),
                       level_.shot_range > 0 ? "reached or shot" : "reached")});
    }
  }

  // Names the tiles that most likely make the states so many.
  std::string why_too_large() const {
    std::map<std::string, int> counts;
    for (const Block block : level_.blocks) ++counts[(*room_.tiles)[block.tile].name];
    for (CellIndex spot = 0; spot < level_.size.area() && level_.blocks.empty(); ++spot) {
      const TileBehavior& tile = search_.level().behavior(spot);
      if (tile.used_up || tile.mechanics.becomes)
        ++counts[room_.kind(level_.squares[spot].cell).name];
    }
    std::vector<std::string> parts;
    parts.reserve(counts.size());
    for (const auto& [tile, count] : counts) parts.push_back(fmt::format("{} of {}", count, tile));
    if (parts.empty()) return "";
    return fmt::format("the room has more {} than can be searched ({})",
                       level_.blocks.empty() ? "changing tiles" : "blocks", join(parts));
  }

  const Room& room_;
  const Level& level_;
  const ProofSettings& settings_;
  SearchBudget budget_;
  SearchBudget budget_for_moves_;
  RoomSearch search_;
  std::optional<SearchLevel> harmless_;
  SolutionList solutions_;
  FaultList faults_;
};

}  // namespace

Proof prove_with_mechanics(const Room& room, const Level& level, const ProofSettings& settings) {
  return MechanicsProver(room, level, settings).run();
}

}  // namespace roomsmith::topdown
