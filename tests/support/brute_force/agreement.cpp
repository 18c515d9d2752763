#include "tests/support/brute_force/agreement.h"

#include <set>

#include "core/error.h"

namespace roomsmith::test {
namespace {

std::string rules_in_words(const Room& room) {
  const TileSet& tiles = *room.tiles;
  std::string text;
  for (const Resource& resource : tiles.resources()) {
    text += fmt::format("{}: {} of {}, drain {}{}\n", resource.name, resource.start, resource.cap,
                        resource.drain, resource.vital ? ", vital" : "");
  }
  if (tiles.settings()) text += tiles.settings()->definition + "\n";
  const std::vector<int> counts = room.tile_counts();
  for (int tile = 0; tile < tiles.count(); ++tile) {
    const TileDefinition& kind = tiles.kinds()[tile];
    if (counts[tile] == 0 || kind.name.size() > 1) continue;
    text += fmt::format("{}: {}", kind.glyph, name_of(kind.role));
    for (const Effect& effect : kind.effects) {
      text += fmt::format(", {}", effect_names[static_cast<size_t>(effect.kind)]);
      if (takes_amount(effect.kind))
        text += fmt::format(" {} {}", effect.amount, tiles.resources()[effect.resource].name);
    }
    text += "\n";
  }
  return text;
}

}  // namespace

void ProofAgreement::add(const Room& room, const Proof& proof, const std::string& objection) {
  ++rooms;
  proved += proof.verdict == Verdict::proved ? 1 : 0;
  unproved += proof.verdict == Verdict::unproved ? 1 : 0;
  std::set<std::string> codes;
  for (const Fault& fault : proof.faults) codes.insert(fault.code);
  for (const std::string& code : codes) ++faults[code];
  if (objection.empty() || ++disagreements > 1) return;
  first_disagreement = fmt::format("room {}: {}\n{}\n{}", rooms - 1, objection,
                                   join(room.rows(), "\n"), rules_in_words(room));
}

std::string ProofAgreement::summary() const {
  std::string text =
      fmt::format("{} rooms, {} disagreements, {} proved, {} unproved ({} of them sound)", rooms,
                  disagreements, proved, unproved, unproved_though_sound);
  for (const auto& [code, count] : faults) text += fmt::format(", {} {}", count, code);
  return too_large == 0 ? text : fmt::format("{}; {} more were too large", text, too_large);
}

}  // namespace roomsmith::test
