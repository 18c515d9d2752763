// The top-down rules for the default glyphs and `*`, a required item, written again and searched
// one step at a time with nothing left out. For small rooms with a start or two doors in the
// border.
#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <vector>

namespace roomsmith::test {

class BruteForce {
 public:
  struct Player {
    int at = 0;
    int entry = -1;
    int keys = 0;
    int bombs = 0;
    int health = 0;
    uint64_t gone = 0;
    bool hurt = false;

    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 sees the 0 that <=> is compared with
    auto operator<=>(const Player&) const = default;
  };
  struct Start {
    Player player;
    bool finishes = false;
    int moves_to_strand = -1;  // the fewest; -1 without a soft-lock
  };

  BruteForce(const std::vector<std::string>& rows, int health);

  const std::vector<Start>& starts() const { return starts_; }
  // As y * width + x.
  std::set<int> unreachable_items() const;
  bool has_cut_off_door() const;
  // From one of the starts, with moves 0 to 3 for north, east, south and west.
  bool can_finish_after(int start_at, const std::vector<int>& moves) const;

 private:
  enum class Result { blocked, moved, paid, left };
  Result move(Player& player, int direction, bool spikes_hurt) const;
  bool can_finish(Player player, bool spikes_hurt) const;
  void explore(Start& start);

  int width_;
  int full_health_;
  std::string tiles_;
  std::vector<Start> starts_;
  std::set<int> visited_;
};

}  // namespace roomsmith::test
