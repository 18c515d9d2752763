#include "feedback/archive.h"

#include <algorithm>
#include <cmath>

namespace roomsmith {
namespace {

constexpr double crowding_price = 0.2;

// From the 5th to the 95th percentile.
std::pair<double, double> usual_range(std::span<const Candidate> rooms, size_t variable) {
  std::vector<double> values;
  for (const Candidate& room : rooms) values.push_back(variable_values(room.playtest)[variable]);
  std::ranges::sort(values);
  const double least = values[values.size() / 20];
  const double most = values[values.size() - 1 - values.size() / 20];
  return {least, most > least ? most : least + 1};
}

// 1 in the band, and falling for ever outside it, so that there is always a way toward it. The
// band's edges count a little less for what is measured in play, as the next seed may cross them.
double closeness(const Band& band, double scale, double value, bool is_from_play) {
  const double inside = std::min(value - band.least, band.most - value);
  if (inside < 0) return 0.7 / (1 - inside / scale);
  if (!is_from_play || band.most == band.least) return 1;
  const double from_edge = band.least == 0 ? band.most - value : inside;
  return 0.9 + 0.1 * std::min(1.0, 4 * from_edge / (band.most - band.least));
}

}  // namespace

void Archive::lay_out(std::span<const Candidate> first_batch, std::span<const Candidate> existing) {
  for (Axis& axis : axes_) {
    if (!axis.has_range) std::tie(axis.least, axis.most) = usual_range(first_batch, axis.variable);
    const auto target = std::ranges::find(targets_, axis.variable, &Band::variable);
    if (target != targets_.end() && target->least < target->most)
      static_cast<Band&>(axis) = *target;
  }
  for (const Band& target : targets_) {
    const auto [least, most] = usual_range(first_batch, target.variable);
    target_scales_.push_back((most - least) / 2);
  }
  for (const Candidate& room : existing)
    fullest_ = std::max(fullest_, ++existing_[cell_of(variable_values(room.playtest))]);
}

int Archive::cell_of(std::span<const double> variables) const {
  int cell = 0;
  for (size_t i = axes_.size(); i-- > 0;) {
    const Axis& axis = axes_[i];
    const double place =
        (variables[axis.variable] - axis.least) / (axis.most - axis.least) * axis.bins;
    cell = cell * axis.bins + static_cast<int>(std::clamp(place, 0.0, axis.bins - 1.0));
  }
  return cell;
}

void Archive::judge(Candidate& candidate) const {
  const Playtest& playtest = candidate.playtest;
  const std::vector<double> variables = variable_values(playtest);
  candidate.cell = cell_of(variables);
  candidate.on_target = true;
  const auto filled = existing_.find(candidate.cell);
  double share = filled == existing_.end()
                     ? 1
                     : 1 - crowding_price * std::sqrt(ratio(filled->second, fullest_));
  for (size_t i = 0; i < targets_.size(); ++i) {
    const size_t variable = targets_[i].variable;
    const bool is_from_play =
        variable < play_measure_count ||
        (variable >= measure_info.size() && variable < variables.size() - playtest.counts.size());
    share *= closeness(targets_[i], target_scales_[i], variables[variable], is_from_play);
    candidate.on_target = candidate.on_target && targets_[i].holds(variables[variable]);
  }
  candidate.merit = playtest.engagement - std::abs(playtest.engagement) * (1 - share);
}

bool Archive::would_take(const Candidate& candidate) const {
  const auto holder = elites_.find(candidate.cell);
  return holder == elites_.end() || candidate.merit > holder->second.merit;
}

void Archive::offer(const Candidate& candidate) {
  if (would_take(candidate)) elites_[candidate.cell] = candidate;
}

ArchiveMap Archive::map(std::span<const Candidate> kept) const {
  ArchiveMap map{axes_, {}};
  for (const auto& [cell, elite] : elites_) map.cells[cell].best = elite.playtest.engagement;
  for (const auto& [cell, count] : existing_) map.cells[cell].existing = count;
  for (const Candidate& room : kept) {
    CellRecord& record = map.cells[room.cell];
    ++record.kept;
    record.best = std::max(record.best, std::optional(room.playtest.engagement));
  }
  return map;
}

}  // namespace roomsmith
