// Shows by real inputs that a player at rest is not stuck.
//
// They need not get out at once. It is enough that they can finish, die, or do something that
// cannot be undone, such as opening a door or taking a key. There are only so many such things, so
// if that holds wherever they may come to rest, they can get out in the end.
//
// Each search is made with empty pockets, and with every pickup and mortal monster gone. A player
// who has more can give the same inputs, and either the same happens or something that cannot be
// undone. That does not hold for a resource that some tile gives without end, so of those the
// searching player has what the real one has.
#pragma once

#include <map>
#include <memory>

#include "sim/platformer/prospects.h"

namespace roomsmith::platformer {

// A place where a player may stay for ever: a ledge, a spring, a moving platform, or a teleporter
// that they fall into again and again.
struct Rest {
  int node = no_node;  // in the chart of its situation
  Chart::Footing footing = Chart::Footing::ground;
  int platform = on_nothing;
  int clock = 0;  // at which the platform is at the node
};

std::vector<Rest> rests_in(const Prospects::Situation& situation);

class Escapes {
 public:
  Escapes(const HoldingRules& rules, Navigator& navigator, Budget& budget);

  // The rests of the situation from which no way on was found.
  std::vector<Rest> suspects_in(const Prospects::Situation& situation);

 private:
  // One thing to do under one set of open doors, with what is known of it.
  struct Aim {
    const Chart* chart;
    Holding holding;             // the first that asked; it says which doors are open
    std::optional<Cell> target;  // with none, to finish or die
    State player;
    std::array<std::unique_ptr<Guide>, 2> guides = {};  // by Rigor
    std::map<int, bool> is_reached_from = {};           // by node
    std::map<int, int> searches_made = {};              // by node
  };

  Aim& aim_at(const Prospects::Situation& situation, std::optional<Cell> target);
  State bare_player(const Holding& holding, std::optional<Cell> target) const;
  const Guide& guide_of(Aim& aim, Rigor rigor);
  State at_rest(const Aim& aim, const Rest& rest) const;
  bool has_moved_on(const Aim& aim, const State& from, const State& state,
                    const Events& events) const;
  bool is_on_cleared_ledge(Aim& aim, const State& from, const State& state) const;
  bool reaches(Aim& aim, const Rest& rest, int effort);
  bool can_go_on(const Prospects::Situation& situation, const Rest& rest, int effort);

  const HoldingRules& rules_;
  const Level& level_;
  Navigator& navigator_;
  Budget& budget_;
  std::vector<int> mortal_monsters_;
  // By chart, target, and what else of a holding the searches depend on.
  std::map<std::tuple<const Chart*, int, std::vector<int>>, Aim> aims_;
};

}  // namespace roomsmith::platformer
