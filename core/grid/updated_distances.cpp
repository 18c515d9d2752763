#include "core/grid/updated_distances.h"

#include <algorithm>
#include <cstring>

namespace roomsmith {
namespace {

bool is_nearer(int steps, int than) { return than == unreached || steps < than; }

}  // namespace

void UpdatedDistances::update(const Mask& open, const std::vector<Cell>& sources) {
  if (open_.size() == open.size()) {
    find_changes(open, sources);
    forget_what_lost_its_way();
    search_from_changes();
    return;
  }
  open_ = open;
  sources_ = sources;
  is_source_ = Mask(open.size());
  for (const Cell source : sources) is_source_[source] = 1;
  steps_ = grid_distances(open, sources);
  for (int index = 0; index < open.size().area(); ++index)
    cut_off_ += open.at_index(index) != 0 && steps_.at_index(index) == unreached ? 1 : 0;
}

void UpdatedDistances::set(Cell cell, int steps) {
  if (open_[cell] != 0) cut_off_ += int{steps == unreached} - int{steps_[cell] == unreached};
  steps_[cell] = steps;
}

// Each changed cell is left unreached.
void UpdatedDistances::find_changes(const Mask& open, const std::vector<Cell>& sources) {
  constexpr int block = 256;
  changed_.clear();
  const auto forget = [&](Cell cell) {
    changed_.push_back({cell, steps_[cell]});
    set(cell, unreached);
  };
  const int area = open.size().area();
  for (int first = 0; first < area; first += block) {
    const int length = std::min(block, area - first);
    if (std::memcmp(&open.at_index(first), &open_.at_index(first), length) == 0) continue;
    for (int index = first; index < first + length; ++index) {
      if (open.at_index(index) == open_.at_index(index)) continue;
      forget(open.size().cell(index));
      open_.at_index(index) = open.at_index(index);
      cut_off_ += open.at_index(index) != 0 ? 1 : -1;
    }
  }
  if (sources == sources_) return;
  for (const Cell source : sources_) is_source_[source] = 0;
  for (const Cell source : sources) {
    is_source_[source] = 1;
    if (steps_[source] != 0) forget(source);
  }
  for (const Cell source : sources_) {
    if (is_source_[source] == 0) forget(source);
  }
  sources_ = sources;
}

void UpdatedDistances::forget_what_lost_its_way() {
  for (size_t head = 0; head < changed_.size();) {
    const CellAtDistance lost = changed_[head++];
    if (lost.steps == unreached) continue;
    for (const Cell step : compass) {
      const Cell next = lost.cell + step;
      if (steps_.at_or(next, unreached) != lost.steps + 1 || step_back(steps_, next) != next)
        continue;
      changed_.push_back({next, lost.steps + 1});
      set(next, unreached);
    }
  }
}

// A breadth-first search in which each changed cell joins in once its distance is up.
void UpdatedDistances::search_from_changes() {
  for (auto& [cell, steps] : changed_) {
    steps = is_source_[cell] != 0 ? 0 : unreached;
    for (const Cell step : compass) {
      const int beside = steps_.at_or(cell + step, unreached);
      if (open_[cell] != 0 && beside != unreached && is_nearer(beside + 1, steps))
        steps = beside + 1;
    }
  }
  std::erase_if(changed_, [](CellAtDistance start) { return start.steps == unreached; });
  std::ranges::sort(changed_, {}, &CellAtDistance::steps);
  queue_.clear();
  for (size_t joined = 0, head = 0; joined < changed_.size() || head < queue_.size();) {
    const bool joins = head == queue_.size() ||
                       (joined < changed_.size() && changed_[joined].steps <= queue_[head].steps);
    const CellAtDistance from = joins ? changed_[joined++] : queue_[head++];
    if (!is_nearer(from.steps - (joins ? 0 : 1), steps_[from.cell])) continue;
    set(from.cell, from.steps);
    for (const Cell step : compass) {
      const Cell to = from.cell + step;
      if (open_.at_or(to, 0) == 0 || !is_nearer(from.steps + 1, steps_[to])) continue;
      set(to, from.steps + 1);
      queue_.push_back({to, from.steps + 1});
    }
  }
}

Cell step_back(const Grid<int>& steps, Cell cell) {
  for (const Cell step : compass) {
    if (steps.at_or(cell + step, unreached) == steps[cell] - 1) return cell + step;
  }
  return cell;
}

}  // namespace roomsmith
