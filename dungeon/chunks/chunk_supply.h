// Where the chunks of a level come from: a pool, or the generators.
#pragma once

#include "dungeon/chunks/chunk_layout.h"
#include "dungeon/plan/kind_orders.h"
#include "sim/proof.h"

namespace roomsmith {

struct Chunk {
  Room room;  // without any door that its place has no use for
  size_t place_in_pool = 0;
  std::vector<DoorPassage> passages;

  // Returns null if there is none.
  const DoorPassage* passage(Side from, Side to) const;
};

// What a place in the level asks of its chunk.
struct ChunkOrder {
  DoorSet doors = 0;
  std::optional<ChunkCrossing> crossing;  // not set off the path
  // By Side: the door that a neighbor's door must meet, if that neighbor is already there.
  std::array<std::optional<DoorSpec>, 4> seams = {};
};

// The position and the width of the chunk's door on this side.
std::optional<DoorSpec> door_on(const Room& chunk, Side side);

class ChunkSupply {
 public:
  // With no makers, the pool is all that there is. Otherwise each chunk that is made joins it.
  ChunkSupply(std::vector<DungeonPoolRoom> pool, std::vector<KindMaker> makers,
              std::vector<Weight> weights, const DungeonSettings& settings);

  // Throws if the chunks differ in size.
  Size chunk_size() const;
  // Returns a sentence for each room of the pool that can be no chunk.
  std::vector<std::string> unusable_rooms() const;

  // Returns the most engaging of a few chunks that meet the order, or nothing if there is none.
  // Chunks of the pool that are in `used` are taken only if no other will do.
  std::optional<Chunk> take(const ChunkOrder& order, const std::vector<size_t>& used,
                            Random& random);
  // Says why the last order was not met, and what to do about it.
  const std::string& shortage() const { return shortage_; }
  std::vector<DungeonPoolRoom>& pool() { return pool_; }

 private:
  std::optional<Chunk> fitted(const Room& room, const ChunkOrder& order) const;
  std::vector<Chunk> from_pool(const ChunkOrder& order, const std::vector<size_t>& used,
                               Random& random);
  std::vector<Chunk> made_to_order(const ChunkOrder& order, Random& random);

  std::vector<DungeonPoolRoom> pool_;
  std::vector<KindMaker> makers_;
  std::vector<Weight> weights_;  // by maker
  const DungeonSettings& settings_;
  std::string shortage_;
};

}  // namespace roomsmith
