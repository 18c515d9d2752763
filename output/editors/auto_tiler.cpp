#include "output/editors/auto_tiler.h"

#include <algorithm>
#include <tuple>

namespace roomsmith {
namespace {

// Whether a terrain continues past this edge or corner of a WangId.
bool goes_on_at(size_t place, unsigned neighbors) {
  const size_t index = place / 2;
  if (place % 2 == 0) return (neighbors >> index & 1) != 0;
  return (neighbors & sides_of_corner(index)) == sides_of_corner(index) &&
         (neighbors & inner_corner_bit(index)) == 0;
}

size_t place_after_flips(size_t place, Gid flips) {
  Cell step = ring_of_eight[place];
  if ((flips & flipped_diagonally) != 0) std::swap(step.x, step.y);
  if ((flips & flipped_horizontally) != 0) step.x = -step.x;
  if ((flips & flipped_vertically) != 0) step.y = -step.y;
  return std::ranges::find(ring_of_eight, step) - ring_of_eight.begin();
}

bool goes_on_anywhere(const WangSet& set, unsigned neighbors) {
  for (size_t place = 0; place < ring_of_eight.size(); ++place) {
    if (set.uses(place) && goes_on_at(place, neighbors)) return true;
  }
  return false;
}

constexpr int wrong_corner = 100;
constexpr int wrong_edge = 5 * wrong_corner;
constexpr unsigned all_around = every_side;

}  // namespace

// One wrong edge costs more than four wrong corners. Those cost more than any difference in which
// other terrain the tile shows beyond its edges.
int AutoTiler::mismatch(const WangChoice& choice, unsigned neighbors) {
  int sum = 0;
  for (size_t place = 0; place < choice.shows.size(); ++place) {
    if (!choice.set->uses(place)) continue;
    const bool goes_on = choice.is_plain || goes_on_at(place, neighbors);
    if (goes_on != (choice.shows[place] == WangContent::own))
      sum += place % 2 == 0 ? wrong_edge : wrong_corner;
    sum +=
        std::max(0, static_cast<int>(choice.shows[place]) - static_cast<int>(WangContent::floor));
  }
  return sum;
}

const EditorSelectorsForTile& AutoTiler::counterparts_of(Tile tile) const {
  static const EditorSelectorsForTile no_counterparts;
  const auto found = mapping_.tiles.find(ours_[tile].name);
  return found != mapping_.tiles.end() ? found->second : no_counterparts;
}

// The first selector that matches anything decides whether a Wang color or single tiles are used.
bool AutoTiler::is_drawn_with(Tile tile, const EditorElement& color) const {
  const EditorSelectorsForTile& counterparts = counterparts_of(tile);
  const bool has_neighbors = !counterparts.by_neighbors.empty();
  for (const EditorElementSelector& selector : counterparts.selectors) {
    if (selector.takes_the_rest()) continue;
    const auto fits = [&](const EditorElement& element) { return selector.fit(element) > 0; };
    // A mapping by neighbors falls back on a single tile, if the selector names one.
    if (fits(color) && !has_neighbors) return true;
    if (std::ranges::any_of(tile_set_.elements, fits)) return false;
    if (fits(color)) return true;
  }
  return !has_neighbors;
}

void AutoTiler::add_choices(Tile tile, const WangSet& set, std::vector<WangChoice>& choices) const {
  const std::optional<Tile> floor = plain_floor(ours_);
  std::vector<WangContent> by_color{WangContent::nothing};
  bool is_plain = false;
  for (const std::shared_ptr<const EditorElement>& color : set.colors) {
    const std::optional<Tile> meant = mapping_.meaning_of(*color, ours_).tile;
    const bool is_drawn = meant && is_drawn_with(*meant, *color);
    is_plain = is_plain || (is_drawn && tile == floor && meant != floor);
    by_color.push_back(is_drawn && meant == tile ? WangContent::own
                       : meant == floor          ? WangContent::floor
                                                 : WangContent::another);
  }
  if (std::ranges::count(by_color, WangContent::own) == 0) return;
  for (const auto& [id, wang_id] : set.tiles) {
    const auto element = std::ranges::lower_bound(
        tile_set_.elements, id, {}, [](const EditorElement& one) { return one.id.value_or(0); });
    if (element == tile_set_.elements.end() || element->id != id ||
        mapping_.meaning_of(*element, ours_).tile != tile)
      continue;
    for (const Gid flips : tile_set_.tiles.allowed_flips) {
      WangChoice choice{
          (id + 1) | flips, &set, {}, tile_set_.tiles.described.at(id).probability, is_plain};
      for (size_t place = 0; place < wang_id.size(); ++place)
        choice.shows[place_after_flips(place, flips)] = by_color[wang_id[place]];
      choices.push_back(choice);
    }
  }
}

Gid AutoTiler::counterpart_among(std::span<const EditorElement> elements, Tile tile,
                                 unsigned neighbors) const {
  const std::optional<size_t> found = mapping_.counterpart(tile, neighbors, elements, ours_);
  return found ? 1 + elements[*found].id.value_or(0) : 0;
}

Gid AutoTiler::pick(Tile tile, unsigned neighbors) {
  const auto [entry, is_new] = choices_.try_emplace(tile);
  std::vector<WangChoice>& choices = entry->second;
  if (is_new && !is_entity(ours_.role(tile))) {
    for (const WangSet& set : tile_set_.tiles.wang_sets) add_choices(tile, set, choices);
  }
  if (choices.empty() || counterparts_of(tile).for_neighbors(neighbors) != nullptr)
    return counterpart_among(tile_set_.elements, tile, neighbors);
  const auto best_for = [&](unsigned wanted) {
    return std::ranges::min(choices, {}, [&](const WangChoice& choice) {
      return std::tuple(mismatch(choice, wanted), choice.gid != without_flips(choice.gid),
                        -choice.probability);
    });
  };
  const WangChoice best = best_for(neighbors);
  if (mismatch(best, neighbors) < wrong_corner || goes_on_anywhere(*best.set, neighbors))
    return best.gid;
  // A Wang set cannot hold a tile with no color on any edge or corner, such as a lone pillar, so
  // that tile is looked for outside the Wang sets.
  std::vector<EditorElement> loose;
  std::ranges::copy_if(tile_set_.elements, std::back_inserter(loose),
                       [](const EditorElement& element) { return element.wang_colors.empty(); });
  const Gid pillar = counterpart_among(loose, tile, neighbors);
  return pillar != 0 ? pillar : best_for(all_around).gid;
}

Gid AutoTiler::gid(Tile tile, unsigned neighbors) {
  const auto [entry, is_new] = picked_.try_emplace({tile, neighbors});
  if (is_new) entry->second = pick(tile, neighbors);
  return entry->second;
}

}  // namespace roomsmith
