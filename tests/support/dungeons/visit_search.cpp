#include <algorithm>
#include <queue>
#include <unordered_map>

#include "tests/support/dungeons/drawn_room.h"

namespace roomsmith::test {
namespace {

// All that a move can change, in a form that can be hashed: a byte for each tile's terrain, a byte
// for what is on it, and then the names of the signals that switches have turned on.
using DrawnBoard = std::string;
enum Occupant : char { nobody, a_block, a_must_have, an_enemy };

class VisitSearch {
 public:
  VisitSearch(const DrawnRoom& room, const Visit& visit)
      : room_(room), visit_(visit), area_(room.width * room.height), board_(2 * area_, nobody) {
    const bool waits_for_fight = std::ranges::any_of(
        room.kinds, [](const DrawnTile& tile) { return tile.open_when.ends_with("cleared"); });
    for (const DrawnTile& tile : room.kinds) {
      is_door_.push_back(tile.role == "door");
      is_pit_.push_back(tile.role == "pit");
      is_wall_.push_back(tile.role == "solid" || !tile.price.empty());
    }
    for (int place = 0; place < area_; ++place) {
      const DrawnTile& tile = room.at(place);
      const bool is_gone = tile.price.empty() ? tile.is_entity() : visit.is_looted;
      board_[place] =
          static_cast<char>(is_gone && tile.ground >= 0 ? tile.ground : room.tiles[place]);
      char& occupant = board_[area_ + place];
      if (tile.role == "block") occupant = a_block;
      if (tile.is_hostile && waits_for_fight) occupant = an_enemy;
      if ((tile.is_required && !visit.is_looted) || place == visit.errand) occupant = a_must_have;
      if (!terrain(place).hold.empty()) plates_.push_back(place);
      if (tile.role == "door" && !visit.shut_doors.contains(place)) ++doors_;
    }
  }

  std::set<int> run() {
    constexpr size_t most_boards = 400'000;
    for (int side = 0; side < 4; ++side) {
      const int inside = room_.beside(visit_.door, side);
      if (inside >= 0 && !is_wall_[board_[inside]]) {
        if (board_[area_ + inside] == a_must_have) board_[area_ + inside] = nobody;
        put_off(inside);
      }
    }
    while (!waiting_.empty() && seen_.size() < most_boards &&
           exits_.size() < (visit_.errand ? 1 : doors_)) {
      const auto [distance, order, board, place] = waiting_.top();
      waiting_.pop();
      roam(*board, place);
    }
    return exits_;
  }

 private:
  const DrawnTile& terrain(int place) const { return room_.kinds[board_[place]]; }
  bool has(Occupant occupant) const { return board_.find(occupant, area_) != DrawnBoard::npos; }
  bool holds_block(int place) const { return board_[area_ + place] == a_block; }

  bool is_on(const std::string& signal) const {
    if (signal == "cleared") return !has(an_enemy);
    int plates = 0;
    int held = 0;
    for (const int place : plates_) {
      if (terrain(place).hold != signal) continue;
      ++plates;
      held += holds_block(place) || (terrain(place).player_holds && place == player_) ? 1 : 0;
    }
    return (plates > 0 && held == plates) ||
           board_.find("<" + signal + ">", 2 * area_) != DrawnBoard::npos;
  }

  bool lets_in(int place, int side) const {
    if (place < 0 || is_wall_[board_[place]]) return false;
    const DrawnTile& tile = terrain(place);
    if (tile.one_way >= 0 && tile.one_way != side) return false;
    if (tile.open_when.empty()) return true;
    return tile.open_when.starts_with("not ") ? !is_on(tile.open_when.substr(4))
                                              : is_on(tile.open_when);
  }

  bool takes_player(int place, int side) const {
    if (!lets_in(place, side) || is_pit_[board_[place]]) return false;
    return !is_door_[board_[place]] || (!visit_.shut_doors.contains(place) && !has(a_must_have));
  }

  // A block is kept off the items that are tracked, which is stricter than the game.
  bool takes_block(int place, int side) const {
    return lets_in(place, side) && !is_door_[board_[place]] && place != player_ &&
           board_[area_ + place] == nobody;
  }

  void set(int index, char value) {
    board_[index] = value;
    has_changed_ = true;
  }

  void move_block(int from, int to) {
    set(area_ + from, nobody);
    is_pit_[board_[to]] ? set(to, 0) : set(area_ + to, a_block);
  }

  void step_onto(int place) {
    if (terrain(player_).becomes >= 0) set(player_, static_cast<char>(terrain(player_).becomes));
    player_ = place;
    is_hurt_ = is_hurt_ || terrain(place).hurts;
    if (board_[area_ + place] == a_must_have) set(area_ + place, nobody);
    if (terrain(place).toggle.empty()) return;
    const std::string mark = "<" + terrain(place).toggle + ">";
    const size_t found = board_.find(mark, 2 * area_);
    found == DrawnBoard::npos ? board_.append(mark) : board_.erase(found, mark.size());
    has_changed_ = true;
  }

  // Returns the next place of a ride, or -1, and turns `side` as a conveyor does.
  int ride_from(int place, int& side, std::set<int>& crossed) const {
    if (!terrain(place).slides && terrain(place).carry < 0) return -1;
    if (terrain(place).carry >= 0) {
      side = terrain(place).carry;
      crossed.insert(place);
    }
    const int next = room_.beside(place, side);
    return crossed.contains(next) ? -1 : next;
  }

  void move(int side) {
    const int to = room_.beside(player_, side);
    if (!takes_player(to, side)) return;
    int block = holds_block(to) ? room_.beside(to, side) : -1;
    if (holds_block(to) && !takes_block(block, side)) return;
    if (block >= 0) move_block(to, block);
    step_onto(to);
    std::set<int> crossed;
    for (int heading = side; block >= 0 && holds_block(block);) {
      const int next = ride_from(block, heading, crossed);
      if (!takes_block(next, heading)) break;
      move_block(std::exchange(block, next), next);
    }
    crossed.clear();
    for (int next = 0;
         next = ride_from(player_, side, crossed), takes_player(next, side) && !holds_block(next);)
      step_onto(next);
  }

  void fight_from(int place) {
    for (int side = 0; side < 4; ++side) {
      int target = place;
      for (int length = 0; length < std::max(1, room_.shot_range); ++length) {
        target = room_.beside(target, side);
        if (target < 0 || is_wall_[board_[target]] || holds_block(target)) break;
        if (board_[area_ + target] == an_enemy) set(area_ + target, nobody);
      }
    }
  }

  // Walks wherever nothing changes, and puts off each board that a move or a fight leads to.
  void roam(const DrawnBoard& board, int first) {
    std::vector<bool>& seen = seen_[board];
    if (seen[first]) return;
    seen[first] = true;
    board_ = board;
    std::vector<int> region{first};
    for (size_t next = 0; next < region.size(); ++next) {
      for (int side = 0; side < 4; ++side) {
        player_ = region[next];
        has_changed_ = is_hurt_ = false;
        move(side);
        if (is_hurt_ && visit_.errand) {
          // The move is not allowed.
        } else if (is_door_[board_[player_]]) {
          exits_.insert(player_);
        } else if (has_changed_) {
          put_off(player_);
        } else if (!seen[player_]) {
          seen[player_] = true;
          region.push_back(player_);
        }
        if (has_changed_) board_ = board;
      }
    }
    if (!has(an_enemy)) return;
    has_changed_ = false;
    for (const int place : region) fight_from(place);
    for (int place = 0; place < area_; ++place) {
      if (board_[area_ + place] == an_enemy && room_.at(place).flies) set(area_ + place, nobody);
    }
    if (has_changed_) put_off(first);
  }

  // Boards with fewer things left to take, and with blocks nearer to the plates, come first.
  void put_off(int place) {
    const auto [entry, is_new] = seen_.try_emplace(board_, area_);
    if (entry->second[place]) return;
    int distance =
        100 * static_cast<int>(std::count(board_.begin() + area_, board_.end(), a_must_have));
    for (const int plate : plates_) {
      int nearest = 99;
      for (size_t at = board_.find(a_block, area_); at != DrawnBoard::npos;
           at = board_.find(a_block, at + 1)) {
        const int block = static_cast<int>(at) - area_;
        nearest = std::min(nearest, std::abs(block % room_.width - plate % room_.width) +
                                        std::abs(block / room_.width - plate / room_.width));
      }
      distance += nearest;
    }
    waiting_.emplace(distance, ++order_, &entry->first, place);
  }

  using Waiting = std::tuple<int, int, const DrawnBoard*, int>;

  const DrawnRoom& room_;
  const Visit& visit_;
  int area_;
  DrawnBoard board_;
  std::vector<bool> is_door_;  // these three are by kind of tile
  std::vector<bool> is_pit_;
  std::vector<bool> is_wall_;
  std::vector<int> plates_;
  size_t doors_ = 0;
  int player_ = -1;
  bool has_changed_ = false;
  bool is_hurt_ = false;
  int order_ = 0;
  std::unordered_map<DrawnBoard, std::vector<bool>> seen_;
  std::priority_queue<Waiting, std::vector<Waiting>, std::greater<>> waiting_;
  std::set<int> exits_;
};

}  // namespace

std::set<int> exits_of(const DrawnRoom& room, const Visit& visit) {
  return VisitSearch(room, visit).run();
}

}  // namespace roomsmith::test
