#include "feedback/archive.h"

#include <algorithm>
#include <cmath>

namespace roomsmith {
namespace {

constexpr double crowding_price = 0.2;

double value_of(size_t variable, const PlaytestResult& playtest) {
  return variable == MeasureRange::engagement ? playtest.engagement
                                              : variable_values(playtest)[variable];
}

// Returns the range from the 5th to the 95th percentile.
std::pair<double, double> usual_range(std::span<const CandidateRoom> rooms, size_t variable) {
  std::vector<double> values;
  for (const CandidateRoom& room : rooms) values.push_back(value_of(variable, room.playtest));
  std::ranges::sort(values);
  const double least = values[values.size() / 20];
  const double most = values[values.size() - 1 - values.size() / 20];
  return {least, most > least ? most : least + 1};
}

// Returns 1 inside the target range. Outside it, the result keeps falling with distance, so that
// the search can always tell which way is closer. For a measure that comes from play, the range's
// edges count a little less, since the next seed may cross them.
double closeness(const MeasureRange& band, double scale, double value) {
  const double inside = std::min(value - band.least, band.most - value);
  if (inside < 0) return 0.7 / (1 - inside / scale);
  if (!band.is_from_play || band.most == band.least) return 1;
  // The score's lower edge needs no penalty, since a higher score already has more merit. Nor does
  // an upper edge of 1, since no score exceeds it.
  const bool is_score = band.variable == MeasureRange::engagement;
  if (is_score && band.most == 1) return 1;
  const double from_edge = band.least == 0 || is_score ? band.most - value : inside;
  return 0.9 + 0.1 * std::min(1.0, 4 * from_edge / (band.most - band.least));
}

}  // namespace

void EliteArchive::lay_out(std::span<const CandidateRoom> first_batch,
                           std::span<const CandidateRoom> existing) {
  for (ArchiveAxis& axis : state_.axes) {
    if (!axis.has_range) std::tie(axis.least, axis.most) = usual_range(first_batch, axis.variable);
    const auto target = std::ranges::find(targets_, axis.variable, &MeasureRange::variable);
    if (target != targets_.end() && target->least < target->most)
      static_cast<MeasureRange&>(axis) = *target;
  }
  for (const MeasureRange& target : targets_) {
    const auto [least, most] = usual_range(first_batch, target.variable);
    state_.target_scales.push_back((most - least) / 2);
  }
  for (const CandidateRoom& room : existing)
    ++state_.existing[cell_of(variable_values(room.playtest))];
}

int EliteArchive::cell_of(std::span<const double> variables) const {
  int cell = 0;
  for (size_t i = state_.axes.size(); i-- > 0;) {
    const ArchiveAxis& axis = state_.axes[i];
    const double place =
        (variables[axis.variable] - axis.least) / (axis.most - axis.least) * axis.bins;
    cell = cell * axis.bins + static_cast<int>(std::clamp(place, 0.0, axis.bins - 1.0));
  }
  return cell;
}

void EliteArchive::judge(CandidateRoom& candidate) const {
  const PlaytestResult& playtest = candidate.playtest;
  const std::vector<double> variables = variable_values(playtest);
  candidate.cell = cell_of(variables);
  candidate.on_target = true;
  const auto filled = state_.existing.find(candidate.cell);
  double share = 1;
  if (filled != state_.existing.end()) {
    const auto fullest =
        std::ranges::max_element(state_.existing, {}, [](const auto& cell) { return cell.second; });
    share -= crowding_price * std::sqrt(ratio(filled->second, fullest->second));
  }
  for (size_t i = 0; i < targets_.size(); ++i) {
    const double value = value_of(targets_[i].variable, playtest);
    share *= closeness(targets_[i], state_.target_scales[i], value);
    candidate.on_target = candidate.on_target && targets_[i].holds(value);
  }
  candidate.merit = playtest.engagement - std::abs(playtest.engagement) * (1 - share);
}

bool EliteArchive::would_take(const CandidateRoom& candidate) const {
  const auto holder = state_.elites.find(candidate.cell);
  return holder == state_.elites.end() || candidate.merit > holder->second.merit;
}

void EliteArchive::offer(const CandidateRoom& candidate) {
  if (would_take(candidate)) state_.elites[candidate.cell] = candidate;
}

ArchiveRoomCounts EliteArchive::map(std::span<const CandidateRoom> kept) const {
  ArchiveRoomCounts map{state_.axes, {}};
  for (const auto& [cell, elite] : state_.elites) map.cells.try_emplace(cell);
  for (const auto& [cell, count] : state_.existing) map.cells[cell].existing = count;
  for (const CandidateRoom& room : kept) ++map.cells[room.cell].kept;
  return map;
}

}  // namespace roomsmith
