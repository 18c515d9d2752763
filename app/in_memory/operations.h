#pragma once

#include <stdexcept>

#include "app/in_memory/caller_hooks.h"
#include "app/in_memory/room_with_metadata.h"
#include "app/project.h"
#include "dungeon/dungeon.h"
#include "sim/proof.h"

namespace roomsmith::app {

// This is thrown when every attempt at a room was rejected. Another index may still give a room.
class GenerationFailed : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

struct KindSummary {
  std::string name;
  std::string about;
  double weight = 0;
};

struct NamedRoomMeasures {
  double engagement = 0;
  std::vector<std::string> names;  // of the measures, as formulas write them
  std::vector<double> values;
};

struct VariationRequest {
  int count = 0;
  bool is_far = false;
  std::optional<CellRect> region;
};

struct DungeonInMemory {
  Dungeon dungeon;
  std::vector<RoomWithMetadata> rooms;  // one for each slot
  std::string json;
  std::string png;
};

// Makes, proves and playtests rooms in memory, with the same results as the operations on files.
// Any number of threads may share one. A copy is cheap, and has hooks of its own.
class InMemoryOperations {
 public:
  using Rooms = std::vector<RoomWithMetadata>;

  // Loads the agent and the examples.
  explicit InMemoryOperations(Project project);

  const Project& project() const { return project_; }
  Seed seed() const;
  std::vector<KindSummary> kinds() const;
  std::vector<std::string> personas() const;
  const TileSet& tiles() const;
  PolicyShape policy_shape() const;
  // Throws for a room that another sort of game made, which this one's players cannot play.
  void require_same_game(const Room& room) const;

  // Throws GenerationFailed if every attempt at the room is rejected. With no `kind`, the index
  // decides it.
  RoomWithMetadata generate(Seed seed, uint64_t index, std::string_view kind = "") const;
  // Reads a room from rows of glyphs, or from its JSON.
  RoomWithMetadata parse(std::string_view text) const;
  Proof check(const Room& room, bool finds_solutions = false) const;
  NamedRoomMeasures playtest(const Room& room, Seed seed) const;

  // These three return fewer rooms than were asked for if they find no more.
  Rooms generate_many(Seed seed, uint64_t first_index, size_t count, std::string_view kind) const;
  Rooms vary(const RoomWithMetadata& parent, const VariationRequest& request, Seed seed) const;
  Rooms run(const Rooms& included, const Rooms& rejected, Seed seed) const;

  // Returns the same rooms, each with its playtest.
  Rooms playtest_many(Rooms rooms, Seed seed) const;
  // With an empty pool, it makes the rooms to order.
  DungeonInMemory make_dungeon(const Rooms& pool, Seed seed) const;

  Rooms read(const std::string& path) const;
  void write(const Rooms& rooms, const std::vector<std::string>& formats,
             const OutputPath& folder) const;

  CallerHooks hooks;

 private:
  struct PlayersAndGenerator;

  // Calls `work` with a Job, on the threads that the hooks allow, with the packed files in use.
  template <class Work>
  auto as_job(Work work) const;

  Project project_;
  std::shared_ptr<const PlayersAndGenerator> loaded_;
};

}  // namespace roomsmith::app
