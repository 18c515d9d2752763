#include "sim/topdown/search/move_guide.h"

#include <algorithm>
#include <cmath>

namespace roomsmith::topdown {
namespace {

enum class CellTrait : uint8_t {
  wall,
  pit,
  block,
  in_region,
  holds,
  toggles,
  moves_on,
  one_way,
  changes,
  shut,
  open,
  exit,
  costs,
  wanted,
  enemy,
  dead_end
};
constexpr int cell_traits = 16;
// The cells are shown around the first step before the move, and around where it ends afterward.
constexpr int radius_before = 3;
constexpr int radius_after = 1;
constexpr int cells_within(int radius) { return (2 * radius + 1) * (2 * radius + 1); }
constexpr int window_features =
    cell_traits * (cells_within(radius_before) + cells_within(radius_after));
// Each figure is one of this many features, from -5 to 5.
constexpr int figure_values = 11;
constexpr int figures = 18;

// Small numbers stay apart, and large ones are grouped.
int compressed(int number) {
  const int size = std::abs(number);
  const int group = size <= 2 ? size : size <= 4 ? 3 : size <= 9 ? 4 : 5;
  return number < 0 ? -group : group;
}

class MoveDescriber {
 public:
  MoveDescriber(StateGraph& graph, StateNumber state, bool is_mirrored, MoveDescriptions& moves)
      : graph_(graph),
        space_(graph.space()),
        level_(space_.level()),
        node_(graph[state]),
        is_mirrored_(is_mirrored),
        moves_(moves) {
    graph.unpack(state, before_);
    region_ = space_.find_region(before_);
    signals_ = signals_on(level_, before_, level_.awaited_signals);
  }

  void describe(const StateEdge& edge) {
    const MacroMove move = edge.move();
    after_ = before_;
    const StepEvents events = space_.apply(after_, move);
    const MoveContext& context = space_.context();
    const Cell heading = move.is_assumed_fight() ? compass[0] : heading_of(move.action);
    const Cell first = level_.squares[move.from].cell + heading;
    const Cell end = level_.squares[context.pushed ? context.block_end : after_.spot].cell;
    next_feature_ = 0;
    add_window(before_, first, heading, radius_before);
    add_window(after_, end, heading, radius_after);

    const StateGraph::Node reached = edge.finishes() ? StateGraph::Node{} : graph_[edge.to];
    const uint32_t signals = signals_on(level_, after_, level_.awaited_signals);
    const Cell offset = end - first;
    const auto flag = [](bool is_so) { return is_so ? 1 : 0; };
    const std::array<int, figures> values{
        static_cast<int>(context.trail.size()),
        context.pushed ? manhattan(offset, {}) : -1,
        offset.x * heading.x + offset.y * heading.y,
        static_cast<int>(before_.board.blocks.size() - after_.board.blocks.size()),
        std::popcount(signals & ~signals_),
        std::popcount(signals_ & ~signals),
        flag(after_.board.toggled != before_.board.toggled),
        flag(after_.board.tiles != before_.board.tiles),
        flag(edge.gains) + 2 * flag(events.met_requirement) - flag(edge.pays) -
            2 * flag(edge.hurts),
        events.kills,
        flag(edge.finishes()) + 2 * flag(is_diagonal(move.action)),
        reached.estimate.tasks - node_.estimate.tasks,
        reached.estimate.walk - node_.estimate.walk,
        reached.estimate.tasks / 2,
        reached.estimate.walk,
        reached.region_size - node_.region_size,
        (reached.region_size - node_.region_size) / 4,
        reached.region_size / 4};
    for (const int value : values) {
      add(next_feature_ + figure_values / 2 + compressed(value));
      next_feature_ += figure_values;
    }
    moves_.ends.push_back(static_cast<uint32_t>(moves_.features.size()));
  }

 private:
  void add(int feature) { moves_.features.push_back(static_cast<uint16_t>(feature)); }

  // Returns a bit for each CellTrait.
  unsigned traits_of(const SearchState& state, Cell cell) {
    using enum CellTrait;
    const auto bit = [](CellTrait trait, bool has_it) {
      return (has_it ? 1U : 0U) << static_cast<int>(trait);
    };
    if (!level_.size.contains(cell)) return bit(wall, true);
    const CellIndex spot = level_.size.index(cell);
    const TileBehavior& tile = behavior_at(level_, state, spot);
    if (!tile.enterable) return bit(tile.ground == TileRole::pit ? pit : wall, true);
    const TileMechanics& mechanics = tile.mechanics;
    const bool lets_in = is_open(level_, state, tile);
    unsigned traits =
        bit(block, block_at(state, spot) != nullptr) | bit(in_region, region_.has(cell)) |
        bit(holds, mechanics.holds.has_value()) | bit(toggles, mechanics.toggles.has_value()) |
        bit(moves_on, mechanics.slides || mechanics.carries || tile.teleports) |
        bit(one_way, mechanics.one_way || mechanics.carries) |
        bit(changes, mechanics.becomes.has_value()) | bit(shut, !lets_in) |
        bit(open, mechanics.opens_when && lets_in) | bit(exit, is_exit(level_, state, spot)) |
        bit(costs, tile.priced || tile.hurts) |
        bit(wanted, tile.gains || tile.required || spot == state.far_end) |
        bit(dead_end, graph_.estimator().is_dead_end_for_blocks(spot));
    for (int foe = 0; foe < std::ssize(level_.foes); ++foe)
      traits |= bit(enemy, level_.foes[foe].spot == spot && !state.defeated.has(foe));
    return traits;
  }

  void add_window(const SearchState& state, Cell middle, Cell heading, int radius) {
    // A diagonal move is turned like the straight move to its left.
    const Cell ahead = heading.x * heading.y == 0 ? heading
                       : heading.x == heading.y   ? Cell{heading.x, 0}
                                                  : Cell{0, heading.y};
    const Cell right = Cell{-ahead.y, ahead.x} * (is_mirrored_ ? -1 : 1);
    for (const Cell offset : CellRect{{}, 1, 1}.inset(-radius)) {
      for (unsigned left = traits_of(state, middle + right * offset.x + ahead * offset.y);
           left != 0; left &= left - 1)
        add(next_feature_ + std::countr_zero(left));
      next_feature_ += cell_traits;
    }
  }

  StateGraph& graph_;
  StateSpace& space_;
  const SearchLevel& level_;
  StateGraph::Node node_;
  bool is_mirrored_;
  MoveDescriptions& moves_;
  SearchState before_;
  SearchState after_;
  CellSet region_;
  uint32_t signals_ = 0;
  int next_feature_ = 0;
};

}  // namespace

int move_feature_count() { return window_features + figures * figure_values; }

void describe_moves(StateGraph& graph, StateNumber state, bool is_mirrored,
                    MoveDescriptions& moves) {
  moves.features.clear();
  moves.ends.clear();
  const std::span<const StateEdge> edges = graph.edges(state);
  MoveDescriber describer(graph, state, is_mirrored, moves);
  for (const StateEdge& edge : edges) {
    if (is_worth_trying(graph, edge)) describer.describe(edge);
  }
}

std::span<const float> MoveGuide::log_chances(StateNumber state) {
  const auto count = static_cast<int>(std::ranges::count_if(
      graph_.edges(state), [&](const StateEdge& edge) { return is_worth_trying(graph_, edge); }));
  firsts_.resize(graph_.size(), -1);
  if (firsts_[state] < 0) {
    firsts_[state] = static_cast<int>(log_chances_.size());
    log_chances_.resize(log_chances_.size() + count);
    const std::span<float> scores = std::span(log_chances_).last(count);
    if (count > 1) {
      describe_moves(graph_, state, false, moves_);
      scorer_.score(moves_, scores);
      const float best = std::ranges::max(scores);
      float sum = 0;
      for (const float score : scores) sum += std::exp(score - best);
      for (float& score : scores) score -= best + std::log(sum);
    }
  }
  return std::span(log_chances_).subspan(firsts_[state], count);
}

}  // namespace roomsmith::topdown
