#include "metrics/measures/episode.h"

#include <algorithm>
#include <cmath>

namespace roomsmith {
namespace {

constexpr int danger_lingers = 3;
constexpr double slipping_share = 0.2;

// Losing a third of the player's health gives a danger of about 0.5, and so do seven close
// calls.
double danger_of(double harm, double close_calls) {
  return 1 - std::exp(-2 * harm - 0.1 * close_calls);
}

int steps_retraced(const std::vector<Cell>& route, Size size) {
  Grid<uint8_t> left_by(size);
  int retraced = 0;
  for (size_t i = 1; i < route.size(); ++i) {
    const Cell step = route[i] - route[i - 1];
    if (manhattan(step, {}) != 1) continue;
    const int side = step.x == 0 ? 1 + step.y : 2 - step.x;
    retraced += left_by[route[i]] >> (side ^ 2) & 1;
    left_by[route[i - 1]] |= 1 << side;
  }
  return retraced;
}

}  // namespace

void EpisodeRecorder::begin(int persona, int entrance, Seed seed, const PreparedRoom& prepared,
                            const StepRecord& first) {
  constexpr size_t usual_length = 128;
  *this = {};
  persona_ = persona;
  entrance_ = entrance;
  seed_ = seed;
  widest_window_ = prepared.widest_timing_window;
  tightest_.fill(widest_window_.value_or(0));
  route_.reserve(usual_length);
  actions_.reserve(usual_length);
  note(first);
}

void EpisodeRecorder::add(const StepRecord& outcome) {
  actions_.push_back(outcome.action);
  ++since_event_;
  ++since_find_;
  sums_[Measure::total_return] += outcome.reward;
  note(outcome);
}

void EpisodeRecorder::note_jumps(const StepRecord& outcome) {
  // A jump that needs perfect timing counts as this many close calls, and the easiest as none.
  constexpr double close_calls_a_jump = 1.5;
  arcs_.push_back(outcome.cell * subtiles_per_tile + outcome.subtile_offset);
  sums_[Measure::falls] += outcome.events.fell ? 1 : 0;
  since_jump_ += actions_.empty() ? 0 : 1;
  if (outcome.events.jumped) {
    ++sums_[Measure::jumps];
    jump_gaps_squared_ += std::pow(std::exchange(since_jump_, 0), 2);
  }
  if (!outcome.risk.timing_window) return;
  tight_jumps_ +=
      close_calls_a_jump * std::pow(1 - *outcome.risk.timing_window / *widest_window_, 2);
  tightest_.back() = std::min(tightest_.back(), *outcome.risk.timing_window);
  std::ranges::sort(tightest_);
}

void EpisodeRecorder::note(const StepRecord& outcome) {
  if (widest_window_) note_jumps(outcome);
  const StepEvents& events = outcome.events;
  const auto step = static_cast<int>(actions_.size());
  route_.push_back(outcome.cell);
  if (!events.airborne && !events.fell) last_footing_ = outcome.cell;
  status_ = outcome.status;
  items_seen_ = outcome.items_seen;
  sums_[Measure::tiles] += outcome.new_tile ? 1 : 0;
  sums_[Measure::dullness] = std::max<double>(sums_[Measure::dullness], since_event_);
  if (outcome.risk.of_a_slip > 0 || events.damage > 0) {
    last_danger_ = step;
    harm_ += events.harm;
    if (events.damage > 0) wounds_.push_back({outcome.cell, TroubleKind::harm, events.harm});
    sums_[Measure::damage] += events.damage;
    sums_[Measure::risk] += outcome.risk.of_a_slip > 0 ? 1 : 0;
    sums_[Measure::skill] += slipping_share * outcome.risk.of_a_slip;
    sums_[Measure::close_calls] += outcome.risk.of_staying > 0 && events.damage == 0 ? 1 : 0;
  }
  sums_[Measure::points] += events.points;
  if (events.restarted) {
    ++sums_[Measure::restarts];
    sums_[Measure::points] = finds_ = 0;
  }
  if (events.items == 0 && !events.paid && !events.met_requirement && !events.struck) return;
  since_event_ = 0;
  sums_[Measure::kills] += events.kills;
  sums_[Measure::purchases] += events.paid ? 1 : 0;
  if (events.items == 0) return;
  finds_ += events.items;
  gaps_squared_ += std::pow(std::exchange(since_find_, 0), 2);
  sums_[Measure::discovery] += outcome.discovered ? 1 : 0;
  sums_[Measure::risked_items] += step - last_danger_ <= danger_lingers ? 1 : 0;
}

MeasureValues EpisodeRecorder::measures(const PreparedRoom& prepared) const {
  const auto steps = static_cast<double>(actions_.size());
  const Size size = prepared.reachable.size();
  const double tiles = sums_[Measure::tiles];
  const int shortest = prepared.shortest[entrance_];
  MeasureValues measures = sums_;
  measures[Measure::completion] = finished() ? 1 : 0;
  measures[Measure::exploration] = std::min(1.0, ratio(tiles, prepared.reachable_tiles));
  measures[Measure::pickup] = std::min(1.0, ratio(finds_, prepared.obtainable_items));
  measures[Measure::steps] = steps;
  measures[Measure::items] = finds_;
  measures[Measure::revisits] = ratio(steps - (tiles - 1) - (finished() ? 1 : 0), steps);
  measures[Measure::detour] = ratio(steps, shortest);
  measures[Measure::extra_steps] = std::max(0.0, steps - shortest);
  measures[Measure::deaths] = status_ == PlayStatus::dead ? 1 : 0;
  measures[Measure::danger] =
      finished() ? danger_of(harm_, sums_[Measure::close_calls] + tight_jumps_) : 1;
  measures[Measure::risk] = ratio(sums_[Measure::risk], steps);
  measures[Measure::dullness] = ratio(sums_[Measure::dullness], size.width + size.height);
  // This is 1 when the gaps between events are equal, and small when one gap is much longer than
  // the rest.
  const auto evenness = [&](double events, double gaps_squared, int since) {
    return events == 0 ? 0
                       : ratio(steps * steps, (events + 1) * (gaps_squared + std::pow(since, 2)));
  };
  measures[Measure::spread] = evenness(finds_, gaps_squared_, since_find_);
  measures[Measure::rhythm] = evenness(sums_[Measure::jumps], jump_gaps_squared_, since_jump_);
  measures[Measure::forgiveness] = (tightest_[0] + tightest_[1] + tightest_[2]) / 3;
  measures[Measure::discovery] =
      std::min(1.0, ratio(sums_[Measure::discovery], prepared.obtainable_items));
  measures[Measure::backtracking] = ratio(steps_retraced(route_, size), steps);
  measures[Measure::missed] = ratio(items_seen_ - finds_, items_seen_);
  return measures;
}

std::vector<TroubleSpot> EpisodeRecorder::trouble() const {
  std::vector<TroubleSpot> spots = wounds_;
  if (status_ == PlayStatus::dead)
    spots.push_back(
        {sums_[Measure::falls] > 0 ? last_footing_ : route_.back(), TroubleKind::death, 1});
  if (status_ == PlayStatus::playing && failed_in_danger())
    spots.push_back({last_footing_, TroubleKind::stuck, 1});
  return spots;
}

Grid<int> visits_in(const std::vector<EpisodeRecorder>& episodes, Size size) {
  Grid<int> visits(size);
  for (const EpisodeRecorder& episode : episodes) {
    for (const Cell cell : episode.route()) ++visits[cell];
  }
  return visits;
}

}  // namespace roomsmith
