// The measures of the rooms that a run tried, for the report to plot.
#pragma once

#include <span>
#include <vector>

#include "feedback/archive.h"

namespace roomsmith {

// A row has a room's engagement, and then its variables without those of single personas.
struct TriedRoomSample {
  // Adds a batch. A run of very many rooms adds only an evenly spread part of them, so that the
  // sample has a bounded size. `made_before` counts the rooms of earlier batches.
  void add(std::span<const CandidateRoom> rooms, int64_t made_before, const RunSettings& settings);
  // Adds this island's share of a sample of the usual size.
  void add_island(const TriedRoomSample& island, size_t islands);

  size_t rows() const { return columns == 0 ? 0 : values.size() / columns; }

  size_t columns = 0;
  std::vector<float> values = {};  // row by row
};

// The names of a sample's columns.
std::vector<std::string> tried_room_columns(std::vector<std::string> variables, size_t personas);

}  // namespace roomsmith
