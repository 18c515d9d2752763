#include "dungeon/plan/planned_layout.h"

#include <algorithm>
#include <numeric>
#include <set>

#include "core/error.h"
#include "core/text/wording.h"
#include "dungeon/layout_graph.h"
#include "dungeon/plan/layout_grower.h"

namespace roomsmith {
namespace {

constexpr int least_main_rooms = 5;  // from the start to the boss, if the dungeon has that many
constexpr int least_rooms_between_locks = 3;
constexpr int longest_approach = 4;
constexpr int usual_loop = 2;  // in rooms that it adds
constexpr int longest_loop = 4;

int root_of(int square) {
  int root = 0;
  while ((root + 1) * (root + 1) <= square) ++root;
  return root;
}

// The grid has about twice the cells that the rooms cover, and is a little wider than it is high.
Size bounds_for(int rooms, Size cell_size) {
  const int area = 9 * rooms / 4;
  const int width = std::max(2, root_of(area * 5 * cell_size.height / (4 * cell_size.width)));
  return {width, std::max(2, area / width)};
}

// One attempt at a layout. It lays the main way and its locks, the branches that hold their keys,
// the loops, and then the other branches, which may begin on a loop and may make space for more
// loops. Any rooms that are left over become side ways.
class PlannedDraft {
 public:
  PlannedDraft(const DungeonPlan& plan, const DungeonSettings& settings, const RoomSupply& supply,
               Size bounds, Seed seed)
      : plan_(plan),
        settings_(settings),
        random_(seed),
        grower_(plan, supply, settings.seal_doors, bounds, random_) {
    choose_branches();
    if (!grow_main_way()) return;
    lock_main_way();
    grow_branches(true);
    grow_loops(RowEnd::loop);
    grow_branches(false);
    grow_loops(RowEnd::loop);
    grow_loops(RowEnd::ring);
    grow_side_ways();
    lock_branches();
  }

  bool is_whole() const { return grower_.rooms() == settings_.rooms; }

  // Lower is better: first how much it falls short of the plan, and then how sparse and
  // sprawling its map is.
  std::pair<int, int> cost() {
    DungeonLayout layout = grower_.layout();
    finish_layout(layout, settings_);
    int cells = 0;
    for (const DungeonSlot& slot : layout.slots) cells += slot.shape.span.area();
    int faults = 3 * static_cast<int>(settings_.locks - std::ssize(locks_)) +
                 2 * (settings_.loops - loops_) + zones_ - static_cast<int>(keyed_zones_.size());
    for (const Branch& branch : branches_) {
      // A branch that begins at the start comes before the player has earned it.
      faults += !branch.way_in ? 8 : layout.links[*branch.way_in].from == 0 ? 1 : 0;
    }
    for (const auto& [kinds, count] : grower_.stand_ins()) faults += 3 * count;
    const Size bounds = grower_.bounds();
    const int overhang = std::max(0, layout.size.width - bounds.width) +
                         std::max(0, layout.size.height - bounds.height);
    return {faults, 100 * layout.size.area() / cells + 200 * overhang / bounds.width +
                        5 * grower_.rooms_with_spare_doors()};
  }

  DungeonLayout finish(const RoomSupply& supply) {
    DungeonLayout layout = grower_.layout();
    for (DungeonSlot& slot : layout.slots) slot.zone = 0;
    finish_layout(layout, settings_);
    number_zones(layout, locks_);
    for (const PlanBranch& wanted : plan_.branches) {
      std::string sentence = shortfall_of(wanted, supply);
      if (!sentence.empty()) layout.shortfalls.push_back(std::move(sentence));
    }
    for (const auto& [kinds, count] : grower_.stand_ins()) {
      layout.shortfalls.push_back(fmt::format(
          "dungeon.plan: other kinds of the path took {} of {}, since {}", counted(count, "place"),
          kinds,
          supply.source() == RoomSupply::Source::pool ? "the pool had no more with suitable doors"
                                                      : "none could be made with suitable doors"));
    }
    return layout;
  }

 private:
  struct Branch {
    const PlanBranch* planned = nullptr;
    int number = 0;                               // among those of its name
    std::optional<size_t> way_in = std::nullopt;  // the link into its first room, once it is grown
    bool was_tried = false;
    bool holds_key = false;
  };
  using RowEnd = LayoutGrower::RowEnd;

  std::vector<DungeonSlot>& slots() { return grower_.layout().slots; }
  int rooms_left() const { return settings_.rooms - grower_.rooms(); }

  // The branches take turns, and leave at least two fifths of the rooms to the path.
  void choose_branches() {
    const int rooms = settings_.rooms;
    const int most = rooms - std::max(std::min(rooms, least_main_rooms), 2 * rooms / 5);
    for (int number = 0; number < rooms; ++number) {
      for (const PlanBranch& branch : plan_.branches) {
        const auto length = static_cast<int>(branch.rooms.size());
        if (number >= branch.count || branch_rooms_ + length > most) continue;
        branches_.push_back({&branch, number});
        branch_rooms_ += length;
      }
    }
  }

  // The path's kinds go by depth, so every way out from the start has the same rhythm.
  std::vector<PlannedRoom> path_rooms(int first_depth, int count, std::string_view part) const {
    std::vector<PlannedRoom> row;
    row.reserve(count);
    for (int depth = first_depth; depth < first_depth + count; ++depth)
      row.push_back(
          {&plan_.path[(depth - 1) % plan_.path.size()], part, DungeonRoomKind::ordinary, true});
    return row;
  }

  template <class Grow>
  bool as_strictly_as_possible(Grow grow) {
    return std::ranges::any_of(grower_.leniencies(), [&](LayoutGrower::Leniency leniency) {
      grower_.allow(leniency);
      return grow();
    });
  }

  bool grow_main_way() {
    int length = std::max({least_main_rooms, root_of(5 * settings_.rooms), settings_.rooms / 4});
    for (const Branch& branch : branches_)
      length = std::max(length, static_cast<int>(branch.planned->rooms.size()) + 3);
    length = std::min(length, settings_.rooms - branch_rooms_);
    boss_depth_ = length - 1;
    std::vector<PlannedRoom> row = path_rooms(1, length - 2, "path");
    if (!plan_.before_boss.empty() && length >= least_main_rooms) {
      row.back().place = &plan_.before_boss;
      row.back().part_of_plan = "before_boss";
      // The same kind twice in a row would be a dull approach.
      if (row[row.size() - 2].place != &plan_.path[0] &&
          *row[row.size() - 2].place == plan_.before_boss)
        row[row.size() - 2].place = &plan_.path[0];
    }
    row.insert(row.begin(), {&plan_.start, "start", DungeonRoomKind::start, true});
    row.push_back({&plan_.boss, "boss", DungeonRoomKind::boss, false});
    return as_strictly_as_possible([&] { return grower_.grow_first_row(row); });
  }

  static bool can_hold_key(const Branch& branch) {
    return branch.planned->ends_in_treasure || branch.planned->rooms.size() > 1;
  }

  void lock(size_t link) {
    grower_.layout().links[link].locked = true;
    locks_.push_back(link);
  }

  // Half of the locks go on the main way, as long as each can have a detour for its key.
  void lock_main_way() {
    if (settings_.locks == 0) return;
    const int detours =
        static_cast<int>(std::ranges::count_if(branches_, can_hold_key)) + spare_rooms() / 2;
    const int others = settings_.locks - 1;
    const int wanted = std::max(others / 2, others - static_cast<int>(branches_.size()));
    zones_ = 1 + std::max(0, std::min({wanted, (boss_depth_ - 1) / least_rooms_between_locks - 1,
                                       detours - 1}));
    for (int zone = 1; zone < zones_; ++zone) {
      const int depth = zone * (boss_depth_ - 1) / zones_;
      lock(depth - 1);
      for (int slot = depth; slot <= boss_depth_; ++slot) slots()[slot].zone = zone;
    }
    lock(boss_depth_ - 1);
  }

  // Returns the rooms that a row of this length can begin at, those near the wanted depth first.
  std::vector<int> hosts_for(int length, std::optional<int> depth, std::optional<int> zone) {
    std::vector<std::pair<int, int>> ranked;
    for (int i = 0; i < grower_.rooms(); ++i) {
      const DungeonSlot& slot = slots()[i];
      if (!grower_.is_on_path(i) || slot.depth + length >= boss_depth_ ||
          slot.zone != zone.value_or(slot.zone))
        continue;
      ranked.emplace_back(4 * std::abs(slot.depth - depth.value_or(slot.depth)) +
                              random_.below(10) + (i == 0 ? 12 : 0),
                          i);
    }
    std::ranges::sort(ranked);
    std::vector<int> hosts;
    hosts.reserve(ranked.size());
    for (const auto& [cost, host] : ranked) hosts.push_back(host);
    return hosts;
  }

  std::optional<int> zone_without_key() const {
    for (int zone = zones_; zone-- > 0;) {
      if (!keyed_zones_.contains(zone)) return zone;
    }
    return std::nullopt;
  }

  // Up to `approach` rooms of the path lead from the host to the branch.
  bool grow_branch(Branch& branch, int approach, std::optional<int> zone) {
    const PlanBranch& planned = *branch.planned;
    const auto length = static_cast<int>(planned.rooms.size());
    const int depth = (2 * branch.number + 1) * (boss_depth_ - length) / (2 * planned.count);
    for (const int host : hosts_for(length, depth, zone)) {
      const int first = slots()[host].depth + 1;
      std::vector<PlannedRoom> row =
          path_rooms(first, std::min(approach, boss_depth_ - first - length), "side");
      for (const PlanPlace& place : planned.rooms) row.push_back({&place, planned.name});
      if (planned.ends_in_treasure) row.back().kind = DungeonRoomKind::treasure;
      if (!grower_.grow_row(host, row, RowEnd::dead_end)) continue;
      branch.way_in = grower_.layout().links.size() - length;
      branch.holds_key = zone && keyed_zones_.insert(*zone).second;
      return true;
    }
    return false;
  }

  int spare_rooms() const { return rooms_left() - branch_rooms_; }

  void grow_branches(bool only_for_keys) {
    for (Branch& branch : branches_) {
      const std::optional<int> zone = can_hold_key(branch) ? zone_without_key() : std::nullopt;
      if (branch.was_tried || (only_for_keys && !zone)) continue;
      const auto waiting =
          static_cast<int>(std::ranges::count(branches_, false, &Branch::was_tried));
      const int kept_for_loops = usual_loop * (settings_.loops - loops_);
      const int free_rooms = std::max(0, spare_rooms() - kept_for_loops);
      const int approach = std::min(longest_approach, (free_rooms + waiting - 1) / waiting);
      as_strictly_as_possible([&] {
        return (zone && (grow_branch(branch, approach, zone) || grow_branch(branch, 0, zone))) ||
               grow_branch(branch, approach, std::nullopt) || grow_branch(branch, 0, std::nullopt);
      });
      branch.was_tried = true;
      branch_rooms_ -= static_cast<int>(branch.planned->rooms.size());
    }
  }

  bool grow_path(int length, RowEnd end, std::optional<int> depth, std::optional<int> zone) {
    return std::ranges::any_of(hosts_for(length, depth, zone), [&](int host) {
      return grower_.grow_row(host, path_rooms(slots()[host].depth + 1, length, "side"), end);
    });
  }

  // The loops are spread along the way. One of no rooms is a door between two that already lie side
  // by side.
  void grow_loops(RowEnd end) {
    for (; loops_ < settings_.loops; ++loops_) {
      const int depth = (2 * loops_ + 1) * boss_depth_ / (2 * settings_.loops);
      const int share = std::min(usual_loop, spare_rooms() / (settings_.loops - loops_));
      std::vector<int> lengths(std::min(longest_loop, spare_rooms()) + 1);
      std::iota(lengths.begin(), lengths.end(), 0);
      std::ranges::stable_sort(lengths, {}, [&](int length) { return std::abs(length - share); });
      grower_.allow(grower_.leniencies().front());
      if (std::ranges::none_of(
              lengths, [&](int length) { return grow_path(length, end, depth, std::nullopt); }))
        return;
    }
  }

  void grow_side_ways() {
    const auto grow = [&] {
      for (const std::optional<int> zone : {zone_without_key(), std::optional<int>()}) {
        for (int length = std::min(rooms_left(), longest_approach - 1); length > 0; --length) {
          if (!grow_path(length, RowEnd::dead_end, std::nullopt, zone)) continue;
          if (zone) keyed_zones_.insert(*zone);
          return true;
        }
      }
      return false;
    };
    while (rooms_left() > 0 && as_strictly_as_possible(grow)) {
    }
  }

  // Treasure is locked away first. A branch that holds the key to the main way is locked last.
  void lock_branches() {
    std::vector<Branch> order = branches_;
    random_.shuffle(order);
    std::ranges::stable_sort(order, {}, [](const Branch& branch) {
      return std::pair(branch.holds_key, !branch.planned->ends_in_treasure);
    });
    for (const Branch& branch : order) {
      if (branch.way_in && std::ssize(locks_) < settings_.locks) lock(*branch.way_in);
    }
  }

  std::string shortfall_of(const PlanBranch& wanted, const RoomSupply& supply) const {
    const auto tried = std::ranges::count(branches_, &wanted, &Branch::planned);
    const auto grown = std::ranges::count_if(branches_, [&](const Branch& branch) {
      return branch.planned == &wanted && branch.way_in;
    });
    if (grown == wanted.count) return "";
    std::set<std::string> kinds;
    for (const PlanPlace& place : wanted.rooms) kinds.insert(place.begin(), place.end());
    return fmt::format(
        "dungeon.plan.{}{}: the dungeon has {} of the {} that are wanted, since {}",
        wanted.ends_in_treasure ? "" : "branches.", wanted.name, grown, wanted.count,
        grown == tried
            ? fmt::format("{} leave no more for it", counted(settings_.rooms, "room"))
            : "no more could be built from " + supply.describe({kinds.begin(), kinds.end()}));
  }

  const DungeonPlan& plan_;
  const DungeonSettings& settings_;
  Random random_;
  LayoutGrower grower_;
  std::vector<Branch> branches_;
  int branch_rooms_ = 0;  // in the branches that are still to be tried
  int boss_depth_ = 0;
  int zones_ = 0;              // along the main way, before the boss's door; 0 if it has no lock
  std::set<int> keyed_zones_;  // those of them that have a dead end for their key
  std::vector<size_t> locks_;
  int loops_ = 0;
};

[[noreturn]] void refuse_plan(const DungeonPlan& plan, int rooms, const RoomSupply& supply) {
  const bool is_pool = supply.source() == RoomSupply::Source::pool;
  std::set<std::string> path;
  for (const PlanPlace& place : plan.path) path.insert(place.begin(), place.end());
  throw InputError(
      "dungeon.plan: {} cannot be laid out. The start has {}. The path has {}. The boss has {}. {}",
      counted(rooms, "room"), supply.describe(plan.start),
      supply.describe({path.begin(), path.end()}), supply.describe(plan.boss),
      is_pool ? "Ask for fewer rooms, keep more of these kinds, or give no PATH to have rooms made "
                "to order"
              : "Allow other kinds there, or give these more sets in tables.doors");
}

}  // namespace

DungeonLayout draw_planned_layout(const DungeonPlan& plan, const DungeonSettings& settings,
                                  const RoomSupply& supply, Size cell_size, Seed seed) {
  constexpr int most_failed_drafts = 100;
  const int drafts = std::clamp(500 / settings.rooms, 3, 30);
  std::optional<std::pair<int, int>> least_cost;
  DungeonLayout best;
  for (int number = 0, failures = 0; number < (least_cost ? drafts : most_failed_drafts);
       ++number) {
    // Each draft that runs out of space gives the next ones more.
    const Size bounds = bounds_for(settings.rooms * (4 + failures) / 4, cell_size);
    PlannedDraft draft(plan, settings, supply, bounds, derive(seed, number));
    failures += draft.is_whole() ? 0 : 1;
    if (!draft.is_whole()) continue;
    const std::pair<int, int> cost = draft.cost();
    if (least_cost && *least_cost <= cost) continue;
    least_cost = cost;
    best = draft.finish(supply);
  }
  if (!least_cost) refuse_plan(plan, settings.rooms, supply);
  return best;
}

}  // namespace roomsmith
