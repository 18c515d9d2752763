#include "generator/variation/variator.h"

#include "core/progress.h"
#include "generator/constraints/constraints.h"
#include "generator/game_generation.h"
#include "generator/variation/adoption.h"
#include "generator/variation/settings_around.h"
#include "generator/variation/small_edits.h"

namespace roomsmith {
namespace {

// A caller makes many attempts, so each gives up early.
constexpr int attempts_at_remaking = 24;
constexpr int most_steps_near = 8;
constexpr int most_steps_far = 40;
constexpr int least_solution_percent = 80;

bool has_puzzle_pieces(const Room& room) {
  return std::ranges::any_of(room.grid.values(), [&](Tile tile) {
    const TileRole role = room.tiles->role(tile);
    return role == TileRole::block ||
           (role != TileRole::door && room.tiles->behavior(tile).mechanics.any());
  });
}

size_t shortest_solution(const Proof& proof) {
  size_t shortest = 0;
  for (const std::optional<std::string>& solution : proof.solutions) {
    if (solution && (shortest == 0 || solution->size() < shortest)) shortest = solution->size();
  }
  return shortest;
}

}  // namespace

RoomVariator::RoomVariator(const GeneratorSettings& configured, WeightTables tables,
                           RoomAndOrigin parent, VariationSettings settings)
    : parent_(std::move(parent.room)),
      settings_(std::move(settings)),
      tables_(std::move(tables)),
      proves_(configured.proves) {
  settings_.locked = with_frame_locked(settings_.locked, parent_, configured.constraints);
  ProofSettings& proof = settings_.proof;
  proof.find_moves = false;
  proof.budget = std::min(
      proof.budget, parent_.tiles->game().generation.most_proof_a_tile * parent_.size().area());
  tables_["doors"] = {};
  start_ = {in_tile_set(parent_, joined_tiles(*configured.tiles, *parent_.tiles)),
            adopted_origin(parent_, parent.origin, tables_)};
  const bool is_of_its_generator = start_.origin.generator == parent.origin.generator;
  is_puzzle_ =
      start_.origin.generator == "puzzle" || (!is_of_its_generator && has_puzzle_pieces(parent_));
  if (is_puzzle_ && proves_) {
    proof.find_solutions = true;
    least_solution_ = shortest_solution(prove(parent_, proof)) * least_solution_percent / 100;
  }
  const bool is_remade = settings_.distance == VariationDistance::far;
  GeneratorSettings around =
      settings_around(configured, start_.room, settings_.locked, is_remade, start_.origin.pieces);
  constraints_ = around.constraints;
  if (!is_remade) character_.emplace(start_.room);
  if (!is_puzzle_ || (is_remade && start_.origin.generator == "puzzle"))
    make_generator(std::move(around));
}

// The locked cells may hold a fault that the user has waived. The generator then leaves the proof
// to us.
void RoomVariator::make_generator(GeneratorSettings settings) {
  settings.attempts = std::min(settings.attempts, attempts_at_remaking);
  for (const bool proves : {proves_, false}) {
    settings.proves = proves;
    try {
      generator_ = std::make_unique<RoomGenerator>(settings, tables_);
      return;
    } catch (const InputError&) {
      continue;
    }
  }
}

int RoomVariator::free_cells() const {
  return static_cast<int>(std::ranges::count(settings_.locked.values(), 0));
}

int RoomVariator::changes_in(const Room& draft) const {
  return static_cast<int>(changed_cells(start_.room, draft).size());
}

bool RoomVariator::take_if_fit(RoomAndOrigin& draft, RoomAndOrigin next) const {
  const std::vector<Cell> changed = changed_cells(start_.room, next.room);
  const int most_near = std::max(12, parent_.size().area() / 6);
  const auto is_locked = [&](Cell cell) { return settings_.locked[cell] != 0; };
  if (next.room.grid == draft.room.grid || changed.empty() ||
      std::ranges::any_of(changed, is_locked) ||
      (settings_.distance == VariationDistance::near && std::ssize(changed) > most_near) ||
      (character_ && !character_->is_kept_by(next.room)) ||
      !broken_constraint(next.room, constraints_).empty())
    return false;
  const Room room = in_tile_set(next.room, parent_.tiles);
  if (std::ranges::count(room.grid.values(), unknown_tile) > 0) return false;
  if (proves_) {
    const Proof proof = prove(room, settings_.proof);
    if (proof.verdict != Verdict::proved || shortest_solution(proof) < least_solution_)
      return false;
  }
  draft = std::move(next);
  return true;
}

bool RoomVariator::remake(RoomAndOrigin& draft, Random& random) const {
  if (!generator_) return false;
  const Seed seed = random.next();
  const bool keeps_contents = random.one_in(2);
  GenerationResult made = keeps_contents
                              ? generator_->mutate(draft.room, draft.origin, tables_, seed, 0, true)
                              : generator_->make(tables_, seed, 0);
  return made.room && take_if_fit(draft, {std::move(*made.room), std::move(made.origin)});
}

bool RoomVariator::take_small_step(RoomAndOrigin& draft, Random& random) const {
  if (generator_ && !is_puzzle_) {
    GenerationResult made = generator_->mutate(draft.room, draft.origin, tables_, random.next(), 0);
    if (made.room && take_if_fit(draft, {std::move(*made.room), std::move(made.origin)}))
      return true;
    // The generators' changes look better, so small edits only help out now and then.
    if (!random.one_in(3)) return false;
  }
  Mask locked = settings_.locked;
  for (const PlacedPiece& piece : draft.origin.pieces) {
    for (const Cell cell : piece.box) {
      if (locked.contains(cell) && !draft.room.is_bare_floor(cell) &&
          draft.room.role(cell) != TileRole::enemy)
        locked[cell] = 1;
    }
  }
  const auto symmetry = from_name<Symmetry>(symmetry_names, draft.origin.symmetry);
  return take_if_fit(draft, {with_small_edit(draft.room, locked, symmetry, random), draft.origin});
}

RoomAndOrigin RoomVariator::finished(RoomAndOrigin draft, Seed seed, uint64_t index) const {
  draft.room = in_tile_set(draft.room, parent_.tiles);
  draft.room.kind_name = parent_.kind_name;
  RoomOrigin& origin = draft.origin;
  origin.seed = seed;
  origin.index = index;
  origin.parent = parent_.id();
  origin.mutation = variation_distance_names[static_cast<size_t>(settings_.distance)];
  origin.family = start_.origin.family;
  return draft;
}

std::optional<RoomAndOrigin> RoomVariator::attempt(Seed seed, uint64_t index) const {
  const bool is_far = settings_.distance == VariationDistance::far;
  const int wanted = is_far ? std::max(2, free_cells() / 5) : 2 + free_cells() / 50;
  Random random(derive(derive(seed, index), parent_.hash()));
  RoomAndOrigin draft = start_;
  if (is_far && !remake(draft, random)) remake(draft, random);
  const int most_steps = is_far ? most_steps_far : most_steps_near;
  ProgressStage stage("edit", most_steps, StageExtent::at_most);
  for (int step = 0; step < most_steps && changes_in(draft.room) < wanted; ++step, stage.advance())
    take_small_step(draft, random);
  if (2 * changes_in(draft.room) < wanted) return std::nullopt;
  return finished(std::move(draft), seed, index);
}

std::optional<RoomAndOrigin> RoomVariator::attempt_from(const RoomAndOrigin& earlier, Seed seed,
                                                        uint64_t index) const {
  Random random(derive(derive(seed, index), earlier.room.hash()));
  RoomAndOrigin draft{in_tile_set(earlier.room, start_.room.tiles), earlier.origin};
  if (!take_small_step(draft, random)) return std::nullopt;
  return finished(std::move(draft), seed, index);
}

}  // namespace roomsmith
