#include "input/config/sections/pieces_reader.h"

#include <algorithm>

#include "core/text/utf8.h"
#include "generator/pieces/set_piece.h"
#include "generator/table_entries.h"
#include "input/config/sections/count_reader.h"
#include "input/rooms/piece_files.h"
#include "input/tiles/tile_reader.h"

namespace roomsmith {
namespace {

constexpr size_t most_drawings = 1000;

std::pair<int, int> count_of_piece(const JsonNode& piece) {
  return piece["count"].present() ? read_count(piece["count"]) : std::pair(0, 1);
}

std::vector<std::string> table_entries_of(const JsonNode& piece) {
  const int sources = (piece["rows"].present() ? 1 : 0) + (piece["file"].present() ? 1 : 0) +
                      (piece["drawings"].members().empty() ? 0 : 1);
  if (sources != 1) throw piece.error(R"(give it exactly one of "rows", "file" and "drawings")");
  if (piece.key() == no_contents || piece.key() == "*" || piece.key().empty())
    throw piece.error("this name is taken; choose another");
  std::vector<std::string> entries;
  for (const JsonNode& drawing : piece["drawings"].members())
    entries.push_back(piece.key() + "." + drawing.key());
  return entries.empty() ? std::vector{piece.key()} : entries;
}

class PieceReader {
 public:
  PieceReader(const Config& config, const JsonNode& node, Tile floor)
      : config_(config), node_(node), floor_(floor) {
    piece_.name = node.key();
    std::tie(piece_.least, piece_.most) = count_of_piece(node);
    piece_.turn_step = node["turns"].is_text() ? 2 : node["turns"].flag_or(false) ? 1 : 4;
    piece_.mirrors = node["mirrors"].flag_or(false);
    piece_.where = from_name<PiecePlace>(piece_place_names, node["where"].text_or("anywhere"));
    if (piece_.turn_step < 4 && config.game().symmetries < 8)
      throw node["turns"].error("a piece cannot be turned in {}; remove this",
                                config.game().words.game);
    cell_of_glyph_["?"] = PieceDrawing::any_cell;
    if (node["clear"].present())
      cell_of_glyph_[one_glyph(node["clear"].text(), node["clear"])] = PieceDrawing::clear_cell;
    for (const JsonNode& slot : node["slots"].members()) add_slot(slot);
    for (const JsonNode& glyph : node["alike"].elements()) {
      if (!node["slots"][glyph.text()].present())
        throw glyph.error(R"(there is no slot "{}"; define it under "slots")", glyph.text());
      piece_.slots[cell_of_glyph_.at(glyph.text())].alike_glyph = glyph.text();
    }
  }

  SetPiece read() {
    if (node_["rows"].present()) add_drawing("", piece_.name, node_["rows"]);
    for (const JsonNode& rows : node_["drawings"].members())
      add_drawing(rows.key(), piece_.name + "." + rows.key(), rows);
    if (node_["file"].present() && piece_.most > 0) add_file(node_["file"]);
    return std::move(piece_);
  }

 private:
  std::string one_glyph(std::string glyph, const JsonNode& node) const {
    if (split_glyphs(glyph).size() != 1 || cell_of_glyph_.contains(glyph))
      throw node.error(R"("{}" cannot mark cells; use one character other than ?, and each once)",
                       glyph);
    return glyph;
  }

  void add_slot(const JsonNode& node) {
    PieceSlot slot;
    for (const JsonNode& choice : node.members()) {
      const Tile tile =
          choice.key() == no_contents ? floor_ : tile_named(*config_.tiles, choice.key(), choice);
      refuse_door(tile, choice);
      if (choice.number() == 0) continue;
      slot.tiles.push_back(tile);
      slot.weights.push_back(quantize(choice.number()));
    }
    if (slot.tiles.empty())
      throw node.error("every weight is 0, so nothing can be drawn; give one a weight above 0");
    cell_of_glyph_[one_glyph(node.key(), node)] = static_cast<int>(piece_.slots.size());
    piece_.slots.push_back(std::move(slot));
  }

  void refuse_door(Tile tile, const JsonNode& node) const {
    if (config_.tiles->role(tile) == TileRole::door && config_.game().has_border)
      throw node.error("a piece cannot hold a door; draw doors in room.template");
  }

  int cell_for(const std::string& glyph, Cell cell, const JsonNode& node) {
    if (const auto known = cell_of_glyph_.find(glyph); known != cell_of_glyph_.end())
      return known->second;
    const std::optional<Tile> tile = config_.tiles->with_glyph(glyph);
    if (!tile) {
      throw node.error(
          R"(row {}, column {}: unknown glyph "{}"; define it under "slots" or "tiles", or write ? )"
          "to leave the cell to the generator",
          cell.y + 1, cell.x + 1, glyph);
    }
    refuse_door(*tile, node);
    piece_.slots.push_back({{*tile}, {unit_weight}});
    return cell_of_glyph_[glyph] = static_cast<int>(piece_.slots.size()) - 1;
  }

  void add_glyphs(std::string name, std::string entry, const GlyphGrid& glyphs,
                  const JsonNode& node) {
    const Size size = glyphs.size();
    if (std::max(size.width, size.height) > SetPiece::most_side)
      throw node.error("is {}x{}; a piece has at most {} tiles a side", size.width, size.height,
                       SetPiece::most_side);
    if (piece_.drawings.size() == most_drawings)
      throw node.error("a piece has at most {} drawings; give fewer", most_drawings);
    Grid<int> cells(size);
    for (const Cell cell : cells.cells()) cells[cell] = cell_for(glyphs[cell], cell, node);
    if (std::ranges::count(cells.values(), PieceDrawing::any_cell) == size.area())
      throw node.error("has nothing drawn in it; draw at least one tile");
    piece_.drawings.push_back({std::move(name), std::move(entry), std::move(cells)});
  }

  void add_drawing(std::string name, std::string entry, const JsonNode& node) {
    const std::vector<JsonNode> rows = node.elements();
    const size_t width = split_glyphs(rows[0].text()).size();
    GlyphGrid glyphs({static_cast<int>(std::min<size_t>(width, SetPiece::most_side + 1)),
                      static_cast<int>(rows.size())});
    for (int y = 0; y < glyphs.size().height; ++y) {
      const std::string text = rows[y].text();
      const std::vector<std::string_view> row = split_glyphs(text);
      if (row.size() != width)
        throw rows[y].error("has {} tiles, and the first row {}; make every row as long",
                            row.size(), width);
      for (int x = 0; x < glyphs.size().width; ++x) glyphs[{x, y}] = row[x];
    }
    add_glyphs(std::move(name), std::move(entry), glyphs, node);
  }

  void add_file(const JsonNode& node) {
    std::vector<std::string> marks;
    for (const auto& [glyph, cell] : cell_of_glyph_) marks.push_back(glyph);
    const std::vector<GlyphGrid> drawings = read_piece_file(node, marks, config_);
    for (size_t i = 0; i < drawings.size(); ++i)
      add_glyphs(drawings.size() > 1 ? std::to_string(i + 1) : "", piece_.name, drawings[i], node);
  }

  const Config& config_;
  JsonNode node_;
  Tile floor_;
  SetPiece piece_;
  std::map<std::string, int> cell_of_glyph_;
};

}  // namespace

WeightTable read_piece_table(const JsonNode& config) {
  const JsonNode given = config["tables"]["pieces"];
  std::map<std::string, Weight> weights;
  std::vector<std::string> known{std::string(no_contents)};
  for (const JsonNode& piece : config["pieces"].members()) {
    const std::vector<std::string> entries = table_entries_of(piece);
    known.insert(known.end(), entries.begin(), entries.end());
    const auto [least, most] = count_of_piece(piece);
    Weight total = 0;
    for (const std::string& entry : most > 0 ? entries : std::vector<std::string>{}) {
      weights[entry] = quantize(given[entry].number_or(1.0 / static_cast<double>(entries.size())));
      total += weights[entry];
    }
    if (least > 0 && total == 0)
      throw piece["count"].error("asks for {}, and tables.pieces gives it no weight; give it one",
                                 least);
  }
  for (const JsonNode& entry : given.members()) {
    if (std::ranges::count(known, entry.key()) == 0)
      throw entry.error("there is no such piece; {}", suggest(entry.key(), known));
  }
  if (weights.empty()) return {};
  weights[std::string(no_contents)] = quantize(given[no_contents].number_or(1));
  WeightTable table;
  for (const auto& [name, weight] : weights) {
    table.names.push_back(name);
    table.weights.push_back(weight);
  }
  return table;
}

std::vector<std::shared_ptr<const SetPiece>> read_pieces(const Config& config, Tile floor) {
  std::vector<std::shared_ptr<const SetPiece>> pieces;
  for (const JsonNode& node : config.layers.root()["pieces"].members()) {
    SetPiece piece = PieceReader(config, node, floor).read();
    if (piece.most > 0) pieces.push_back(std::make_shared<const SetPiece>(std::move(piece)));
  }
  return pieces;
}

}  // namespace roomsmith
