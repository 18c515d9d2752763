#include "input/tiled_tile_sets.h"

#include "input/files.h"
#include "input/tiled_xml.h"

namespace roomsmith {
namespace {

std::map<int, Piece> described_tiles(const Node& tile_set) {
  std::map<int, Piece> pieces;
  for (const Node& tile : tile_set["tiles"].elements()) {
    const int id = tile["id"].integer();
    describe_piece(tile, pieces[id] = {tile_set["name"].text_or(""), id});
  }
  return pieces;
}

}  // namespace

void describe_piece(const Node& node, Piece& piece) {
  // Tiled 1.9 says "class" where the versions before and after it say "type".
  for (const char* key : {"name", "type", "class"}) {
    if (!node[key].text_or("").empty()) piece.names.insert(piece.names.begin(), node[key].text());
  }
  for (const Node& property : node["properties"].elements()) {
    const Node value = property["value"];
    piece.properties[property["name"].text()] = value.is_text() ? value.text() : value.dump();
  }
}

Node open_named_file(const Node& path, std::string_view what) {
  const std::filesystem::path file =
      (std::filesystem::path(path.source()).parent_path() / path.text()).lexically_normal();
  if (std::error_code ignored; !std::filesystem::is_regular_file(file, ignored)) {
    throw path.error("the {} {} is missing; put it there, or embed it in the map", what,
                     file.string());
  }
  return parse_tiled(read_text(file), file.string());
}

TiledTileSets::TiledTileSets(const std::vector<Node>& references) {
  for (const Node& reference : references) {
    const Node tile_set = reference["source"].present()
                              ? open_named_file(reference["source"], "tile set")
                              : reference;
    by_first_gid_[without_flips(reference["firstgid"].wide_integer())] = {
        tile_set["name"].text_or(""), described_tiles(tile_set)};
  }
}

Piece TiledTileSets::piece(Gid gid, const Node& user) const {
  auto after = by_first_gid_.upper_bound(gid);
  if (after == by_first_gid_.begin())
    throw user.error("the tile set of tile {} is missing from the map; add it in Tiled", gid);
  const auto& [first, entry] = *--after;
  const auto id = static_cast<int>(gid - first);
  return entry.described.contains(id) ? entry.described.at(id) : Piece{entry.name, id};
}

ForeignTileSet read_foreign_tile_set(const std::string& path) {
  constexpr int most_tiles = 1 << 16;
  constexpr int largest_tile = 4096;
  if (std::error_code ignored; !std::filesystem::is_regular_file(path, ignored)) {
    throw InputError("{}: the tile set is missing; check tiled.tileset", path);
  }
  const Node tile_set = parse_tiled(read_text(path), path);
  if (tile_set["type"].text_or("") != "tileset")
    throw tile_set.error("is no tile set; give a .tsx or .tsj file");
  ForeignTileSet foreign{
      path, {tile_set["tilewidth"].integer(), tile_set["tileheight"].integer()}, {}};
  const int count = tile_set["tilecount"].integer_or(0);
  const auto [least, most] = std::minmax(foreign.tile_size.width, foreign.tile_size.height);
  if (count > most_tiles || least < 1 || most > largest_tile) {
    throw tile_set.error(
        "is past the limits of {} tiles, of 1 to {} pixels a side; use a smaller one", most_tiles,
        largest_tile);
  }
  std::map<int, Piece> pieces = described_tiles(tile_set);
  for (int id = 0; id < count; ++id)
    pieces.try_emplace(id, Piece{tile_set["name"].text_or(""), id});
  for (auto& [id, piece] : pieces) foreign.pieces.push_back(std::move(piece));
  return foreign;
}

}  // namespace roomsmith
