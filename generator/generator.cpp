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
  for (int attempt = 0; attempt < attempts && !made.room;) {
    Dice style_dice(tables, random);
    made.origin.generator = style_dice.draw("generator");
    made.origin.symmetry = style_dice.draw("symmetry");
    const Palette palette = palette_for(made.origin, tables);
    for (const int last = std::min(attempts, attempt + attempts_per_style);
         attempt < last && !made.room; ++attempt) {
      Dice dice = style_dice;
      Canvas canvas = blank_canvas(made.origin);
      if (!lay_terrain(canvas, made.origin, palette, dice)) {
        ++made.rejections["wfc.examples (their patterns did not fill the room within wfc.budget)"];
        continue;
      }
      craft_.complete(canvas, palette, dice);
      judge(canvas, made);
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
    if (canvas.room().grid != parent.grid) judge(canvas, made);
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

void Generator::judge(const Canvas& canvas, Made& made) const {
  const Room& room = canvas.room();
  std::string reason = broken_constraint(room, settings_.constraints);
  if (reason.empty() && made.origin.generator == "wfc" && wfc_->patterns().copies_example(room)) {
    reason = "wfc.examples (the room was a copy of one)";
  }
  if (reason.empty()) {
    const Proof proof = prove(
        room, {std::min(settings_.proof_budget, craft_.most_proof_a_tile * room.size().area()),
               {},
               false});
    if (proof.verdict == Verdict::unproved) reason = "check.budget (the proof ran out of it)";
    if (!proof.faults.empty()) reason = fmt::format("the guarantee ({})", proof.faults[0].code);
  }
  if (reason.empty()) {
    made.room = room;
  } else {
    ++made.rejections[reason];
  }
}

}  // namespace roomsmith
