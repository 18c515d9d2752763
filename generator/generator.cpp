#include "generator/generator.h"

#include <algorithm>

#include "core/error.h"
#include "core/progress.h"
#include "generator/constraints/conflicts.h"
#include "generator/constraints/constraints.h"
#include "generator/constraints/inside_doors.h"
#include "generator/game_generation.h"
#include "generator/generators.h"
#include "generator/mutants.h"
#include "generator/wfc/objects.h"
#include "generator/wfc/whole_objects.h"
#include "sim/proof.h"

namespace roomsmith {
namespace {

// This many attempts are made with one generator and symmetry before both are drawn again. If they
// were drawn for each attempt, the styles that succeed easily would appear more often than their
// weights say.
constexpr int attempts_per_style = 12;
// Some symmetries cannot hold the required number of locks, such as one lock in a room that is
// mirrored both ways. So once an attempt has failed because of locks, each style gets fewer
// attempts, and more styles are tried.
constexpr int attempts_per_style_for_locks = 3;
constexpr int mutation_attempts = 8;
// A search for a whole room goes through thousands of drafts, so it counts as this many attempts.
constexpr int attempts_per_search = 20;
// Above this area the number of attempts shrinks in proportion, so that an impossible request still
// ends soon.
constexpr int full_effort_area = 1024;

// For the terrain and contents tables, the tiles that ended up in the room count as the draws.
void tally_tiles(const RoomCanvas& canvas, const WeightTables& tables, TableDrawCounts& draws) {
  std::vector<int> counts(canvas.tiles().count());
  for (const Cell cell : canvas.unpinned_cells()) ++counts[canvas[cell]];
  for (const char* table : {"terrain", "contents"}) {
    for (const std::string& name : tables.at(table).names) {
      draws[table].push_back(counts[canvas.tiles().named(name).value_or(canvas.floor())]);
    }
  }
}

GeneratorSettings with_objects(GeneratorSettings settings) {
  auto objects = std::make_shared<const ExampleObjects>(settings);
  settings.objects = objects->any() ? std::move(objects) : nullptr;
  return settings;
}

// The description mentions the template if the fault is at a tile that the template pins.
std::string describe_fault(const Fault& fault, const RoomCanvas& canvas) {
  const std::optional<RoomTemplate>& pins = canvas.settings().constraints.pins;
  const Cell cell = fault.cell;
  const bool is_of_a_pin = pins && pins->at_or(cell, std::nullopt) &&
                           canvas.room().role(cell) != TileRole::solid &&
                           canvas.room().role(cell) != TileRole::floor;
  if (is_of_a_pin) {
    return fmt::format("the guarantee ({}, for the {} that room.template pins at {},{})",
                       fault.code, canvas.room().kind(cell).name, cell.x, cell.y);
  }
  for (const PlacedPiece& piece : canvas.pieces) {
    if (piece.box.contains(cell) && canvas.is_pinned(cell))
      return fmt::format("the guarantee ({}, in the piece {})", fault.code, piece.name);
  }
  return fmt::format("the guarantee ({})", fault.code);
}

}  // namespace

bool GeneratorSettings::is_huge() const {
  return constraints.size.area() > tiles->game().generation.largest_area_with_stable_rooms;
}

std::string commonest(const RejectionCounts& rejections) {
  if (rejections.empty()) return "";
  return std::ranges::max_element(rejections, {}, &RejectionCounts::value_type::second)->first;
}

std::string describe(const RejectionCounts& rejections) {
  if (rejections.empty()) return "no attempt was rejected";
  const std::string worst = commonest(rejections);
  return fmt::format("{} rejected the most attempts ({} of {})", worst, rejections.at(worst),
                     total_of(rejections));
}

RoomGenerator::RoomGenerator(GeneratorSettings settings, const WeightTables& tables)
    : settings_(with_objects(std::move(settings))),
      game_(settings_.tiles->game().generation),
      generators_(make_generators(settings_)),
      pieces_(std::make_unique<PieceLibrary>(settings_)) {
  std::vector<std::string> door_sets = tables.at("doors").drawable();
  if (door_sets.empty()) door_sets.emplace_back();
  for (const std::string& door_set : door_sets) {
    const FixedRoomFrame& frame = frames_[door_set] = make_frame(settings_, door_set);
    refuse_conflicts(settings_, frame, tables);
  }
}

RoomGenerator::~RoomGenerator() = default;

GenerationResult RoomGenerator::make(const WeightTables& tables, Seed seed, uint64_t index) const {
  GenerationResult made = try_to_make(tables, seed, index);
  if (made.room) return made;
  const std::optional<WeightTables> others =
      game_.tables_for_second_try(frames_.at(made.origin.doors), tables);
  if (!others) return made;
  made = try_to_make(*others, seed, index);
  std::erase_if(made.draws, [&](const auto& draws) { return !tables.contains(draws.first); });
  return made;
}

GenerationResult RoomGenerator::try_to_make(const WeightTables& tables, Seed seed,
                                            uint64_t index) const {
  Random random(derive(seed, index));
  GenerationResult made;
  made.origin.seed = seed;
  made.origin.index = made.origin.family = index;
  if (!frames_.contains("")) made.origin.doors = TableSampler(tables, random).draw("doors");
  const int area = std::max(full_effort_area, settings_.constraints.size.area());
  const int attempts = std::max(std::min(settings_.attempts, 2 * attempts_per_style),
                                settings_.attempts * full_effort_area / area);
  int per_style = attempts_per_style;
  ProgressStage stage("attempt", attempts, StageExtent::at_most);
  for (int attempt = 0; attempt < attempts && !made.room;) {
    TableSampler style_sampler(tables, random);
    made.origin.generator = style_sampler.draw("generator");
    made.origin.symmetry = style_sampler.draw("symmetry");
    const TileWeights tile_weights = tile_weights_for(made.origin, tables);
    const int cost = generator_of(made.origin).searches_whole_rooms() ? attempts_per_search : 1;
    for (const int first = attempt; attempt < std::min(attempts, first + per_style) && !made.room;
         attempt += cost) {
      if (attempt_fresh_room(tile_weights, style_sampler, made) == AttemptResult::failed_by_locks)
        per_style = attempts_per_style_for_locks;
      stage.advance(cost);
    }
  }
  return made;
}

RoomGenerator::AttemptResult RoomGenerator::attempt_fresh_room(const TileWeights& tile_weights,
                                                               TableSampler sampler,
                                                               GenerationResult& made) const {
  const TerrainGenerator& generator = generator_of(made.origin);
  Random& random = sampler.random();
  RoomCanvas canvas = blank_canvas(made.origin);
  std::string failure = pieces_->place_all(canvas, sampler);
  if (failure.empty() && !generator.places_inside_doors())
    failure = place_inside_doors(canvas, random);
  if (failure.empty()) failure = generator.lay_terrain(canvas, tile_weights, sampler);
  if (!failure.empty()) {
    reject(made, failure);
    return AttemptResult::failed;
  }
  if (!generator.finishes_rooms()) {
    settle_objects(canvas, tile_weights, !generator.lays_objects(), random);
    game_.complete(canvas, tile_weights, sampler);
    generator.furnish(canvas, tile_weights, random);
  }
  const AttemptResult result = judge(canvas, tile_weights, sampler, nullptr, made);
  made.draws = sampler.draws();
  if (!made.room) return result;
  tally_tiles(canvas, sampler.tables(), made.draws);
  made.chambers_of_kinds = std::move(canvas.chambers_of_kinds);
  return result;
}

void RoomGenerator::reject(GenerationResult& made, const std::string& reason) const {
  ++made.rejections[reason];
  ++made.rejections_by_style[{made.origin.generator, made.origin.symmetry}][reason];
  if (!settings_.is_for_chambers) count_attempt(settings_.kind_name, reason);
}

GenerationResult RoomGenerator::mutate(const Room& parent, const RoomOrigin& origin,
                                       const WeightTables& tables, Seed seed, uint64_t index,
                                       bool regrows) const {
  Random random(derive(derive(seed, index), parent.hash()));
  GenerationResult made;
  made.origin = {origin.generator,
                 origin.symmetry,
                 origin.doors,
                 seed,
                 index,
                 parent.id(),
                 "",
                 regrows ? index : origin.family};
  const TileWeights tile_weights = tile_weights_for(origin, tables);
  const int attempts = generator_of(origin).searches_whole_rooms() ? 1 : mutation_attempts;
  for (int attempt = 0; attempt < attempts && !made.room; ++attempt) {
    TableSampler sampler(tables, random);
    RoomCanvas canvas = blank_canvas(origin);
    const std::optional<MutationKind> mutation = paint_mutant(
        canvas, {parent, origin, generator_of(origin), *pieces_}, regrows, tile_weights, sampler);
    if (!mutation || canvas.room().grid == parent.grid) continue;
    made.origin.mutation = mutation_names[static_cast<size_t>(*mutation)];
    judge(canvas, tile_weights, sampler, &parent, made);
  }
  // With another main piece it no longer looks like its parent, so both may be kept.
  const std::vector<PlacedPiece>& pieces = made.origin.pieces;
  if (!pieces.empty() && !origin.pieces.empty() && pieces[0].drawing != origin.pieces[0].drawing)
    made.origin.family = index;
  return made;
}

bool RoomGenerator::would_place(const std::vector<PlacedPiece>& pieces, const Room& room) const {
  return pieces_->are_whole(pieces, room);
}

TileWeights RoomGenerator::tile_weights_for(const RoomOrigin& origin,
                                            const WeightTables& tables) const {
  TileWeights tile_weights(settings_, tables);
  generator_of(origin).complete_weights(tile_weights);
  return tile_weights;
}

RoomCanvas RoomGenerator::blank_canvas(const RoomOrigin& origin) const {
  return {settings_, frames_.at(origin.doors),
          from_name<Symmetry>(symmetry_names, origin.symmetry)};
}

const TerrainGenerator& RoomGenerator::generator_of(const RoomOrigin& origin) const {
  const auto found = generators_.find(origin.generator);
  if (found == generators_.end())
    throw InputError("tables.generator.{}: {}", origin.generator,
                     problem_unless_among(generator_names(), origin.generator));
  return *found->second;
}

std::string RoomGenerator::rejection_reason(const RoomCanvas& canvas,
                                            const TileWeights& tile_weights,
                                            const RoomOrigin& origin, const Room* parent) const {
  const Room& room = canvas.room();
  std::string broken = broken_constraint(canvas, tile_weights, parent);
  if (broken.empty() && has_broken_object(canvas))
    broken = "wfc.examples (a repair broke one of their objects)";
  if (broken.empty() && !pieces_->are_whole(canvas.pieces, room))
    broken = "pieces (one was in the way of something that the room needed)";
  if (broken.empty()) broken = generator_of(origin).rejection_reason(room);
  if (!broken.empty() || !settings_.proves) return broken;
  // A huge room needs many searches, but one that outgrows the room is not worth waiting for.
  const int64_t most_for_area = game_.most_proof_a_tile * room.size().area();
  const bool is_huge = settings_.is_huge();
  const Proof proof =
      prove(room, {.budget = std::min(settings_.proof_budget, is_huge ? INT64_MAX : most_for_area),
                   .find_moves = false,
                   .takes_shortcuts = is_huge,
                   .most_for_one_search = is_huge ? most_for_area / 2 : INT64_MAX});
  if (!proof.faults.empty()) return describe_fault(proof.faults[0], canvas);
  if (proof.verdict != Verdict::unproved) return "";
  return proof.budget_exhausted ? "check.budget (the proof ran out of it)"
                                : "the guarantee (it could be neither proved nor refuted)";
}

std::string RoomGenerator::move_useless_locks(RoomCanvas& canvas, const TileWeights& tile_weights,
                                              TableSampler& sampler, const RoomOrigin& origin,
                                              const Room* parent) const {
  const std::vector<Cell> idle = game_.useless_locks(canvas);
  if (idle.empty()) return "";
  const Tile lock = canvas[idle.front()];
  game_.replace_locks(canvas, idle, tile_weights, sampler);
  const bool is_short = missing_count(canvas, lock) > 0;
  const bool is_unchanged = parent != nullptr && canvas.room().grid == parent->grid;
  if (!is_short && !is_unchanged && game_.useless_locks(canvas).empty())
    return rejection_reason(canvas, tile_weights, origin, parent);
  return fmt::format("{}.{} (no place was left where it would guard something)",
                     is_short ? "room.counts" : "tiles", canvas.tiles()[lock].name);
}

RoomGenerator::AttemptResult RoomGenerator::judge(RoomCanvas& canvas,
                                                  const TileWeights& tile_weights,
                                                  TableSampler& sampler, const Room* parent,
                                                  GenerationResult& made) const {
  std::string reason = rejection_reason(canvas, tile_weights, made.origin, parent);
  const AttemptResult failure =
      reason.empty() ? AttemptResult::failed_by_locks : AttemptResult::failed;
  // Locks are moved last because that draws random numbers. An attempt that fails for another
  // reason must not change the later attempts, since games ship seeds and rely on the rooms that
  // they give.
  if (reason.empty() && settings_.proves)
    reason = move_useless_locks(canvas, tile_weights, sampler, made.origin, parent);
  if (!reason.empty()) {
    reject(made, reason);
    return failure;
  }
  if (!settings_.is_for_chambers) count_attempt(settings_.kind_name, "");
  made.room = canvas.room();
  made.origin.pieces = canvas.pieces;
  return AttemptResult::kept;
}

}  // namespace roomsmith
