#pragma once

#include <map>
#include <string>
#include <vector>

#include <set>
#include "core/tile_mapping.h"
#include "input/room_files.h"

namespace roomsmith {

// A rectangle in tiles, which need not lie on the grid.
struct Footprint {
  double x = 0;
  double y = 0;
  double width = 0;
  double height = 0;
};

// A room put together from an editor's layers, from the bottom up.
class Collage {
 public:
  enum class Editor : uint8_t { tiled, ldtk };

  // `notes` is what roomsmith stored in the level when it wrote it, or empty. Throws when the size
  // is past the limits.
  Collage(std::string label, Size size, const std::string& notes, const Config& config,
          Editor editor);

  bool reads_layer(const std::string& name) const;
  const Room& room_so_far() const { return room_; }

  // What a piece stands for. In LDtk, whose values have names, one that nothing maps is guessed.
  // Decoration counts only where a mapping names it.
  std::optional<Tile> meaning_of(const Piece& piece, bool is_decoration = false);
  // What falls outside the room is left out.
  void paint(Cell cell, Tile tile);
  // An entity takes the cell where it stands, and terrain all that it covers.
  void place(Footprint footprint, Tile tile);

  // Throws, with the config to add, when a piece in Tiled had no meaning.
  RoomFile finish();

 private:
  std::string config_to_add() const;

  Editor editor_;
  const TileMapping& mapping_;
  RoomFile file_;
  Room room_;
  // From the notes: the room's id, and our tile for each id of a designer's tile set.
  std::string written_id_;
  std::map<std::string, std::string> written_as_;
  std::vector<Piece> unknown_;
  std::set<std::string> unknown_selectors_;
};

}  // namespace roomsmith
