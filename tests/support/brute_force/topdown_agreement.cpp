#include "tests/support/brute_force/topdown_agreement.h"

#include <algorithm>

#include "core/error.h"
#include "core/text/parsing.h"
#include "tests/support/brute_force/brute_force.h"

namespace roomsmith::test {
namespace {

constexpr int64_t usual_budget = 10'000'000;

int count_of(const Proof& proof, const char* code) {
  return static_cast<int>(std::ranges::count(proof.faults, code, &Fault::code));
}

// Maps the start of each reported soft-lock to its number of moves, or to -1 if those moves do not
// strand the player.
std::map<int, int> stranding_moves_in(const Proof& proof, const Room& room, BruteForce& brute) {
  std::map<int, int> counts;
  for (const Fault& fault : proof.faults) {
    if (fault.code != "soft-lock") continue;
    const int start = room.size().index(fault.trail.at(0));
    std::vector<Side> moves;
    for (const std::string_view move : fault.moves)
      moves.push_back(from_name<Side>(side_names, move));
    counts[start] = brute.strands(start, moves) ? static_cast<int>(fault.moves.size()) : -1;
  }
  return counts;
}

// Returns what the proof and the brute force disagree on, or an empty string. `proof` must waive
// `door-cut-off`, which would hide a `no-way-out`.
std::string topdown_disagreement(const Proof& proof, const Room& room) {
  BruteForce brute(room);
  const Proof whole = prove(room, {usual_budget});
  if ((count_of(whole, "door-cut-off") > 0) != brute.has_cut_off_door()) return "door-cut-off";
  std::set<int> unreachable;
  for (const Fault& fault : whole.faults) {
    const int place = room.size().index(fault.cell);
    if (fault.code == "item-unreachable") unreachable.insert(place);
    if (fault.code == "floor-sealed" && brute.was_stood_on(place)) return "floor-sealed";
  }
  if (unreachable != brute.unreachable_items()) return "item-unreachable";
  if (count_of(proof, "no-way-out") !=
      std::ranges::count(brute.starts(), false, &BruteForce::Start::finishes))
    return "no-way-out";
  std::map<int, int> fewest;
  for (const BruteForce::Start& start : brute.starts()) {
    if (start.moves_to_strand >= 0) fewest[start.at] = start.moves_to_strand;
  }
  if (stranding_moves_in(proof, room, brute) != fewest) return "soft-lock";
  // The quick search, used when only the verdict is wanted, need not find the fewest moves.
  const Proof quick = prove(
      room,
      {usual_budget, {"door-cut-off", "door-blocked", "danger-at-door", "floor-sealed"}, false});
  const std::map<int, int> any = stranding_moves_in(quick, room, brute);
  const auto fails = [](const std::pair<int, int>& moves) { return moves.second < 0; };
  return any.size() != fewest.size() || std::ranges::any_of(any, fails) ? "quick soft-lock" : "";
}

}  // namespace

ProofAgreement compare_topdown_proofs(Room (*make_room)(Random&), int count) {
  ProofAgreement agreement;
  for (int i = 0; i < count; ++i) {
    Random random(derive(3, i));
    const Room room = make_room(random);
    const Proof proof = prove(room, {usual_budget, {"door-cut-off"}});
    const std::string objection =
        proof.verdict == Verdict::unproved ? "" : topdown_disagreement(proof, room);
    agreement.add(room, prove(room, {usual_budget}), objection);
  }
  return agreement;
}

}  // namespace roomsmith::test
