#include "sim/topdown/proof/fault_list.h"

#include "core/error.h"

namespace roomsmith::topdown {
namespace {

// "east 3, north 1"
std::string in_words(const std::vector<int>& actions) {
  std::vector<std::string> runs;
  for (size_t from = 0, to = 0; from < actions.size(); from = to) {
    while (to < actions.size() && actions[to] == actions[from]) ++to;
    runs.push_back(fmt::format("{} {}", action_names[actions[from]], to - from));
  }
  return runs.empty() ? "nowhere" : join(runs);
}

}  // namespace

std::string describe(const Room& room, const Level& level, Cell cell) {
  const int door = level.squares[level.size.index(cell)].door;
  const std::optional<Side> side = door == no_door ? std::nullopt : level.doors[door].side;
  return fmt::format("the {}{}{} at {},{}", side ? name_of(*side) : "", side ? " " : "",
                     room.kind(cell).name, cell.x, cell.y);
}

Fault no_way_out_fault(const std::string& start, Cell marker, bool starves) {
  return {"no-way-out", marker,
          fmt::format("no route from {} {}", start,
                      starves ? "gets out before a drain kills" : "leaves the room alive")};
}

StrandingStory::StrandingStory(const Room& room, const Level& level, int entrance)
    : room_(room),
      level_(level),
      marker_(level.entrances[entrance].marker),
      trail_{level.squares[level.entrances[entrance].spot].cell} {}

void StrandingStory::add(int action, CellIndex stepped_on, const State& before, const State& after,
                         const StepEvents& events) {
  const Cell cell = level_.squares[stepped_on].cell;
  actions_.push_back(action);
  trail_.push_back(level_.squares[after.spot].cell);
  if (events.paid) {
    purchases_.push_back(describe(room_, level_, cell));
  } else if (events.on_hazard && events.damage == 0 && after.amounts != before.amounts) {
    thieves_.push_back(describe(room_, level_, cell));
  }
  last_change_ = "";
  if (after.board.blocks != before.board.blocks) {
    last_change_ = fmt::format("after pushing the block from {},{}, ", cell.x, cell.y);
  } else if (after.board.toggled != before.board.toggled) {
    last_change_ = "after flipping a switch, ";
  } else if (room_.behavior(cell).mechanics.one_way) {
    last_change_ = fmt::format("after crossing {}, ", describe(room_, level_, cell));
  }
}

Fault StrandingStory::fault() const {
  Fault fault{
      "soft-lock", trail_.back(),
      fmt::format(
          "from {}, go {}: {}{}{}no way is left to finish", describe(room_, level_, marker_),
          in_words(actions_),
          purchases_.empty() ? "" : fmt::format("after paying for {}, ", join(purchases_, " and ")),
          thieves_.empty() ? ""
                           : fmt::format("after being robbed by {}, ", join(thieves_, " and ")),
          last_change_)};
  for (const int action : actions_) {
    fault.moves.push_back(action_names[action]);
    fault.inputs += letters_of_actions[action];
  }
  fault.trail = trail_;
  return fault;
}

}  // namespace roomsmith::topdown
