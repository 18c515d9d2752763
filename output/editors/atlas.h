#pragma once

#include <span>
#include <string>
#include <vector>

#include "output/editors/editor_level.h"
#include "output/pictures/image.h"

namespace roomsmith {

// The tile set image that we draw for editors. Walls, pits and ice have a picture for each set of
// sides on which they continue. Kinds of tile are identified by name. Gates and doors are drawn as
// they are while every signal is off.
class TileAtlas {
 public:
  static constexpr int columns = 16;
  static constexpr std::string_view usual_stem = "roomsmith-tiles";

  struct AtlasEntry {
    TileDefinition kind;
    int first = 0;
    int pictures = 1;
  };

  // All of the game's tiles come first, so that their numbers stay the same between exports.
  TileAtlas(const TileSet& game, std::span<const EditorLevel> levels);

  const std::vector<AtlasEntry>& entries() const { return entries_; }
  int count() const { return entries_.back().first + entries_.back().pictures; }
  Size pixels() const;
  int number(const TileDefinition& kind, unsigned neighbors) const;
  std::string png() const;

  // The name of its picture, or of another file that describes its tiles.
  std::string file_name(std::string_view extension = ".png") const {
    return stem_ + std::string(extension);
  }
  // Puts a number in the names, to tell it from another atlas in the same folder.
  void number_files(int number) { stem_ = std::string(usual_stem) + "-" + std::to_string(number); }

 private:
  void add(const TileDefinition& kind);
  // Tile 0 is plain floor, and tile 1 is `kind`.
  std::shared_ptr<const TileSet> tiles_to_draw(const TileDefinition& kind) const;

  std::string stem_{usual_stem};
  std::vector<AtlasEntry> entries_;
  TileDefinition floor_;
  const Game& game_;
  std::shared_ptr<const GameSettings> settings_;
};

}  // namespace roomsmith
