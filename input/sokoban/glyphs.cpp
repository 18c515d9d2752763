#include "input/sokoban/glyphs.h"

namespace roomsmith {

bool uses_sokoban_text(const Config& config) {
  return config.layers.root()["input"]["text"].text_or("glyphs") == "sokoban";
}

SokobanGlyphs::SokobanGlyphs(const Config& config) : tiles_(config.tiles) {
  const std::optional<Tile> floor = tiles_->with_glyph(" ");
  const std::optional<Tile> wall = tiles_->with_glyph("#");
  if (!floor || !wall) {
    throw config.error_at(
        "input.text",
        R"(Sokoban text needs tiles with the glyphs "#" and " "; start from --config sokoban)");
  }
  floor_ = *floor;
  outside_ = tiles_->named("outside").value_or(*wall);
  by_byte_['-'] = by_byte_['_'] = floor_;
  for (int tile = 0; tile < tiles_->count(); ++tile) {
    const TileDefinition& kind = tiles_->kinds()[tile];
    if (kind.glyph.size() == 1 && kind.name != "outside")
      by_byte_[static_cast<unsigned char>(kind.glyph[0])] = static_cast<Tile>(tile);
  }
}

std::optional<Tile> SokobanGlyphs::tile_of(std::string_view glyph) const {
  if (glyph.size() == 1) return by_byte_[static_cast<unsigned char>(glyph[0])];
  // A level that was copied from a web page often has no-break spaces.
  return glyph == "\xC2\xA0" ? floor_ : tiles_->with_glyph(glyph);
}

}  // namespace roomsmith
