// This is a second implementation of the top-down rules, written from the docs, which searches
// every state one step at a time. A room must have at most 64 tiles, a border whose doors are one
// tile wide, at most four resources, and no enemies except statues.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <vector>

#include "core/room.h"

namespace roomsmith::test {

// A place is the index of a cell, y * width + x.
class BruteForce {
 public:
  struct Start {
    int at = 0;
    bool finishes = false;     // even when resources drain
    int moves_to_strand = -1;  // the fewest moves to a soft-lock, or -1 if there is none
  };

  explicit BruteForce(const Room& room);

  const std::vector<Start>& starts() const { return starts_; }
  std::set<int> unreachable_items() const;
  bool was_stood_on(int place) const { return visited_.contains(place); }
  bool has_cut_off_door() const;
  // Returns whether these moves from a start all succeed, and leave a live player unable to finish.
  bool strands(int start_at, const std::vector<Side>& moves);

 private:
  struct Player {
    int at = 0;
    int entry = -1;    // the door that is no exit
    int far_end = -1;  // still to be visited
    std::array<int, 4> amounts{};
    uint64_t gone = 0;
    bool was_hurt = false;

    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 sees the 0 that <=> is compared with
    auto operator<=>(const Player&) const = default;
  };
  enum class Rules : uint8_t { no_damage, damage, damage_and_drains };
  enum class Result : uint8_t { failed, moved, paid, left };

  const TileDefinition& kind_at(int place) const {
    return (*room_.tiles)[room_.grid.values()[place]];
  }
  int total(int place, EffectKind verb, int resource = -1) const;
  int price(int place, int resource = -1) const;
  bool has(int place, EffectKind verb) const;
  bool is_wall(int place) const;
  int beside(int place, int direction) const;
  int far_end_from(int place) const;

  void add_start(int at, int entry, int far_end);
  Result arrive(Player& player, int to, Rules rules) const;
  Result move(Player& player, int direction, Rules rules) const;
  bool can_finish(Player player, Rules rules);
  int explore(const Player& first);
  std::set<int> doors_in_free_reach(int from) const;

  const Room& room_;
  int area_;
  std::vector<int> doors_;
  std::vector<Start> starts_;
  std::map<int, Player> first_states_;
  std::set<int> visited_;
  uint64_t taken_ = 0;
  std::map<Rules, std::map<Player, bool>> finishes_;
};

}  // namespace roomsmith::test
