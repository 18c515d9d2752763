#include "generator/topdown/encounters/encounters.h"

#include <algorithm>
#include <climits>

#include "core/tiles/enemy.h"
#include "generator/constraints/constraints.h"
#include "generator/topdown/encounters/enemy_posts.h"

namespace roomsmith::topdown {
namespace {

constexpr size_t most_cells_compared = 400;

class EncounterBuilder {
 public:
  EncounterBuilder(RoomCanvas& canvas, TableSampler& sampler)
      : canvas_(canvas),
        settings_(*canvas.settings().encounters),
        sampler_(sampler),
        posts_(canvas),
        cells_(canvas.unpinned_cells()) {}

  bool inherit(const Room& parent) {
    std::vector<TileAt> enemies;
    int cost = 0;
    for (const Cell cell : cells_) {
      if (!is_hostile(canvas_.tiles(), parent.grid[cell])) continue;
      const auto group = std::ranges::find_if(settings_.groups, [&](const EnemyGroup& one) {
        return one.enemy == parent.grid[cell] && posts_.merit(one, cell);
      });
      if (group == settings_.groups.end()) return false;
      enemies.push_back({cell, group->enemy});
      cost += group->cost;
    }
    if (cost < settings_.least_budget || cost > settings_.most_budget) return false;
    for (const auto [cell, enemy] : enemies) canvas_.put(cell, enemy);
    return true;
  }

  void spend_budget(const TileWeights& tile_weights) {
    const int budget = sampler_.random().between(settings_.least_budget, settings_.most_budget);
    std::vector<Weight> weights = sampler_.table("encounters").weights;
    int spent = 0;
    while (spent < budget) {
      for (size_t i = 0; i < weights.size(); ++i) {
        const EnemyGroup& group = settings_.groups[i];
        if (spent + group.least * group.cost > settings_.most_budget ||
            tile_weights.is_banned(group.enemy))
          weights[i] = 0;
      }
      if (std::ranges::max(weights) == 0) break;
      const EnemyGroup& group = *std::ranges::find(
          settings_.groups, sampler_.draw("encounters", weights), &EnemyGroup::name);
      const int placed = add_group(group, (budget - spent) / group.cost,
                                   (settings_.most_budget - spent) / group.cost);
      spent += placed * group.cost;
      // A group hardly comes again while another can, so that a fight mixes its threats.
      Weight& weight = weights[&group - settings_.groups.data()];
      weight = placed == 0 ? 0 : (weight + 99) / 100;
    }
    if (spent < settings_.least_budget)
      canvas_.unmet_key = "encounters.budget (the terrain had too few posts for its groups)";
  }

 private:
  // Returns how many were placed. Mirror images may take the group past `wanted`, up to `most`.
  int add_group(const EnemyGroup& group, int wanted, int most) {
    wanted = std::clamp(sampler_.random().between(group.least, group.most), group.least,
                        std::max(group.least, wanted));
    most = std::min({most, group.most, spare_count(canvas_, group.enemy)});
    std::vector<TileAt> covered;
    while (std::ssize(covered) < wanted) {
      const std::optional<Cell> post = best_post(group, covered, most - std::ssize(covered));
      if (!post) break;
      for (const Cell cell : images_of(*post)) {
        covered.push_back({cell, canvas_[cell]});
        canvas_.put(cell, group.enemy);
      }
    }
    if (std::ssize(covered) >= group.least) return static_cast<int>(covered.size());
    for (const auto [cell, tile] : covered) canvas_.put(cell, tile);
    return 0;
  }

  SymmetricCells images_of(Cell cell) const {
    return {cell, canvas_.size(), settings_.is_mirrored ? canvas_.symmetry() : Symmetry::none};
  }

  // Enemies that touch each other read as one blob.
  bool has_elbow_room(Cell cell) const {
    const auto is_enemy = [&](Cell step) {
      return canvas_.room().role(cell + step) == TileRole::enemy ||
             std::ranges::count(images_of(cell), cell + step) > 0;
    };
    return std::ranges::none_of(compass, is_enemy);
  }

  // A pack keeps together. The members of any other group spread out, to cross their fire.
  static int merit_of_company(const EnemyGroup& group, Cell cell,
                              const std::vector<TileAt>& members) {
    if (members.empty() || group.post == EnemyPost::prize) return 0;
    int nearest = INT_MAX;
    for (const TileAt member : members) nearest = std::min(nearest, manhattan(cell, member.cell));
    return group.post == EnemyPost::open ? -4 * nearest : 2 * std::min(nearest, 5);
  }

  std::optional<Cell> best_post(const EnemyGroup& group, const std::vector<TileAt>& members,
                                int64_t most) {
    Random& random = sampler_.random();
    std::optional<Cell> best;
    int best_merit = INT_MIN;
    for (size_t drawn = 0, fitting = 0; drawn < cells_.size() && fitting < most_cells_compared;
         ++drawn) {
      std::swap(cells_[drawn], cells_[drawn + random.below_wide(cells_.size() - drawn)]);
      const Cell cell = cells_[drawn];
      const SymmetricCells images = images_of(cell);
      const auto suits = [&](Cell image) {
        return has_elbow_room(image) && posts_.merit(group, image);
      };
      if (images.size() > most || !std::ranges::all_of(images, suits)) continue;
      ++fitting;
      const int merit = posts_.merit(group, cell).value_or(0) +
                        merit_of_company(group, cell, members) + random.below(4);
      if (merit > best_merit) std::tie(best, best_merit) = std::pair(cell, merit);
    }
    return best;
  }

  RoomCanvas& canvas_;
  const EncounterSettings& settings_;
  TableSampler& sampler_;
  EnemyPosts posts_;
  std::vector<Cell> cells_;
};

}  // namespace

Room without_encounters(const RoomCanvas& blank, Room room) {
  if (!blank.settings().encounters) return room;
  for (const Cell cell : blank.unpinned_cells()) {
    if (is_hostile(*room.tiles, room.grid[cell]))
      room.grid[cell] = room.behavior(cell).stands_on.value_or(blank.floor());
  }
  return room;
}

void add_encounters(RoomCanvas& canvas, const TileWeights& tile_weights, TableSampler& sampler,
                    const Room* parent) {
  if (!canvas.settings().encounters) return;
  EncounterBuilder builder(canvas, sampler);
  if (parent == nullptr || !builder.inherit(*parent)) builder.spend_budget(tile_weights);
}

}  // namespace roomsmith::topdown
