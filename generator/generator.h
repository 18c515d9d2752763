#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>

#include "core/tables.h"
#include "generator/constraints/frame.h"
#include "generator/settings.h"

namespace roomsmith {

class PieceLibrary;
class RoomCanvas;
struct GameGeneration;
class TerrainGenerator;
class TileWeights;

// How many attempts each constraint or clause of the guarantee rejected.
using RejectionCounts = std::map<std::string, int64_t>;

inline void add_rejections(RejectionCounts& total, const RejectionCounts& more) {
  for (const auto& [reason, times] : more) total[reason] += times;
}

inline int64_t total_of(const RejectionCounts& rejections) {
  int64_t total = 0;
  for (const auto& [reason, times] : rejections) total += times;
  return total;
}

// "room.counts.coin rejected the most attempts (180 of 200)"
std::string describe(const RejectionCounts& rejections);
// The reason that was given most often, or an empty string.
std::string commonest(const RejectionCounts& rejections);

// The entries of tables.generator and tables.symmetry that an attempt was made with.
struct GeneratorAndSymmetry {
  std::string generator;
  std::string symmetry;

  // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 sees the 0 that <=> is compared with
  friend auto operator<=>(const GeneratorAndSymmetry&, const GeneratorAndSymmetry&) = default;
};

struct GenerationResult {
  std::optional<Room> room;  // nothing when every attempt was rejected
  RoomOrigin origin;
  TableDrawCounts draws;
  RejectionCounts rejections;
  std::map<GeneratorAndSymmetry, RejectionCounts>
      rejections_by_style;  // `rejections`, split by style
  std::vector<ChamberOutcome> chambers_of_kinds = {};
};

// Makes proved rooms. A room depends only on the settings, the tables, the seed and its index. Any
// number of threads may share one RoomGenerator.
class RoomGenerator {
 public:
  // Throws when the constraints conflict with each other or with the tables.
  RoomGenerator(GeneratorSettings settings, const WeightTables& tables);
  ~RoomGenerator();
  RoomGenerator(const RoomGenerator&) = delete;
  RoomGenerator& operator=(const RoomGenerator&) = delete;

  const GeneratorSettings& settings() const { return settings_; }
  GenerationResult make(const WeightTables& tables, Seed seed, uint64_t index) const;
  // `parent` must have been made by this generator. With `regrows` all its terrain is replaced;
  // otherwise only a part of it changes.
  GenerationResult mutate(const Room& parent, const RoomOrigin& origin, const WeightTables& tables,
                          Seed seed, uint64_t index, bool regrows = false) const;
  // Whether these are whole pieces of the settings, as many of each as its count allows.
  bool would_place(const std::vector<PlacedPiece>& pieces, const Room& room) const;

 private:
  enum class AttemptResult : uint8_t { kept, failed, failed_by_locks };

  GenerationResult try_to_make(const WeightTables& tables, Seed seed, uint64_t index) const;
  AttemptResult attempt_fresh_room(const TileWeights& tile_weights, TableSampler sampler,
                                   GenerationResult& made) const;
  void reject(GenerationResult& made, const std::string& reason) const;
  TileWeights tile_weights_for(const RoomOrigin& origin, const WeightTables& tables) const;
  RoomCanvas blank_canvas(const RoomOrigin& origin) const;
  const TerrainGenerator& generator_of(const RoomOrigin& origin) const;
  // Returns why the room must be rejected, or an empty string. `parent` is the room that it was
  // mutated from, or null.
  std::string rejection_reason(const RoomCanvas& canvas, const TileWeights& tile_weights,
                               const RoomOrigin& origin, const Room* parent) const;
  // Moves or removes the locks that guard nothing. Returns why the room must then be rejected, or
  // an empty string.
  std::string move_useless_locks(RoomCanvas& canvas, const TileWeights& tile_weights,
                                 TableSampler& sampler, const RoomOrigin& origin,
                                 const Room* parent) const;
  // Stores the room in `made` if it is accepted, or else counts the reason for rejecting it.
  AttemptResult judge(RoomCanvas& canvas, const TileWeights& tile_weights, TableSampler& sampler,
                      const Room* parent, GenerationResult& made) const;

  GeneratorSettings settings_;
  const GameGeneration& game_;

  std::map<std::string, std::unique_ptr<TerrainGenerator>> generators_;  // by name
  std::unique_ptr<const PieceLibrary> pieces_;
  std::map<std::string, FixedRoomFrame> frames_;  // by door set
};

}  // namespace roomsmith
