#include "app/curation/variations.h"

#include <tbb/parallel_for.h>

#include "core/progress.h"
#include "core/text/utf8.h"
#include "core/text/wording.h"

namespace roomsmith::app {
namespace {

constexpr size_t attempts_a_round = 16;
// The search ends after this many attempts in a row that gave nothing new.
constexpr size_t most_fruitless_attempts = 256;

Mask locked_outside(const std::optional<CellRect>& region, Size size, const std::string& label) {
  if (!region) return Mask(size);
  const Cell last = region->corner + Cell{region->width - 1, region->height - 1};
  if (!size.contains(region->corner) || !size.contains(last)) {
    throw InputError(
        "{}: the region {},{},{},{} does not lie within the room, which is {}x{}; give X,Y,W,H "
        "with 0,0 at the top left",
        label, region->corner.x, region->corner.y, region->width, region->height, size.width,
        size.height);
  }
  Mask locked(size, 1);
  for (const Cell cell : *region) locked[cell] = 0;
  return locked;
}

std::string why_so_few(const Room& parent, const Proof& proof, const RoomVariator& variator,
                       const VaryConfigSection& wanted) {
  if (variator.free_cells() == 0)
    return "only its border, doors and starts could change, and those always stay";
  if (!proof.faults.empty()) {
    return fmt::format("the room is faulty ({}), and the changes seldom mend that; mend it first{}",
                       proof.faults[0].message, wanted.region ? ", or widen the region" : "");
  }
  if (wanted.region && wanted.region->area() < parent.size().area())
    return "the region allows few; widen it, or ask for fewer";
  return wanted.is_far ? "few were found; ask for fewer, or for near ones"
                       : "few were found; ask for fewer, or for far ones";
}

}  // namespace

RoomVariator variator_for(RoomAndOrigin parent, const std::string& label, Mask locked,
                          VariationDistance distance, const KindGenerators& generators) {
  const Config& own = generators.config().nearest_kind(parent.room.kind_name);
  ProofSettings proof = own.check.for_room(parent.room, label);
  // A waiver for this room alone would not cover its variations in `check`.
  proof.allowed = own.check.waived_everywhere();
  return {generators.of(own).settings(),
          own.tables,
          std::move(parent),
          {std::move(locked), distance, std::move(proof)}};
}

RoomVariations make_variations(const RoomAndOrigin& parent, const std::string& label,
                               const VaryConfigSection& wanted, Seed seed,
                               const KindGenerators& generators, std::set<uint64_t>& made,
                               const std::function<void()>& between_rounds) {
  const Room& room = parent.room;
  const RoomVariator variator =
      variator_for(parent, label, locked_outside(wanted.region, room.size(), label),
                   wanted.is_far ? VariationDistance::far : VariationDistance::near, generators);
  RoomVariations result;
  const auto missing = [&] { return static_cast<size_t>(wanted.count) - result.rooms.size(); };
  ProgressStage stage("making variations", wanted.count);
  size_t next = 0;
  for (size_t last_new = 0;
       missing() > 0 && variator.free_cells() > 0 && next < last_new + most_fruitless_attempts;) {
    std::vector<std::optional<RoomAndOrigin>> round(std::min(attempts_a_round, missing() + 1));
    ProgressStage tries("tries", std::ssize(round));
    tbb::parallel_for(size_t{0}, round.size(), [&](size_t i) {
      round[i] = variator.attempt(seed, next + i);
      tries.advance();
    });
    next += round.size();
    for (std::optional<RoomAndOrigin>& one : round) {
      if (!one || missing() == 0 || !made.insert(one->room.hash()).second) continue;
      result.rooms.push_back(std::move(*one));
      stage.advance();
      last_new = next;
    }
    between_rounds();
  }
  if (missing() == 0) return result;
  const Proof proof = prove(room, generators.config().check.for_room(room, ""));
  result.shortfall =
      fmt::format("{}: made {} of {}: {}", printable(label), result.rooms.size(),
                  counted(wanted.count, "variation"), why_so_few(room, proof, variator, wanted));
  return result;
}

}  // namespace roomsmith::app
