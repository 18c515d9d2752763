#pragma once

#include <map>

#include "generator/pieces/piece_sites.h"

namespace roomsmith {

// What the pieces that are already in a room mean for the next one.
struct PiecesSoFar {
  Mask taken;
  std::map<std::pair<std::string, std::vector<Tile>>, int> alike_choices = {};
};

// Stamps a config's set pieces onto canvases. Any number of threads may share one.
class PieceLibrary {
 public:
  // Throws when a piece that every room needs is too large for the room.
  explicit PieceLibrary(const GeneratorSettings& settings);

  bool empty() const { return pieces_.empty(); }

  // Places every piece on a blank canvas, as often as its count says. Returns why that failed, or
  // an empty string.
  std::string place_all(RoomCanvas& canvas, TableSampler& sampler) const;
  // Copies these pieces from `parent`, and then adds copies of the piece named `topped_up` as its
  // count allows, or of every piece if that is "*". Returns why that failed, or an empty string.
  std::string inherit(RoomCanvas& canvas, const Room& parent, std::span<const PlacedPiece> placed,
                      std::string_view topped_up, TableSampler& sampler) const;
  // Returns the parent with floor wherever its pieces or those on the canvas have drawn, or keep
  // the floor clear. What is left is what a mutant may inherit.
  Room without_pieces(Room parent, std::span<const PlacedPiece> placed,
                      const RoomCanvas& canvas) const;
  // Whether the room shows each of these pieces as it is drawn, and as often as its count allows.
  bool are_whole(std::span<const PlacedPiece> placed, const Room& room) const;
  // Draws the name of a piece.
  const std::string& any_name(Random& random) const { return random.pick(pieces_)->name; }

 private:
  std::string place(RoomCanvas& canvas, const SetPiece& piece, PiecesSoFar& so_far,
                    TableSampler& sampler) const;
  // Returns nothing if the config has no such piece, or if it lies outside a room of this size.
  std::optional<PieceSite> site_of(const PlacedPiece& placed, Size size) const;

  std::vector<const SetPiece*> pieces_;  // in the order of placing
  std::map<const PieceDrawing*, std::vector<OrientedDrawing>> ways_;
};

}  // namespace roomsmith
