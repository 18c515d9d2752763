#pragma once

#include "core/room_scene.h"
#include "output/pictures/terrain_painter.h"

namespace roomsmith {

// Paints the cells of a room's scene. What a cell looks like depends on its four neighbors too.
class ScenePainter {
 public:
  // The room and the scene must outlive the painter. `floor` is drawn under every sprite.
  ScenePainter(const Room& room, const RoomScene& scene, Color floor)
      : room_(room), tiles_(*room.tiles), scene_(scene), floor_(floor) {}

  // Makes it paint only the track of a moving platform, for a caller that draws the platform.
  void leave_out_platforms() { shows_platforms_ = false; }
  void paint(Cell cell, Image& image, CellRect place) const;

 private:
  // The tile that fills the cell. An occupant on plain floor counts, since it may look like
  // terrain.
  std::optional<Tile> base_of(Cell cell) const;
  TerrainPainter::Joins joins_of(Cell cell, bool is_door) const;
  void paint_floor(Cell cell, Color color, Image& image, CellRect place) const;
  void paint_base(Cell cell, Tile tile, Image& image, CellRect place) const;
  void paint_sprite(Cell cell, Tile tile, Image& image, CellRect place) const;
  void paint_marks(Cell cell, Tile tile, Image& image, CellRect place) const;
  void paint_block(Cell cell, Tile tile, Image& image, CellRect place) const;

  const Room& room_;
  const TileSet& tiles_;
  const RoomScene& scene_;
  Color floor_;
  bool shows_platforms_ = true;
};

// Draws a tile's sprite over what is there. One that looks like terrain becomes a plain square.
void draw_figure(Image& image, CellRect place, const TileDefinition& kind);

}  // namespace roomsmith
