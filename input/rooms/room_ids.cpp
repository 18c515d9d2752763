#include "input/rooms/room_ids.h"

#include <algorithm>
#include <charconv>
#include <map>

#include "core/editors/atlas_numbers.h"
#include "core/editors/flipped_tiles.h"
#include "input/csv.h"
#include "input/rooms/room_text.h"
#include "input/tiled/tile_sets.h"

namespace roomsmith {
namespace {

constexpr int64_t empty_cell_id = -1;

// Tiled writes a flipped tile as a signed 32-bit number, and other tools write it as unsigned.
std::optional<int64_t> parse_id_with_flips(std::string_view cell) {
  if (cell.ends_with(".0")) cell.remove_suffix(2);
  int64_t id = 0;
  const std::from_chars_result read = std::from_chars(cell.data(), cell.data() + cell.size(), id);
  const bool is_whole = read.ec == std::errc{} && read.ptr == cell.data() + cell.size();
  // A number with every flip flag set, such as -2, is never a tile of an orthogonal map.
  const bool is_in_range =
      id >= INT32_MIN && id <= UINT32_MAX && (id >= empty_cell_id || id < -0x10000000);
  if (!is_whole || !is_in_range) return std::nullopt;
  return id;
}

std::optional<int64_t> parse_id(std::string_view cell) {
  const std::optional<int64_t> id = parse_id_with_flips(cell);
  return !id || id == empty_cell_id ? id : int64_t{without_flips(*id)};
}

// Drops a spreadsheet's `sep=` line, and any empty columns on the left.
std::vector<CsvRow> split_into_cells(std::string_view text) {
  const auto count = [&](char letter) { return std::ranges::count(text, letter); };
  const char commonest = std::ranges::max(std::array{',', ';', '\t'}, {}, count);
  const char separator = count(commonest) >= limits::min_side * 2 ? commonest : ' ';
  std::vector<CsvRow> rows = parse_csv(text, separator);
  if (!rows.empty() && rows[0].cells[0].starts_with("sep=")) rows.erase(rows.begin());
  ptrdiff_t margin = PTRDIFF_MAX;
  for (CsvRow& row : rows) {
    if (separator == ' ') std::erase(row.cells, "");
    const auto first =
        std::ranges::find_if(row.cells, [](const std::string& cell) { return !cell.empty(); });
    margin = std::min(margin, first - row.cells.begin());
  }
  for (CsvRow& row : rows) row.cells.erase(row.cells.begin(), row.cells.begin() + margin);
  return rows;
}

// Returns no rows unless the text is mostly a table of numbers that is wide enough for a room.
std::vector<CsvRow> table_of_ids(std::string_view text, const TileSet& tiles) {
  const auto is_digit = [](char letter) { return letter >= '0' && letter <= '9'; };
  const auto is_of_a_table = [&](char letter) {
    return is_digit(letter) || std::string_view(",;\t \"-\r\n").find(letter) != std::string::npos;
  };
  if (text.size() > most_sheet_bytes || std::ranges::none_of(text, is_digit) ||
      2 * std::ranges::count_if(text, is_of_a_table) < std::ssize(text))
    return {};
  std::vector<CsvRow> rows = split_into_cells(text);
  int64_t cells = 0;
  int64_t ids = 0;
  bool has_long_id = false;
  for (const CsvRow& row : rows) {
    for (const std::string& cell : row.cells) {
      ++cells;
      if (row.cells.size() < limits::min_side || !parse_id(cell)) continue;
      ++ids;
      has_long_id = has_long_id || cell.size() > 1;
    }
  }
  // In a game whose glyphs are digits, an unknown digit is a typo and not an id.
  const auto is_other_digit = [&](const TileDefinition& kind) {
    return is_digit(kind.glyph[0]) && kind.glyph != std::to_string(kind.id);
  };
  const std::optional<Tile> floor = plain_floor(tiles);
  const bool is_drawn_in_digits = floor && is_digit(tiles[*floor].glyph[0]) &&
                                  std::ranges::any_of(tiles.kinds(), is_other_digit);
  if (2 * ids <= cells || (is_drawn_in_digits && !has_long_id)) return {};
  return rows;
}

void check_is_one_grid(const std::vector<CsvRow>& rows, const std::string& label) {
  std::map<size_t, int> rows_by_width;
  for (const CsvRow& row : rows) ++rows_by_width[row.cells.size()];
  const size_t width =
      std::ranges::max_element(rows_by_width, {}, [](auto entry) { return entry.second; })->first;
  for (size_t i = 0; i < rows.size(); ++i) {
    if (i > 0 && rows[i].line != rows[i - 1].line + 1) {
      throw InputError(
          "{}: line {}: a blank line parts the rows; remove it, and any title above it, or give "
          "each room its own file",
          label, rows[i].line - 1);
    }
    if (rows[i].cells.size() == width) continue;
    throw InputError(
        "{}: line {}: the row has {} tiles and the others {}; make every row as long, or remove it "
        "if it is a title or a note",
        label, rows[i].line, rows[i].cells.size(), width);
  }
  const std::vector<std::string>& top = rows[0].cells;
  const auto breaks_the_count = [](const std::string& cell, const std::string& next) {
    return parse_id(cell).value_or(INT32_MIN) + 1 != parse_id(next);
  };
  if ((top[0] == "0" || top[0] == "1") &&
      std::ranges::adjacent_find(top, breaks_the_count) == top.end()) {
    throw InputError("{}: line {}: the row only numbers the columns; remove it", label,
                     rows[0].line);
  }
}

// LDtk ends each row but the last with a comma.
bool is_from_ldtk(std::string_view text) {
  return text.find(",\n") != std::string::npos || text.find(",\r") != std::string::npos;
}

constexpr std::string_view advice_on_our_maps =
    "the numbers are those of the pictures in roomsmith-tiles.png, and the items and enemies are "
    "left out; give the .tmx or .tmj file instead";

// Whether the numbers index our own tile set image. In that image, a wall's number encodes the
// sides on which the wall continues, and no table of ids matches that by chance.
bool has_atlas_numbers(const Grid<int64_t>& ids, const TileSet& tiles) {
  int64_t first = 0;
  int walls = 0;
  int fitting = 0;
  for (const TileDefinition& kind : in_atlas_order(tiles)) {
    const int pictures = atlas_picture_count(kind);
    const auto is_like = [&](Cell cell) {
      const int64_t id = ids.at_or(cell, first);
      return id >= first && id < first + pictures;
    };
    for (const Cell cell : pictures > 1 ? ids.cells() : CellRect{}) {
      if (!is_like(cell)) continue;
      int sides = 0;
      for (size_t side = 0; side < compass.size(); ++side)
        sides |= is_like(cell + compass[side]) ? 1 << side : 0;
      ++walls;
      fitting += sides != 0 && ids[cell] == first + sides ? 1 : 0;
    }
    first += pictures;
  }
  return fitting >= limits::min_side && 2 * fitting > walls;
}

// Which of our tiles each id stands for.
class IdLegend {
 public:
  IdLegend(std::string_view text, const Config& config, const std::string& label)
      : tiles_(*config.tiles) {
    const JsonNode tile_set = config.layers.root()["tiled"]["tileset"];
    const bool knows_tiled = !config.tiled.tiles.empty() || tile_set.present();
    const bool knows_ldtk = !config.ldtk.tiles.empty() || !config.ldtk.empty.empty();
    is_ldtk_ = knows_ldtk && (!knows_tiled || is_from_ldtk(text));
    mapping_ = is_ldtk_ ? &config.ldtk : &config.tiled;
    has_mapping_ = is_ldtk_ ? !config.ldtk.tiles.empty() : knows_tiled;
    if (!is_ldtk_ && tile_set.present()) {
      tile_set_ = read_foreign_tile_set(tile_set.text()).tiles;
    } else {
      // LDtk names the file after its layer.
      tile_set_.name = std::filesystem::path(label).stem().string();
    }
  }

  // `place` is put at the start of an error message.
  Tile tile_of(int64_t id, const std::string& place) {
    if (id == empty_cell_id) return empty();
    const TileMapping::TileMeaning meaning =
        mapping_->meaning_of(tile_set_.tile(static_cast<int>(id)).element, tiles_);
    if (is_ldtk_ && id == 0 && !meaning.is_selected) return empty();
    if (meaning.is_known) return meaning.tile.value_or(empty());
    std::vector<std::string> names;
    for (const TileDefinition& kind : tiles_.kinds()) {
      if (kind.id == id) names.push_back(kind.name);
    }
    if (names.size() != 1) {
      throw InputError(
          R"({}: {} the id {}; give one tile that "id" in a --config, or name it in {}, as in {{"{}": {{"tiles": {{"wall": {}}}}}}}{})",
          place, names.empty() ? "no tile has" : join(names, " and ") + " share", id,
          editor() + ".tiles", editor(), id,
          names.empty() && !has_mapping_
              ? fmt::format(". If Tiled made this from a map that roomsmith wrote, {}",
                            advice_on_our_maps)
              : "");
    }
    if (has_mapping_) unmapped_.push_back(fmt::format("{} as {}", id, names[0]));
    return tiles_.named(names[0]).value_or(0);
  }

  bool maps(int64_t id) const {
    return mapping_->meaning_of(tile_set_.tile(static_cast<int>(id)).element, tiles_).is_known;
  }

  std::string note() const {
    if (unmapped_.empty()) return "";
    return fmt::format("{}.tiles does not name some ids, so the tiles' own \"id\" decided: {}",
                       editor(), join(unmapped_));
  }

 private:
  std::string editor() const { return is_ldtk_ ? "ldtk" : "tiled"; }
  Tile empty() const {
    return (mapping_->empty.empty() ? plain_floor(tiles_) : tiles_.named(mapping_->empty))
        .value_or(0);
  }

  const TileSet& tiles_;
  const TileMapping* mapping_ = nullptr;
  bool is_ldtk_ = false;
  bool has_mapping_ = false;
  TiledTileSet tile_set_;
  std::vector<std::string> unmapped_;
};

RoomOrReadError read_ids(const std::vector<CsvRow>& rows, IdLegend legend, const Config& config,
                         const std::string& label) {
  check_is_one_grid(rows, label);
  const auto place = [&](Cell cell) {
    return fmt::format("{}: line {}, column {}", label, rows[cell.y].line, cell.x + 1);
  };
  Grid<int64_t> ids({static_cast<int>(rows[0].cells.size()), static_cast<int>(rows.size())});
  for (const Cell cell : ids.cells()) {
    const std::string& text = rows[cell.y].cells[cell.x];
    const std::optional<int64_t> id = parse_id(text);
    if (!id) {
      throw InputError(
          "{}: \"{:.20}\" is no tile's id; give a whole number, or -1 for an empty cell",
          place(cell), text);
    }
    ids[cell] = *id;
  }
  const auto is_mapped = [&](int64_t id) { return id == empty_cell_id || legend.maps(id); };
  if (has_atlas_numbers(ids, *config.tiles) && !std::ranges::all_of(ids.values(), is_mapped)) {
    throw InputError("{}: this is Tiled's CSV export of a map that roomsmith wrote, so {}", label,
                     advice_on_our_maps);
  }
  Room room{config.tiles, Grid<Tile>(ids.size())};
  std::map<int64_t, Tile> known;
  for (const Cell cell : room.cells()) {
    const auto [entry, is_new] = known.try_emplace(ids[cell]);
    if (is_new) entry->second = legend.tile_of(ids[cell], place(cell));
    room.grid[cell] = entry->second;
    if (ids[cell] == empty_cell_id || !room.tiles->has_mechanics(entry->second)) continue;
    const auto flips =
        static_cast<Gid>(parse_id_with_flips(rows[cell.y].cells[cell.x]).value_or(0));
    room.grid[cell] = tile_as_drawn(*room.tiles, entry->second, {flips}, place(cell));
  }
  return {label, std::move(room), "", "{}", legend.note()};
}

}  // namespace

RoomOrReadError read_glyphs_or_ids(std::string_view text, const Config& config,
                                   const std::string& label) {
  try {
    return {label, read_room_text(text, config.tiles, label), ""};
  } catch (const InputError&) {
    const std::vector<CsvRow> rows = table_of_ids(text, *config.tiles);
    if (rows.empty()) throw;
    return read_ids(rows, IdLegend(text, config, label), config, label);
  }
}

}  // namespace roomsmith
