#include "agent/arena.h"

#include <cmath>
#include <numeric>

#include "agent/topdown/senses.h"
#include "core/cell_set.h"

namespace roomsmith {
namespace {

// Rewards, step limits and batching, once for every game. `Senses` is what a player of the game
// knows, and `Senses::Scene` the stage that it needs.
template <Game G, class Senses>
class ArenaOf final : public Arena {
  using Scene = typename Senses::Scene;

 public:
  ArenaOf(int lanes, int steps_per_tile) : lanes_(lanes), steps_per_tile_(steps_per_tile) {}

  std::unique_ptr<Stage> stage(const Room& room) const override {
    return std::make_unique<Scene>(room);
  }

  Outcome begin(int index, Stage& stage, int entrance, const Persona& persona) override {
    constexpr int least_steps = 40;
    Lane& lane = lanes_[index];
    lane.scene = static_cast<Scene*>(&stage);
    lane.persona = &persona;
    lane.steps = 0;
    lane.step_limit = least_steps + steps_per_tile_ * stage.reachable_tiles;
    lane.visited.reset(stage.reachable.size());
    const Events events = G::begin(lane.scene->level, entrance, lane.state);
    lane.senses.begin(*lane.scene, lane.state);
    return conclude(lane, events);
  }

  void observe(std::span<const int> lanes, Rows& rows) override {
    for (const int index : lanes) {
      Lane& lane = lanes_[index];
      int input = Senses::inputs;
      lane.senses.observe(lane.state, lane.visited, rows);
      // Loud, since four inputs among many must change the whole of how it plays. The root spreads
      // the low weights, where behavior changes most.
      for (const float weight : lane.persona->weights())
        rows.set(input++, 4 * std::sqrt(weight) - 2);
      rows.set(input, static_cast<float>(lane.steps) / static_cast<float>(lane.step_limit));
      rows.end_row();
    }
  }

  void step(std::span<const int> lanes, std::span<const Action> actions,
            std::span<Outcome> outcomes) override {
    for (size_t i = 0; i < lanes.size(); ++i) {
      Lane& lane = lanes_[lanes[i]];
      const Events events = G::step(lane.scene->level, lane.state, actions[i]);
      ++lane.steps;
      lane.senses.notice(lane.state, events);
      outcomes[i] = conclude(lane, events);
    }
  }

  static Interface interface() {
    constexpr int shared_inputs = Persona::weight_count + 1;
    return {G::name,
            Senses::layout,
            Senses::inputs + shared_inputs,
            Senses::most_features + shared_inputs,
            {G::action_heads.begin(), G::action_heads.end()}};
  }

 private:
  struct Lane {
    Scene* scene = nullptr;
    const Persona* persona = nullptr;
    typename G::State state;
    Senses senses;
    CellSet visited;
    int steps = 0;
    int step_limit = 0;
    float peril = 0;
  };

  static Outcome conclude(Lane& lane, const Events& events) {
    Outcome outcome{G::cell(lane.scene->level, lane.state), events};
    outcome.status = lane.state.status;
    outcome.timed_out = outcome.status == Status::playing && lane.steps >= lane.step_limit;
    outcome.new_tile =
        outcome.status == Status::playing && events.damage == 0 && !lane.visited.has(outcome.cell);
    lane.visited.add(outcome.cell);
    const float peril = G::peril(lane.scene->level, lane.state);
    outcome.reward = reward(*lane.persona, events, peril - std::exchange(lane.peril, peril),
                            outcome.new_tile, outcome.status, outcome.timed_out);
    return outcome;
  }

  std::vector<Lane> lanes_;
  int steps_per_tile_;
};

using TopDownArena = ArenaOf<topdown::TopDown, topdown::Senses>;

}  // namespace

int Interface::actions() const {
  return std::accumulate(action_heads.begin(), action_heads.end(), 0);
}

std::unique_ptr<Arena> make_arena(std::string_view /*game*/, int lanes, int steps_per_tile) {
  return std::make_unique<TopDownArena>(lanes, steps_per_tile);
}

Interface interface_of(std::string_view /*game*/) { return TopDownArena::interface(); }

}  // namespace roomsmith
