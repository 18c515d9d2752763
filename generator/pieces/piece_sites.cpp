#include "generator/pieces/piece_sites.h"

#include <algorithm>
#include <climits>

#include "generator/constraints/constraints.h"

namespace roomsmith {
namespace {

constexpr int most_sites_tried = 600;
// A piece that goes far from the doors takes the best of this many sites.
constexpr int far_sites_compared = 12;

// Returns the corners that the drawing's top left cell may have.
CellRect corners_for(const OrientedDrawing& way, PiecePlace where, CellRect inside) {
  const Size size = way.cells.size();
  CellRect corners{inside.corner, inside.width - size.width + 1, inside.height - size.height + 1};
  if (corners.width < 1 || corners.height < 1) return {};
  const auto push = [&](bool is_vertical, bool to_far_end) {
    int& length = is_vertical ? corners.height : corners.width;
    (is_vertical ? corners.corner.y : corners.corner.x) += to_far_end ? length - 1 : 0;
    length = 1;
  };
  const GridTransform turn = way.transform;
  if (where == PiecePlace::wall || where == PiecePlace::corner) push(!turn.transposed, turn.flip_y);
  if (where == PiecePlace::corner) push(turn.transposed, turn.flip_x);
  if (where == PiecePlace::ground) push(true, true);
  if (where != PiecePlace::center) return corners;
  return {corners.corner + Cell{(corners.width - 1) / 2, (corners.height - 1) / 2},
          2 - corners.width % 2, 2 - corners.height % 2};
}

class PieceSiteFinder {
 public:
  PieceSiteFinder(const RoomCanvas& canvas, const Mask& taken,
                  std::span<const OrientedDrawing> ways, PiecePlace where)
      : canvas_(canvas), taken_(taken), ways_(ways), where_(where) {}

  std::vector<PieceSite> find(int most, bool needs_images, Random& random) const {
    std::vector<PieceSite> best;
    std::pair best_merit{INT_MIN, 0};
    int perfect_sites = 0;
    for (const PieceSite& site : candidates(random)) {
      if (!fits(site)) continue;
      std::vector<PieceSite> sites = with_images(site);
      const bool is_balanced = !sites.empty() && std::ssize(sites) <= most;
      if (!is_balanced && needs_images) continue;
      if (!is_balanced) sites = {site};
      const bool is_perfect = is_balanced && (sites.size() > 1 || looks_the_same_mirrored(site));
      const std::pair merit{is_perfect    ? 2
                            : is_balanced ? 1
                                          : 0,
                            where_ == PiecePlace::far ? distance_from_doors(site) : 0};
      if (merit > best_merit) std::tie(best, best_merit) = std::pair(std::move(sites), merit);
      if (is_perfect && ++perfect_sites == (where_ == PiecePlace::far ? far_sites_compared : 1))
        break;
    }
    return best;
  }

 private:
  std::vector<PieceSite> candidates(Random& random) const {
    const int share = most_sites_tried / static_cast<int>(ways_.size());
    std::vector<PieceSite> sites;
    for (const OrientedDrawing& way : ways_) {
      const CellRect corners = corners_for(way, where_, canvas_.frame().inside);
      const Size span{corners.width, corners.height};
      for (int i = 0; i < std::min(span.area(), most_sites_tried); ++i) {
        const bool is_sampled = span.area() > most_sites_tried;
        if (is_sampled && i == share) break;
        sites.push_back(
            {&way, corners.corner + span.cell(is_sampled ? random.below(span.area()) : i)});
      }
    }
    random.shuffle(sites);
    return sites;
  }

  bool is_floor(const PieceSite& site, Cell cell) const {
    if (!site.box().contains(cell)) return false;
    const int slot = site.way->cells[cell - site.corner];
    if (slot < 0) return slot == PieceDrawing::clear_cell;
    const std::vector<Tile>& tiles = site.way->slots[slot].tiles;
    return tiles.size() == 1 && tiles[0] == canvas_.floor();
  }

  bool is_drawn(const PieceSite& site, Cell cell) const {
    return site.box().contains(cell) &&
           site.way->cells[cell - site.corner] != PieceDrawing::any_cell;
  }

  bool fits(const PieceSite& site) const {
    for (const Cell cell : site.box()) {
      if (!is_drawn(site, cell)) continue;
      if (is_floor(site, cell)) {
        if (canvas_[cell] != canvas_.floor()) return false;
        continue;
      }
      if (canvas_.is_pinned(cell) || taken_[cell] != 0) return false;
      for (const Tile tile : site.way->slots[site.way->cells[cell - site.corner]].tiles) {
        if (!keeps_least_distances(canvas_.room(), canvas_.settings().constraints, cell, tile))
          return false;
      }
    }
    return true;
  }

  bool overlap(const PieceSite& a, const PieceSite& b) const {
    for (const Cell cell : a.box()) {
      if (is_drawn(a, cell) && is_drawn(b, cell) && !(is_floor(a, cell) && is_floor(b, cell)))
        return true;
    }
    return false;
  }

  // A drawing that may not be mirrored stands upright in the mirrored place. It has no image where
  // it would then turn its back on the wall or the ground that it belongs to.
  std::optional<PieceSite> image_of(const PieceSite& site, bool flips_x, bool flips_y) const {
    const CellRect box = site.box();
    const Size room = canvas_.size();
    GridTransform turn = site.way->transform;
    turn.flip_x = turn.flip_x != (turn.transposed ? flips_y : flips_x);
    turn.flip_y = turn.flip_y != (turn.transposed ? flips_x : flips_y);
    const auto way = std::ranges::find(ways_, turn, &OrientedDrawing::transform);
    const bool crosses_room = site.way->transform.transposed ? flips_x : flips_y;
    const bool leaves_place =
        where_ == PiecePlace::corner || (where_ == PiecePlace::wall && crosses_room);
    if ((way == ways_.end() && leaves_place) || (where_ == PiecePlace::ground && flips_y))
      return std::nullopt;
    return PieceSite{way == ways_.end() ? site.way : &*way,
                     {flips_x ? room.width - box.corner.x - box.width : box.corner.x,
                      flips_y ? room.height - box.corner.y - box.height : box.corner.y}};
  }

  // Returns the site and its images, or nothing if one of them does not fit.
  std::vector<PieceSite> with_images(const PieceSite& site) const {
    std::vector<PieceSite> sites{site};
    for (const Cell corner : canvas_.orbit({0, 0})) {
      const std::optional<PieceSite> found = image_of(site, corner.x > 0, corner.y > 0);
      if (!found || std::ranges::count(sites, found->corner, &PieceSite::corner) > 0) continue;
      const PieceSite image = *found;
      const auto is_in_the_way = [&](const PieceSite& other) { return overlap(image, other); };
      if (!fits(image) || std::ranges::any_of(sites, is_in_the_way)) return {};
      sites.push_back(image);
    }
    return sites;
  }

  // For a site with no images: whether its outline is symmetric about the room's axes.
  bool looks_the_same_mirrored(const PieceSite& site) const {
    for (const Cell cell : site.box()) {
      for (const Cell image : canvas_.orbit(cell)) {
        if (is_drawn(site, cell) != is_drawn(site, image) ||
            is_floor(site, cell) != is_floor(site, image))
          return false;
      }
    }
    return true;
  }

  int distance_from_doors(const PieceSite& site) const {
    const CellRect box = site.box();
    int nearest = INT_MAX;
    for (const Cell door : canvas_.frame().anchors)
      nearest =
          std::min(nearest, manhattan(door, box.corner + Cell{box.width / 2, box.height / 2}));
    return nearest;
  }

  const RoomCanvas& canvas_;
  const Mask& taken_;
  std::span<const OrientedDrawing> ways_;
  PiecePlace where_;
};

}  // namespace

std::vector<PieceSite> find_piece_sites(const RoomCanvas& canvas, const Mask& taken,
                                        std::span<const OrientedDrawing> ways, PiecePlace where,
                                        int most, bool needs_images, Random& random) {
  return PieceSiteFinder(canvas, taken, ways, where).find(most, needs_images, random);
}

}  // namespace roomsmith
