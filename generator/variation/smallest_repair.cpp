#include "generator/variation/smallest_repair.h"

#include "generator/game_generation.h"
#include "generator/variation/adoption.h"
#include "generator/variation/repair_edits.h"

namespace roomsmith {
namespace {

constexpr int most_rounds = 12;
constexpr int variations_tried = 6;
// One round proves at most this many tiles, over all its edits.
constexpr int tiles_a_round = 150'000;

Room edited(Room room, const RepairEdit& edit) {
  for (const auto [cell, tile] : edit) room.grid[cell] = tile;
  return room;
}

class RepairSearch {
 public:
  RepairSearch(const Room& room, ProofSettings settings, const RepairHelpers& helpers)
      : room_(room), settings_(std::move(settings)), helpers_(helpers) {}

  std::optional<Room> run() {
    mend_fault_by_fault();
    for (int number = 0; number < variations_tried && !helpers_.should_stop(); ++number) {
      if (best_ && size_of(*best_) <= 2) break;
      if (const std::optional<Room> variation = helpers_.proved_variation(number))
        offer(*variation);
    }
    return best_;
  }

 private:
  size_t size_of(const Room& repaired) const { return changed_cells(room_, repaired).size(); }

  // Each round takes the edit that leaves the fewest faults.
  void mend_fault_by_fault() {
    Room current = room_;
    std::vector<Fault> faults = prove(current, settings_).faults;
    for (int round = 0; round < most_rounds && !faults.empty(); ++round) {
      std::vector<RepairEdit> edits = one_cell_edits(current, faults);
      edits.resize(std::min<size_t>(edits.size(), 8 + tiles_a_round / room_.size().area()));
      std::ranges::move(larger_edits(current, faults), std::back_inserter(edits));
      std::optional<Room> better;
      for (const RepairEdit& edit : edits) {
        if (helpers_.should_stop()) return;
        Room next = edited(current, edit);
        Proof proof = prove(next, settings_);
        if (proof.verdict == Verdict::proved) return offer(next);
        if (proof.faults.empty() || proof.faults.size() >= faults.size()) continue;
        faults = std::move(proof.faults);
        better = std::move(next);
      }
      if (!better) return;
      current = std::move(*better);
    }
  }

  // Undoes ever smaller groups of the changes, as long as the room stays proved.
  void offer(Room repaired) {
    for (size_t group = (size_of(repaired) + 1) / 2; group > 0; group /= 2) {
      std::vector<Cell> changed = changed_cells(room_, repaired);
      std::ranges::stable_sort(changed, {}, &Cell::x);
      for (size_t first = 0; first < changed.size() && !helpers_.should_stop(); first += group) {
        Room fewer = repaired;
        for (size_t i = first; i < std::min(first + group, changed.size()); ++i)
          fewer.grid[changed[i]] = room_.grid[changed[i]];
        if (prove(fewer, settings_).verdict == Verdict::proved) repaired = std::move(fewer);
      }
    }
    if (!best_ || size_of(repaired) < size_of(*best_)) best_ = std::move(repaired);
  }

  const Room& room_;
  ProofSettings settings_;
  const RepairHelpers& helpers_;
  std::optional<Room> best_;
};

}  // namespace

std::optional<Room> smallest_repair(const Room& room, ProofSettings settings,
                                    const RepairHelpers& helpers) {
  settings.find_moves = settings.find_solutions = false;
  settings.budget = std::min(settings.budget,
                             room.tiles->game().generation.most_proof_a_tile * room.size().area());
  return RepairSearch(room, std::move(settings), helpers).run();
}

}  // namespace roomsmith
