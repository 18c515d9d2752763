#include "sim/topdown/survey.h"

#include <algorithm>
#include <deque>
#include <unordered_set>

#include "sim/topdown/best_play.h"
#include "sim/topdown/optimistic_reach.h"

namespace roomsmith::topdown {
namespace {

// After so many states in a row that reach nothing new, the quick search gives way.
constexpr int most_fruitless_states = 32;

class Surveyor {
 public:
  Surveyor(const Level& level, Budget& budget)
      : level_(level.essentials(Losses::damage)),
        budget_(budget),
        play_(level_, budget),
        survey_{Mask(level.size), {}} {
    for (Spot spot = 0; spot < level.size.area(); ++spot) sought_ += is_sought(spot) ? 1 : 0;
  }

  Survey run() {
    follow_new_ground();
    if (sought_ > 0) decide_the_rest();
    // A statue is reached as far as anyone can reach it.
    for (const Spot statue : level_.statues) {
      const auto is_stood_on = [&](Spot spot) { return spot != nowhere && is_reached(spot); };
      if (std::ranges::any_of(level_.squares[statue].next, is_stood_on)) mark(statue);
    }
    return std::move(survey_);
  }

 private:
  bool is_sought(Spot spot) const {
    return level_.roles[level_.squares[spot].tile] == Role::item || level_.behavior(spot).required;
  }
  bool is_reached(Spot spot) const { return survey_.reached[level_.squares[spot].cell] != 0; }

  void mark(Spot spot) {
    if (is_reached(spot)) return;
    survey_.reached[level_.squares[spot].cell] = 1;
    sought_ -= is_sought(spot) ? 1 : 0;
    fruitless_states_ = 0;
  }

  void mark(const State& settled, const std::vector<Leap>& leaps) {
    for (const Spot spot : play_.leaps().region()) {
      // A teleporter's rider lands on the next one without taking it.
      if (!is_sought(spot) || !play_.leaps().is_gate(settled, spot)) mark(spot);
    }
    for (const Leap& leap : leaps) {
      if (leap.events.teleported && is_sought(leap.onto)) mark(leap.onto);
    }
  }

  // Whichever door was entered by has no bearing on what can be reached.
  State start_at(int entrance) const {
    State state;
    begin(level_, entrance, state);
    state.entry_door = no_door;
    return state;
  }

  // Leaps onto new ground go first. In nearly every room that finds all the items at once.
  void follow_new_ground() {
    std::unordered_set<State, StateHash> seen;
    std::deque<State> waiting;
    const auto visit = [&](State state) {
      ++fruitless_states_;
      play_.leaps().settle(state);
      if (!seen.insert(state).second) return;
      std::vector<Leap> leaps = play_.leaps().leaps(state);
      mark(state, leaps);
      for (Leap& leap : leaps) {
        if (leap.state.status != Status::playing) continue;
        waiting.insert(is_reached(leap.state.spot) ? waiting.end() : waiting.begin(),
                       std::move(leap.state));
      }
    };
    for (int entrance = 0; entrance < std::ssize(level_.entrances); ++entrance) {
      const Spot spot = level_.entrances[entrance].spot;
      if (is_reached(spot) && !level_.behavior(spot).has_effect()) continue;
      if (State start = start_at(entrance); start.status == Status::playing)
        visit(std::move(start));
    }
    const auto is_free_new_ground = [&](const State& state) {
      return !is_reached(state.spot) && costs_nothing(level_.behavior(state.spot));
    };
    while (!waiting.empty() && (sought_ > 0 || is_free_new_ground(waiting.front())) &&
           fruitless_states_ < most_fruitless_states && !budget_.exhausted()) {
      State next = std::move(waiting.front());
      waiting.pop_front();
      visit(std::move(next));
    }
  }

  void decide_the_rest() {
    std::vector<State> starts;
    for (int entrance = 0; entrance < std::ssize(level_.entrances); ++entrance) {
      if (State start = start_at(entrance); start.status == Status::playing)
        starts.push_back(std::move(start));
    }
    const std::vector<uint8_t> possible = optimistic_reach(level_, starts, budget_);
    std::vector<Spot> undecided;
    for (Spot spot = 0; spot < level_.size.area(); ++spot) {
      if (is_sought(spot) && !is_reached(spot) && possible[spot] != 0) undecided.push_back(spot);
    }
    // One search for them all is quickest, unless they lie behind many gates that would be twins
    // but for them. So it gets a share of the budget, and then each gets a search of its own.
    const bool all_decided = search_for(undecided, starts, budget_.left() / 4 * 3);
    for (Spot spot = 0; spot < level_.size.area(); ++spot) {
      if (!is_sought(spot) || is_reached(spot)) continue;
      const bool is_decided = possible[spot] == 0 || all_decided || search_for({spot}, starts, 0);
      if (is_decided && !is_reached(spot))
        survey_.out_of_reach.push_back(level_.squares[spot].cell);
    }
  }

  // False when it had to stop with no more than `reserve` left of the budget.
  bool search_for(const std::vector<Spot>& spots, const std::vector<State>& starts,
                  int64_t reserve) {
    const auto has_all = [&] {
      return std::ranges::all_of(spots, [&](Spot spot) { return is_reached(spot); });
    };
    play_.explore(starts, spots, [&](const State& state, const std::vector<Leap>& leaps) {
      mark(state, leaps);
      return has_all() || budget_.left() < reserve ? BestPlay::Next::stop : BestPlay::Next::go_on;
    });
    return has_all() || budget_.left() >= reserve;
  }

  Level level_;
  Budget& budget_;
  BestPlay play_;
  Survey survey_;
  int sought_ = 0;
  int fruitless_states_ = 0;
};

}  // namespace

Survey survey(const Level& level, Budget& budget) { return Surveyor(level, budget).run(); }

}  // namespace roomsmith::topdown
