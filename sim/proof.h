// The result of proving a room, in any game.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/doors.h"
#include "core/grid/grid.h"
#include "core/room.h"
#include "sim/move_scorer.h"

namespace roomsmith {

enum class Verdict : uint8_t { proved, faulty, unproved, unreadable };

constexpr std::array<std::string_view, 4> verdict_names{"proved", "faulty", "unproved",
                                                        "unreadable"};

constexpr std::string_view name_of(Verdict verdict) {
  return verdict_names[static_cast<size_t>(verdict)];
}

struct Fault {
  std::string code;
  Cell cell;
  std::string message;
  // For a soft-lock: the shortest moves that strand the player, and the cells that they cross.
  std::vector<std::string_view> moves = {};
  std::vector<Cell> trail = {};
  std::string inputs = {};  // the way into a trap or soft-lock, in the letters of a recording
};

// Inputs that take the player to the goal, in the letters of a recording.
struct ProofReplay {
  std::optional<Cell> item;  // the item that the player takes on the way
  std::string inputs;
  Cell start;
};

// A proved way from one door of a side-view room to another.
struct DoorPassage {
  Door from;
  Door to;
  Cell start;  // where a player who comes in by `from` begins
  std::string inputs;
  bool is_one_way = false;  // no way back was found
};

struct Proof {
  Verdict verdict = Verdict::proved;
  std::vector<Fault> faults;
  std::vector<ProofReplay> replays = {};
  std::string unproved_reason = {};  // why it is unproved, if not only for lack of budget
  bool budget_exhausted = false;     // whether the budget ran out
  // A way to finish from each start, in the letters of a recording, or nothing for a start that has
  // none. The list is empty if no start has one.
  std::vector<std::optional<std::string>> solutions = {};
  std::optional<int64_t> expansions = std::nullopt;  // the states whose moves were generated
  std::string why_too_large = {};   // names the tiles that used up the budget, if that is known
  std::string solution_doubt = {};  // why a solution is missing, or may not work as it is written
  std::vector<DoorPassage> passages = {};
  std::optional<Cell> doubted_cell =
      std::nullopt;  // the item or the possible trap that is unproved
};

// Counts work, never seconds, so that a verdict is the same on every machine.
class SearchBudget {
 public:
  explicit SearchBudget(int64_t nodes) : left_(nodes), left_at_report_(nodes) {}

  // Returns false once the budget has run out.
  bool spend(int64_t nodes) {
    constexpr int64_t nodes_a_report = 50'000;
    if (left_at_report_ - (left_ -= nodes) > nodes_a_report) report_progress();
    return left_ >= 0;
  }
  int64_t left() const { return left_; }
  bool exhausted() const { return left_ < 0; }

  // Call this for each state whose moves are generated.
  void count_expansion() { ++expansions_; }
  int64_t expansions() const { return expansions_; }

 private:
  void report_progress();

  int64_t left_;
  int64_t left_at_report_;
  int64_t expansions_ = 0;
};

struct ProofSettings {
  int64_t budget = 0;
  std::vector<std::string> allowed = {};  // fault codes that are waived
  bool find_moves = true;                 // false if only the verdict is needed, as in a generator
  bool find_solutions = false;
  bool shortens_solutions = true;
  MoveScorerFactory guide = {};  // if set, it orders the search for a solution
  // Shortcuts prove large rooms that would otherwise use up the budget. A generator must do without
  // them wherever that would change the room that a released seed gives.
  bool takes_shortcuts = true;
  // A side-view proof gives up on a search that has used this much of the budget.
  int64_t most_for_one_search = INT64_MAX;
};

// Checks a room against every clause of its game's guarantee, and lists all its faults.
Proof prove(const Room& room, const ProofSettings& settings);

}  // namespace roomsmith
