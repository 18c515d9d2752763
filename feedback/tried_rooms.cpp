#include "feedback/tried_rooms.h"

#include <algorithm>

namespace roomsmith {
namespace {

int64_t most_sampled_rooms(size_t columns) {
  constexpr int64_t most_rooms = 10'000;
  constexpr int64_t most_values = 1'200'000;
  return std::min(most_rooms, most_values / static_cast<int64_t>(columns));
}

template <class Value>
std::vector<Value> as_row(Value engagement, std::vector<Value> variables, size_t personas) {
  const auto first = variables.begin() + measure_info.size();
  variables.erase(first, first + static_cast<ptrdiff_t>(personas * episode_measure_count));
  variables.insert(variables.begin(), std::move(engagement));
  return variables;
}

}  // namespace

void TriedRoomSample::add(std::span<const CandidateRoom> rooms, int64_t made_before,
                          const RunSettings& settings) {
  const int64_t planned = int64_t{settings.batches} * settings.batch_size;
  for (const CandidateRoom& room : rooms) {
    const std::vector<double> row = as_row(room.playtest.engagement, variable_values(room.playtest),
                                           room.playtest.personas.size());
    columns = row.size();
    const int64_t stride = 1 + (planned - 1) / most_sampled_rooms(columns);
    if (made_before++ % stride != 0) continue;
    for (const double value : row)
      values.push_back(static_cast<float>(std::clamp(value, -1e30, 1e30)));
  }
}

void TriedRoomSample::add_island(const TriedRoomSample& island, size_t islands) {
  if (island.rows() == 0) return;
  columns = island.columns;
  const size_t stride = 1 + (islands * island.rows() - 1) / most_sampled_rooms(columns);
  for (size_t row = 0; row < island.rows(); row += stride)
    std::ranges::copy(std::span(island.values).subspan(row * columns, columns),
                      std::back_inserter(values));
}

std::vector<std::string> tried_room_columns(std::vector<std::string> variables, size_t personas) {
  return as_row<std::string>("engagement", std::move(variables), personas);
}

}  // namespace roomsmith
