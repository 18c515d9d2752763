#include "input/editors/layered_cells.h"

#include <utility>

#include "core/editors/stacked_tiles.h"
#include "core/editors/tile_mapping.h"
#include "core/error.h"

namespace roomsmith {
namespace {

// Collects the first few places that have one kind of problem, and counts the rest.
class ReportedPlaces {
 public:
  template <class... Args>
  void add(fmt::format_string<Args...> format, Args&&... args) {
    constexpr int most_places = 5;
    if (++count_ <= most_places) first_.push_back(fmt::format(format, std::forward<Args>(args)...));
  }

  void add_note(std::vector<std::string>& notes, std::string_view what,
                std::string_view advice) const {
    if (count_ == 0) return;
    const int64_t rest = count_ - std::ssize(first_);
    notes.push_back(fmt::format("{}: {}{}; {}", what, join(first_),
                                rest > 0 ? fmt::format(" and {} more", rest) : "", advice));
  }

 private:
  std::vector<std::string> first_;
  int count_ = 0;
};

}  // namespace

LayeredCells::LayeredCells(std::shared_ptr<const TileSet> tiles, Size size, Tile empty)
    : tiles_(std::move(tiles)),
      plain_floor_(plain_floor(*tiles_)),
      all_(size, CellStack{empty}),
      shown_(all_),
      hidden_(size) {}

int LayeredCells::add_layer(const std::string& name, bool is_expected_hidden) {
  layers_.push_back({name, is_expected_hidden});
  return static_cast<int>(layers_.size()) - 1;
}

Tile LayeredCells::top_of(const CellStack& stack) const {
  if (!stack.entity) return stack.terrain;
  if (!stack.has_terrain()) return *stack.entity;
  return entity_on(*tiles_, *stack.entity, stack.terrain).value_or(*stack.entity);
}

void LayeredCells::put_on(CellStack& stack, Tile tile, TileSource source) const {
  const TileRole role = tiles_->role(tile);
  if (role == TileRole::floor && !source.is_object && stack.stays_above_floor_tiles) return;
  if (role != TileRole::floor && stack.entity && stack.entity != tile &&
      !entity_on(*tiles_, *stack.entity, tile))
    stack.covered_entity = std::exchange(stack.entity, std::nullopt);
  if (is_entity(role)) {
    stack.entity = tile;
    stack.has_entity_object = source.is_object;
    return;
  }
  stack.terrain = tile;
  stack.is_drawn = true;
  stack.stays_above_floor_tiles = source.stays_above_floor_tiles;
}

void LayeredCells::put(Cell cell, Tile tile, TileSource source) {
  CellStack& shown = shown_[cell];
  if (!source.is_hidden) {
    put_on(shown, tile, source);
  } else if (tiles_->role(tile) == TileRole::floor && shown.is_drawn &&
             shown.terrain != plain_floor_) {
    return;
  } else {
    hidden_[cell] = {source.layer, tile};
  }
  put_on(all_[cell], tile, source);
}

void LayeredCells::add_notes_on_entities(std::vector<std::string>& notes) const {
  const TileSet& tiles = *tiles_;
  ReportedPlaces on_terrain;
  ReportedPlaces on_mechanic;
  ReportedPlaces covered;
  for (const Cell cell : all_.cells()) {
    const CellStack& stack = all_[cell];
    const std::string& top = tiles[top_of(stack)].name;
    if (stack.entity && stack.has_terrain() && !entity_on(tiles, *stack.entity, stack.terrain)) {
      const bool is_mechanic = tiles.has_mechanics(stack.terrain);
      if (is_mechanic || tiles.role(stack.terrain) != TileRole::floor) {
        (is_mechanic ? on_mechanic : on_terrain)
            .add("{} on {} at {},{}", top, tiles[stack.terrain].name, cell.x, cell.y);
      }
    }
    if (stack.covered_entity && stack.covered_entity != stack.entity)
      covered.add("{} under {} at {},{}", tiles[*stack.covered_entity].name, top, cell.x, cell.y);
  }
  on_terrain.add_note(notes, "the terrain under an item, enemy or start was read as floor",
                      "move it onto floor if that terrain should count");
  on_mechanic.add_note(
      notes, "no tile stands for an entity on this ground, so the ground was left out",
      "define a tile like the entity in a --config, and name the ground in its \"on\"");
  covered.add_note(notes, "an item, enemy or start is covered and was left out",
                   "give it a tile of its own");
}

void LayeredCells::add_notes_on_hidden_layers(std::vector<std::string>& notes) const {
  const TileSet& tiles = *tiles_;
  ReportedPlaces added;
  ReportedPlaces floored;
  for (const Cell cell : all_.cells()) {
    const auto [index, tile] = hidden_[cell];
    if (index < 0) continue;
    const Layer& layer = layers_[index];
    if (top(cell) != top_of(shown_[cell])) {
      if (!layer.is_expected_hidden)
        added.add("{} at {},{} on \"{}\"", tiles[top(cell)].name, cell.x, cell.y, layer.name);
    } else if (tiles.role(tile) != TileRole::floor && tiles.role(top(cell)) == TileRole::floor) {
      floored.add("{} at {},{} on \"{}\"", tiles[tile].name, cell.x, cell.y, layer.name);
    }
  }
  added.add_note(notes, "what is hidden in the editor was read too, and changes the room",
                 "show it, delete it, or list the layers to read under \"layers\" in the mapping");
  floored.add_note(notes, "floor covers what is hidden beneath it",
                   "move that layer up if it should count");
}

std::vector<std::string> LayeredCells::notes() const {
  std::vector<std::string> notes;
  add_notes_on_hidden_layers(notes);
  add_notes_on_entities(notes);
  return notes;
}

}  // namespace roomsmith
