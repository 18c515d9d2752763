#include "generator/topdown/floors/chamber_furnishing.h"

#include <algorithm>

#include "core/error.h"
#include "core/grid/grid_search.h"
#include "generator/generator.h"

namespace roomsmith::topdown {
namespace {

constexpr size_t least_furnished_area = 24;
constexpr int attempts_for_generator = 3;
constexpr int attempts_for_kind = 20;

WeightTable table_of_one(const std::string& entry) { return {{entry}, {unit_weight}}; }

// The floor's own settings and tables, without all that applies to the floor as a whole.
ChamberKind kind_of_generator(const RoomCanvas& canvas, const std::string& generator,
                              const TileWeights& tile_weights, WeightTables tables) {
  const GeneratorSettings& whole = canvas.settings();
  ChamberKind kind;
  kind.settings.tiles = whole.tiles;
  kind.settings.basics = whole.basics;
  kind.settings.scatter_noise = whole.scatter_noise;
  if (generator == "wfc") kind.settings.wfc = whole.wfc;
  kind.settings.wfc.learns_contents = kind.settings.proves = false;
  kind.settings.attempts = attempts_for_generator;
  tables["generator"] = table_of_one(generator);
  tables["symmetry"] = {{"both", "left_right", "rotate_180"}, {2, 1, 1}};
  WeightTable& contents = tables.at("contents");
  for (size_t i = 0; i < contents.size(); ++i) contents.weights[i] = 0;
  if (!contents.find(no_contents)) contents = table_of_one(std::string(no_contents));
  contents.weights[contents.find(no_contents).value_or(0)] = unit_weight;
  WeightTable& terrain = tables.at("terrain");
  for (size_t i = 0; i < terrain.size(); ++i) {
    const Tile tile = canvas.tiles().named(terrain.names[i]).value_or(canvas.floor());
    // The floor gets its mechanics and its ground cover later, across all chambers.
    if (tile != canvas.floor() &&
        (!tile_weights.is_area_terrain(tile) || canvas.tiles().is_bare_floor(tile)))
      terrain.weights[i] = 0;
  }
  kind.tables = std::move(tables);
  return kind;
}

GenerationResult make_room_like(const RoomCanvas& canvas, const Chamber& chamber, CellRect box,
                                ChamberKind kind, Seed seed) {
  GeneratorSettings& settings = kind.settings;
  Constraints& constraints = settings.constraints;
  constraints.size = {box.width, box.height};
  constraints.border = 1;
  constraints.inside_doors.clear();
  constraints.added_doors = ExtraDoorPolicy::none;
  constraints.start = StartPlacementMode::none;
  RoomTemplate& pins = constraints.pins.emplace(constraints.size, settings.basics.wall);
  for (const Cell cell : chamber.cells) {
    pins[cell - box.corner] =
        canvas.is_paintable(cell) ? std::nullopt : std::optional(settings.basics.floor);
  }
  for (const Cell cell : chamber.doorways) pins[cell - box.corner] = settings.basics.door;
  settings.attempts = std::min(settings.attempts, attempts_for_kind);
  settings.is_for_chambers = true;
  kind.tables["doors"] = {};
  try {
    return RoomGenerator(std::move(settings), kind.tables).make(kind.tables, seed, 0);
  } catch (const InputError& misfit) {
    GenerationResult failed;
    failed.rejections[misfit.what()] = 1;
    return failed;
  }
}

std::string why_bare(const ChamberKind& kind, CellRect box, const RejectionCounts& rejections) {
  const Constraints& own = kind.settings.constraints;
  const CellRect wanted = own.size.box().inset(own.border - 1);
  if (box.width == wanted.width && box.height == wanted.height) return commonest(rejections);
  return fmt::format(
      "the floor is too small for a chamber of {}x{}, and the kind failed in a smaller one; "
      "make the floor larger",
      own.size.width, own.size.height);
}

}  // namespace

bool furnish_chamber(RoomCanvas& canvas, const Chamber& chamber, const TileWeights& tile_weights,
                     TableSampler& sampler) {
  const auto is_dry = [&](Cell cell) { return !canvas.is_barrier(cell); };
  if (chamber.furnishing == no_contents) return true;
  if (chamber.doorways.empty() ||
      (chamber.kind == nullptr && chamber.cells.size() < least_furnished_area) ||
      !std::ranges::all_of(chamber.cells, is_dry))
    return false;
  const CellRect box = box_around(chamber.cells).inset(-1);
  const GenerationResult made = make_room_like(
      canvas, chamber, box,
      chamber.kind != nullptr
          ? *chamber.kind
          : kind_of_generator(canvas, chamber.furnishing, tile_weights, sampler.tables()),
      sampler.random().next());
  const std::optional<Room>& room = made.room;
  if (chamber.kind != nullptr)
    canvas.chambers_of_kinds.push_back(
        {chamber.furnishing, room ? "" : why_bare(*chamber.kind, box, made.rejections)});
  if (!room) return false;
  std::vector<TileAt> pinned;
  for (const Cell cell : chamber.cells) {
    const Tile tile =
        canvas.tiles().named(room->kind(cell - box.corner).name).value_or(canvas.floor());
    if (chamber.kind == nullptr) {
      if (tile != canvas.floor()) canvas.paint(cell, tile);
      continue;
    }
    for (const Cell image : canvas.orbit(cell)) {
      if (!canvas.is_pinned(image)) pinned.push_back({image, canvas.image_of(tile, cell, image)});
    }
  }
  canvas.pin(pinned);
  return true;
}

}  // namespace roomsmith::topdown
