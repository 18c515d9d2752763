#include "generator/wfc/solver.h"

#include <algorithm>
#include <bit>

#include "core/grid/cell_set.h"
#include "core/grid/grid_search.h"
#include "core/progress.h"
#include "generator/wfc/initial_wave.h"

namespace roomsmith {
namespace {

template <class Visit>
void for_each_pattern(WfcPatterns::Bits domain, Visit visit) {
  for (size_t word = 0; word < domain.size(); ++word) {
    for (uint64_t left = domain[word]; left != 0; left &= left - 1) {
      visit(static_cast<int>(word * 64) + std::countr_zero(left));
    }
  }
}

// Tracks which cells may still become walkable, judging each by the window that is centered on it.
class DoorConnectivity {
 public:
  DoorConnectivity(const WfcPatterns& patterns, const RoomCanvas& canvas)
      : canvas_(canvas),
        middle_{(patterns.side() - 1) / 2, (patterns.side() - 1) / 2},
        is_open_(canvas.walk()) {
    walkable_ = patterns_where(patterns, [&](int pattern) {
      return canvas.tiles().behavior(patterns.tile(pattern, middle_)).free();
    });
    open_.reset(canvas.size());
    reached_.reset(canvas.size());
    for (const Cell cell : canvas.room().cells()) {
      if (canvas.is_free(cell)) open_.add(cell);
    }
  }

  void update(const WfcWave& wave, int place) {
    const Cell cell = wave_origin(canvas_) + wave.places().cell(place) + middle_;
    if (!canvas_.is_paintable(cell) || canvas_.orbit(cell).leader() != cell) return;
    const WfcPatterns::Bits domain = wave.domain(place);
    uint64_t may_walk = 0;
    for (size_t i = 0; i < domain.size(); ++i) may_walk |= domain[i] & walkable_[i];
    if ((may_walk != 0) == open_.has(cell)) return;
    for (const Cell image : canvas_.orbit(cell)) {
      if (!canvas_.is_paintable(image)) continue;
      may_walk != 0 ? open_.add(image) : open_.remove(image);
      is_open_[image] = may_walk != 0 ? 1 : 0;
      // Doors that are joined stay so if the player can walk around the cell.
      changed_ = changed_ || !joined_ || (may_walk == 0 && !can_walk_around(is_open_, image));
    }
  }

  bool join_the_doors() {
    if (!std::exchange(changed_, false) || canvas_.frame().anchors.empty()) return joined_;
    const std::vector<Cell>& anchors = canvas_.frame().anchors;
    reached_.clear();
    reached_.add(anchors.front());
    reached_.flood(open_);
    return joined_ = std::ranges::all_of(anchors, [&](Cell cell) { return reached_.has(cell); });
  }

 private:
  const RoomCanvas& canvas_;
  Cell middle_;
  std::vector<uint64_t> walkable_;
  Mask is_open_;
  CellSet open_;  // the same cells, for floods
  CellSet reached_;
  bool changed_ = true;
  bool joined_ = true;
};

// Finds the undecided place with the fewest options. It is a tournament tree, in which each node
// holds the least key below it.
class UndecidedPlaces {
 public:
  explicit UndecidedPlaces(int places)
      : leaves_(std::bit_ceil<size_t>(places)), keys_(2 * leaves_, decided) {}

  void update(int place, int options, int tie_break) {
    uint64_t key =
        options > 1 ? (uint64_t(options) << 20 | tie_break) << place_bits | place : decided;
    for (size_t node = leaves_ + place; node > 0 && keys_[node] != key; node /= 2) {
      keys_[node] = key;
      key = std::min(key, keys_[node ^ 1]);
    }
  }
  // Returns -1 if there is none.
  int first() const {
    return keys_[1] == decided ? -1 : static_cast<int>(keys_[1] % (1U << place_bits));
  }

 private:
  static constexpr int place_bits = 24;
  static constexpr uint64_t decided = UINT64_MAX;

  size_t leaves_;
  std::vector<uint64_t> keys_;
};

class WfcSolver {
 public:
  WfcSolver(WfcWave& wave, const WfcPatterns& patterns, const std::vector<Weight>& weights,
            const RoomCanvas& canvas, Random& random)
      : wave_(wave),
        weights_(weights),
        random_(random),
        passages_(patterns, canvas),
        undecided_(wave.places().area()) {
    for (int place = 0; place < wave.places().area(); ++place) {
      tie_breaks_.push_back(random.below(1 << 20));
      notice(place);
    }
    keep_joined_ = passages_.join_the_doors();
  }

  bool solve(int64_t budget) {
    // With examples that rarely connect their doors, insisting on it would use the whole budget. So
    // the search stops insisting after a quarter of it, and repair connects them afterward.
    const int64_t give_up_joining_at = budget * 3 / 4;
    ProgressStage stage("laying terrain", budget, StageExtent::budget);
    int place = undecided_.first();
    for (; place >= 0 && budget > 0; place = undecided_.first()) {
      if (budget % 1024 == 0) stage.advance(1024);
      const int pattern = draw_pattern(place);
      choices_.push_back({place, pattern, wave_.checkpoint()});
      bool holds = wave_.choose(place, pattern) && settle(choices_.back().before);
      for (--budget; !holds; --budget) {
        if (choices_.empty() || budget <= 0) return false;
        keep_joined_ = keep_joined_ && budget > give_up_joining_at;
        holds = backtrack();
      }
    }
    return place < 0;
  }

 private:
  struct CollapseChoice {
    int place;
    int pattern;
    size_t before;
  };

  void notice(int place) {
    undecided_.update(place, wave_.options(place), tie_breaks_[place]);
    passages_.update(wave_, place);
  }

  int draw_pattern(int place) {
    Weight total = 0;
    for_each_pattern(wave_.domain(place), [&](int pattern) { total += weights_[pattern]; });
    auto left = static_cast<Weight>(random_.below_wide(total));
    int drawn = 0;
    for_each_pattern(wave_.domain(place), [&](int pattern) {
      if (left >= 0) drawn = pattern;
      left -= weights_[pattern];
    });
    return drawn;
  }

  bool settle(size_t since) {
    if (!wave_.propagate(most_options_)) return false;
    for (const int place : wave_.changed(since)) notice(place);
    return !keep_joined_ || passages_.join_the_doors();
  }

  // Takes back the last choice and rules it out.
  bool backtrack() {
    ++most_options_;
    const CollapseChoice last = choices_.back();
    choices_.pop_back();
    const std::span<const int> changed = wave_.changed(last.before);
    undone_.assign(changed.begin(), changed.end());
    wave_.undo(last.before);
    for (const int place : undone_) notice(place);
    return wave_.forbid(last.place, last.pattern) && settle(last.before);
  }

  WfcWave& wave_;
  const std::vector<Weight>& weights_;
  Random& random_;
  DoorConnectivity passages_;
  bool keep_joined_ = true;
  // Propagation stops at a place with more options than this, because such a place rules out little
  // and is slow to process. Each contradiction raises the limit, so that the search looks further
  // ahead.
  int most_options_ = 24;
  std::vector<int> tie_breaks_;
  UndecidedPlaces undecided_;
  std::vector<CollapseChoice> choices_;
  std::vector<int> undone_;
};

}  // namespace

bool solve_wave(WfcWave& wave, const WfcPatterns& patterns, const std::vector<Weight>& weights,
                const RoomCanvas& canvas, Random& random) {
  const int64_t budget = int64_t{canvas.settings().wfc.budget} * canvas.size().area();
  return WfcSolver(wave, patterns, weights, canvas, random).solve(budget);
}

int first_pattern(WfcPatterns::Bits domain) {
  size_t word = 0;
  while (domain[word] == 0) ++word;
  return static_cast<int>(word * 64) + std::countr_zero(domain[word]);
}

}  // namespace roomsmith
