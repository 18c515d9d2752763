#pragma once

#include "generator/canvas.h"
#include "generator/encounter_settings.h"

namespace roomsmith::topdown {

// Judges how well each cell of a furnished room suits each kind of post.
class EnemyPosts {
 public:
  explicit EnemyPosts(const RoomCanvas& canvas);

  // Returns a higher number for a better place, or nothing if the enemy cannot stand there or the
  // terrain does not make it that kind of post.
  std::optional<int> merit(const EnemyGroup& group, Cell cell) const;

 private:
  bool leaves_doors_safe(Tile enemy, Cell cell) const;
  bool can_stand(Tile enemy, Cell cell) const;
  std::optional<int> merit_in_the_open(Cell cell) const;
  std::optional<int> merit_of_cover(Tile enemy, Cell cell) const;
  std::optional<int> merit_at_pit(Tile enemy, Cell cell) const;
  std::optional<int> merit_as_guard(Cell cell) const;
  std::optional<int> merit_in_hiding(Cell cell) const;

  // What an enemy can shoot at along its row and its column.
  struct FieldOfFire {
    int cells = 0;
    int across_pits = 0;
  };
  FieldOfFire field_of_fire(Tile enemy, Cell from) const;
  bool is_shielded(Cell cell) const;

  const RoomCanvas& canvas_;
  std::vector<Cell> lookouts_;  // the doors, and the tiles inside them
  Grid<int> from_doors_;        // over free floor
  Grid<int> from_prize_;        // from the best item, through any price
};

}  // namespace roomsmith::topdown
