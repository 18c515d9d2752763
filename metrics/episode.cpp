#include "metrics/episode.h"

#include <algorithm>
#include <bit>

#include "core/cell_set.h"

namespace roomsmith {

void Episode::begin(int persona, int entrance, const Outcome& first) {
  constexpr size_t usual_length = 192;
  *this = {};
  persona_ = persona;
  entrance_ = entrance;
  route_.reserve(usual_length);
  add(first);
}

void Episode::add(const Outcome& outcome) {
  const Events& events = outcome.events;
  route_.push_back(outcome.cell);
  status_ = outcome.status;
  items_ += events.took_item ? 1 : 0;
  tiles_ += outcome.new_tile ? 1 : 0;
  purchases_ += events.paid ? 1 : 0;
  damage_ += events.damage;
  harm_ += events.harm;
  since_find_ = events.took_item || events.paid || events.met_requirement ? 0 : since_find_ + 1;
  longest_lull_ = std::max(longest_lull_, since_find_);
}

Measures Episode::measures(const Stage& stage) const {
  const auto steps = static_cast<double>(route_.size() - 1);
  const bool finished = status_ == Status::finished;
  const Size size = stage.reachable.size();
  Measures measures;
  measures[Measure::completion] = finished ? 1 : 0;
  measures[Measure::exploration] = std::min(1.0, ratio(tiles_, stage.reachable_tiles));
  measures[Measure::pickup] = std::min(1.0, ratio(items_, stage.obtainable_items));
  measures[Measure::steps] = steps;
  measures[Measure::items] = items_;
  measures[Measure::tiles] = tiles_;
  measures[Measure::revisits] = ratio(steps - (tiles_ - 1) - (finished ? 1 : 0), steps);
  measures[Measure::detour] = ratio(steps, stage.shortest[entrance_]);
  measures[Measure::damage] = damage_;
  measures[Measure::deaths] = status_ == Status::dead ? 1 : 0;
  measures[Measure::purchases] = purchases_;
  measures[Measure::difficulty] = finished ? std::min(1.0, harm_) : 1;
  measures[Measure::dullness] = ratio(longest_lull_, size.width + size.height);
  return measures;
}

void compare_episodes(const std::vector<Episode>& episodes, Size size, Measures& measures) {
  std::vector<CellSet> trodden(episodes.size());
  for (size_t i = 0; i < episodes.size(); ++i) {
    trodden[i].reset(size);
    for (const Cell cell : episodes[i].route()) trodden[i].add(cell);
  }
  // The personas of one round lie together, and share an entrance.
  double apart = 0;
  int pairs = 0;
  for (size_t i = 0; i < episodes.size(); ++i) {
    for (size_t j = i + 1; j < episodes.size() && episodes[j].persona() > 0; ++j, ++pairs) {
      int both = 0;
      int either = 0;
      for (int word = 0; word < trodden[i].words(); ++word) {
        both += std::popcount(trodden[i].word(word) & trodden[j].word(word));
        either += std::popcount(trodden[i].word(word) | trodden[j].word(word));
      }
      apart += 1 - ratio(both, either);
    }
  }
  measures[Measure::divergence] = ratio(apart, pairs);
}

}  // namespace roomsmith
