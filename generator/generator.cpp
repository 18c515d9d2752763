#include "generator/generator.h"

#include <algorithm>

#include "core/error.h"
#include "generator/conflicts.h"
#include "generator/constraints.h"
#include "generator/craft.h"
#include "generator/wfc.h"
#include "sim/proof.h"

namespace roomsmith {
namespace {

// So many attempts are made with one generator and symmetry before both are drawn again. Were they
// drawn for each attempt, the easy ones would get more than their weight.
constexpr int attempts_per_style = 12;
// Some symmetries have no place for the locks that are counted, such as one lock in a room that is
// mirrored both ways. Once locks have sunk an attempt, each style gets fewer, so that more are
// tried.
constexpr int attempts_per_style_for_locks = 3;
constexpr int mutation_attempts = 8;
// Past this area the attempts shrink in proportion, so that a hopeless request still ends soon.
constexpr int full_effort_area = 1024;

// For the tables of tiles, what ended up in the room stands for what was drawn.
void tally_tiles(const Canvas& canvas, const Tables& tables, Draws& draws) {
  std::vector<int> counts(canvas.tiles().count());
  for (const Cell cell : canvas.unpinned_cells()) ++counts[canvas[cell]];
  for (const char* table : {"terrain", "contents"}) {
    for (const std::string& name : tables.at(table).names) {
      draws[table].push_back(counts[canvas.tiles().named(name).value_or(canvas.floor())]);
    }
  }
}

void reject(Made& made, const std::string& reason) {
  ++made.rejections[reason];
  ++made.rejections_by_style[{made.origin.generator, made.origin.symmetry}][reason];
}

// It points to the template where the fault is that of a tile which the template pins.
std::string describe_fault(const Fault& fault, const Canvas& canvas) {
  const std::optional<Template>& pins = canvas.settings().constraints.pins;
  const Cell cell = fault.cell;
  const bool is_of_a_pin = pins && pins->at_or(cell, std::nullopt) &&
                           canvas.room().role(cell) != Role::solid &&
                           canvas.room().role(cell) != Role::floor;
  if (!is_of_a_pin) return fmt::format("the guarantee ({})", fault.code);
  return fmt::format("the guarantee ({}, for the {} that room.template pins at {},{})", fault.code,
                     canvas.room().kind(cell).name, cell.x, cell.y);
}

}  // namespace

std::string describe(const Rejections& rejections) {
  if (rejections.empty()) return "no attempt was rejected";
  int64_t total = 0;
  for (const auto& [reason, count] : rejections) total += count;
  const auto worst = std::ranges::max_element(rejections, {}, &Rejections::value_type::second);
  return fmt::format("{} rejected the most attempts ({} of {})", worst->first, worst->second,
                     total);
}

Generator::Generator(GeneratorSettings settings, const Tables& tables)
    : settings_(std::move(settings)),
      craft_(settings_.tiles->physics() ? platformer_craft : topdown_craft),
      wfc_(std::make_unique<Wfc>(settings_)) {
  std::vector<std::string> door_sets = tables.at("doors").drawable();
  if (door_sets.empty()) door_sets.emplace_back();
  for (const std::string& door_set : door_sets) {
    const Frame& frame = frames_[door_set] = make_frame(settings_, door_set);
    refuse_conflicts(settings_, frame, tables);
  }
}

Generator::~Generator() = default;

Made Generator::make(const Tables& tables, Seed seed, uint64_t index) const {
  Random random(derive(seed, index));
  Made made;
  made.origin.seed = seed;
  made.origin.index = made.origin.family = index;
  if (!frames_.contains("")) made.origin.doors = Dice(tables, random).draw("doors");
  const int area = std::max(full_effort_area, settings_.constraints.size.area());
  const int attempts = std::max(std::min(settings_.attempts, 2 * attempts_per_style),
                                settings_.attempts * full_effort_area / area);
  int per_style = attempts_per_style;
  for (int attempt = 0; attempt < attempts && !made.room;) {
    Dice style_dice(tables, random);
    made.origin.generator = style_dice.draw("generator");
    made.origin.symmetry = style_dice.draw("symmetry");
    const Palette palette = palette_for(made.origin, tables);
    for (const int first = attempt; attempt < std::min(attempts, first + per_style) && !made.room;
         ++attempt) {
      Dice dice = style_dice;
      Canvas canvas = blank_canvas(made.origin);
      if (!lay_terrain(canvas, made.origin, palette, dice)) {
        reject(made, "wfc.examples (their patterns did not fill the room within wfc.budget)");
        continue;
      }
      craft_.complete(canvas, palette, dice);
      if (judge(canvas, palette, dice, nullptr, made) == Ruling::failed_by_locks)
        per_style = attempts_per_style_for_locks;
      made.draws = dice.draws();
      if (made.room) tally_tiles(canvas, tables, made.draws);
    }
  }
  return made;
}

Made Generator::mutate(const Room& parent, const Origin& origin, const Tables& tables, Seed seed,
                       uint64_t index, bool regrows) const {
  Random random(derive(derive(seed, index), parent.hash()));
  Made made;
  made.origin = {origin.generator,
                 origin.symmetry,
                 origin.doors,
                 seed,
                 index,
                 parent.id(),
                 "",
                 regrows ? index : origin.family};
  const Palette palette = palette_for(origin, tables);
  for (int attempt = 0; attempt < mutation_attempts && !made.room; ++attempt) {
    Dice dice(tables, random);
    const Mutation mutation =
        regrows ? Mutation::regrow
                : craft_.mutations[random.below(static_cast<int>(craft_.mutations.size()))];
    made.origin.mutation = mutation_names[static_cast<size_t>(mutation)];
    Canvas canvas = blank_canvas(origin);
    const Box patch = regrows ? canvas.frame().inside : craft_.draw_patch(canvas, random);
    const bool needs_donor = regrows || mutation == Mutation::patch;
    Canvas donor = canvas;
    if (needs_donor && !lay_terrain(donor, origin, palette, dice)) continue;
    craft_.rework(canvas, parent, needs_donor ? &donor : nullptr, patch, mutation, palette, dice);
    if (canvas.room().grid != parent.grid) judge(canvas, palette, dice, &parent, made);
  }
  return made;
}

Palette Generator::palette_for(const Origin& origin, const Tables& tables) const {
  Palette palette(settings_, tables);
  if (origin.generator == "wfc") palette.fill_gaps_from(wfc_->patterns().tile_counts());
  return palette;
}

Canvas Generator::blank_canvas(const Origin& origin) const {
  return {settings_, frames_.at(origin.doors),
          from_name<Symmetry>(symmetry_names, origin.symmetry)};
}

bool Generator::lay_terrain(Canvas& canvas, const Origin& origin, const Palette& palette,
                            Dice& dice) const {
  if (origin.generator == "wfc") return wfc_->collapse(canvas, palette, dice.random());
  (origin.generator == "scatter" ? craft_.scatter : craft_.cave)(canvas, palette, dice);
  return true;
}

std::string Generator::objection_to(const Canvas& canvas, const Palette& palette,
                                    const Origin& origin, const Room* parent) const {
  const Room& room = canvas.room();
  std::string broken = broken_constraint(canvas, palette, parent);
  if (!broken.empty()) return broken;
  if (origin.generator == "wfc" && wfc_->patterns().copies_example(room))
    return "wfc.examples (the room was a copy of one)";
  const Proof proof = prove(
      room,
      {std::min(settings_.proof_budget, craft_.most_proof_a_tile * room.size().area()), {}, false});
  if (!proof.faults.empty()) return describe_fault(proof.faults[0], canvas);
  if (proof.verdict != Verdict::unproved) return "";
  return proof.ran_out ? "check.budget (the proof ran out of it)"
                       : "the guarantee (it could be neither proved nor refuted)";
}

std::string Generator::move_idle_locks(Canvas& canvas, const Palette& palette, Dice& dice,
                                       const Origin& origin, const Room* parent) const {
  const std::vector<Cell> idle = craft_.idle_locks(canvas);
  if (idle.empty()) return "";
  const Tile lock = canvas[idle.front()];
  craft_.replace_locks(canvas, idle, palette, dice);
  const bool is_short = missing_count(canvas, lock) > 0;
  const bool is_unchanged = parent != nullptr && canvas.room().grid == parent->grid;
  if (!is_short && !is_unchanged && craft_.idle_locks(canvas).empty())
    return objection_to(canvas, palette, origin, parent);
  return fmt::format("{}.{} (no place was left where it would guard something)",
                     is_short ? "room.counts" : "tiles", canvas.tiles()[lock].name);
}

Generator::Ruling Generator::judge(Canvas& canvas, const Palette& palette, Dice& dice,
                                   const Room* parent, Made& made) const {
  std::string reason = objection_to(canvas, palette, made.origin, parent);
  const Ruling failure = reason.empty() ? Ruling::failed_by_locks : Ruling::failed;
  // Locks come last, as moving them draws from the dice: an attempt that fails for another reason
  // must not change the attempts that follow it, since games ship seeds.
  if (reason.empty()) reason = move_idle_locks(canvas, palette, dice, made.origin, parent);
  if (!reason.empty()) {
    reject(made, reason);
    return failure;
  }
  made.room = canvas.room();
  return Ruling::kept;
}

}  // namespace roomsmith
