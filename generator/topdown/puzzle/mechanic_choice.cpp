#include "generator/topdown/puzzle/mechanic_choice.h"

#include "core/error.h"
#include "generator/constraints/constraints.h"

namespace roomsmith::topdown {
namespace {

using MechanicShares = std::array<Weight, mechanic_names.size()>;

Weight& share_of(MechanicShares& shares, Mechanic mechanic) {
  return shares[static_cast<size_t>(mechanic)];
}

// A mechanic has no share if it lacks a tile that it needs. One that is asked for by name needs no
// weight for its tiles.
MechanicShares shares_of_mechanics(const RoomCanvas& canvas, const TileChooser& chooser,
                                   bool is_by_name) {
  MechanicShares shares{};
  for (const Tile tile : chooser.allowed([](Tile) { return true; })) {
    if (const std::optional<Mechanic> mechanic = mechanic_of(canvas.tiles(), tile))
      share_of(shares, *mechanic) += chooser.share(tile) + (is_by_name ? 1 : 0);
  }
  if (chooser.blocks().empty()) share_of(shares, Mechanic::blocks) = 0;
  if (!chooser.pits().empty())
    share_of(shares, Mechanic::bridges) = share_of(shares, Mechanic::blocks);
  if (plates_that_open_something(canvas, chooser).empty()) share_of(shares, Mechanic::blocks) = 0;
  if (switches_that_open_something(canvas, chooser).empty())
    share_of(shares, Mechanic::switches) = 0;
  return shares;
}

template <class Test>
std::vector<Mechanic> mechanics_of_tiles(const TileSet& tiles, MechanicShares shares, Test test) {
  std::vector<Mechanic> found;
  for (int index = 0; index < tiles.count(); ++index) {
    const auto tile = static_cast<Tile>(index);
    std::optional<Mechanic> mechanic = test(tile) ? mechanic_of(tiles, tile) : std::nullopt;
    if (mechanic == Mechanic::blocks && share_of(shares, *mechanic) == 0)
      mechanic = Mechanic::bridges;
    if (mechanic && share_of(shares, *mechanic) > 0 && std::ranges::count(found, *mechanic) == 0)
      found.push_back(*mechanic);
  }
  return found;
}

bool uses_blocks(Mechanic mechanic) {
  return mechanic == Mechanic::blocks || mechanic == Mechanic::bridges;
}

std::vector<Mechanic> draw_from_table(MechanicShares shares, TableSampler& sampler) {
  const WeightTable& table = sampler.table("puzzle");
  std::vector<Weight> weights = table.weights;
  for (size_t i = 0; i < table.size(); ++i) {
    for (const Mechanic mechanic : parse_mechanics(table.names[i])) {
      if (share_of(shares, mechanic) == 0) weights[i] = 0;
    }
  }
  if (std::ranges::max(weights) == 0) {
    throw InputError(
        "tables.puzzle: this game lacks the tiles for {}, or gives them a weight of 0; define "
        "them, or ask for another mechanic",
        join(table.drawable()));
  }
  return parse_mechanics(sampler.draw("puzzle", weights));
}

// Two draws that come out alike give a puzzle of one mechanic.
std::vector<Mechanic> draw_by_shares(MechanicShares shares, Random& random) {
  if (share_of(shares, Mechanic::blocks) > 0) share_of(shares, Mechanic::bridges) = 0;
  if (std::ranges::max(shares) == 0) return {};
  const auto first = static_cast<Mechanic>(draw_index(shares, random));
  return {first, static_cast<Mechanic>(draw_index(shares, random))};
}

}  // namespace

std::vector<Mechanic> draw_mechanics(const RoomCanvas& canvas, const TileWeights& tile_weights,
                                     TableSampler& sampler, const Room* parent) {
  const TileSet& tiles = canvas.tiles();
  const TileChooser chooser(canvas.settings(), tile_weights);
  MechanicShares shares = shares_of_mechanics(canvas, chooser, sampler.has_table("puzzle"));
  if (parent != nullptr) {
    const std::vector<int> counts = parent->tile_counts();
    if (std::ranges::none_of(chooser.plates(), [&](Tile plate) { return counts[plate] > 0; }))
      share_of(shares, Mechanic::blocks) = 0;
    return mechanics_of_tiles(tiles, shares,
                              [&](Tile tile) { return counts[tile] > canvas.count(tile); });
  }
  // The mechanics that room.counts asks for come first.
  std::vector<Mechanic> mechanics =
      mechanics_of_tiles(tiles, shares, [&](Tile tile) { return missing_count(canvas, tile) > 0; });
  const std::vector<Mechanic> drawn = sampler.has_table("puzzle")
                                          ? draw_from_table(shares, sampler)
                                          : draw_by_shares(shares, sampler.random());
  if (std::ranges::count(drawn, Mechanic::bridges) > 0)
    std::ranges::replace(mechanics, Mechanic::blocks, Mechanic::bridges);
  for (const Mechanic mechanic : drawn) {
    const auto is_alike = [&](Mechanic other) {
      return other == mechanic || (uses_blocks(other) && uses_blocks(mechanic));
    };
    if (mechanics.size() < 2 && std::ranges::none_of(mechanics, is_alike))
      mechanics.push_back(mechanic);
  }
  std::ranges::sort(mechanics);
  return mechanics;
}

}  // namespace roomsmith::topdown
