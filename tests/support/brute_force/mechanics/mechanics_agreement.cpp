#include "tests/support/brute_force/mechanics/mechanics_agreement.h"

#include <algorithm>

#include "core/error.h"
#include "tests/support/brute_force/mechanics/plain_rules.h"
#include "tests/support/brute_force/mechanics/room_faults.h"
#include "tests/support/brute_force/mechanics/twin_play.h"

namespace roomsmith::test {
namespace {

using topdown::ResetRule;

constexpr int64_t mechanics_budget = 50'000'000;

Room room_under(const Room& room, ResetRule reset, bool keeps_drains) {
  auto gameplay = std::make_shared<topdown::Gameplay>(topdown::gameplay_of(*room.tiles));
  gameplay->reset = reset;
  std::vector<Resource> resources = room.tiles->resources();
  for (Resource& resource : resources) resource.drain = keeps_drains ? resource.drain : 0;
  return {std::make_shared<TileSet>(room.tiles->game(), room.tiles->kinds(), resources, gameplay),
          room.grid};
}

std::vector<Fault> faults_with_code(const Proof& proof, std::string_view code) {
  std::vector<Fault> faults = proof.faults;
  std::erase_if(faults, [&](const Fault& fault) { return fault.code != code; });
  return faults;
}

// Holds one room to the brute force under one reset rule. Each method returns its objection, or an
// empty string.
class MechanicsReferee {
 public:
  MechanicsReferee(const Room& room, ResetRule reset, const RoomFaults& search,
                   MechanicsAgreement& tally)
      : room_(room_under(room, reset, true)),
        reset_(reset),
        search_(search),
        tally_(tally),
        proof_(prove(room_, {.budget = mechanics_budget, .find_solutions = true})) {}

  const Proof& proof() const { return proof_; }

  std::string objection(Seed seed) {
    std::string text = check_walks(seed);
    if (proof_.budget_exhausted && text.empty()) return "the budget ran out";
    if (text.empty()) text = check_layout();
    if (text.empty()) text = check_faults();
    if (text.empty()) text = check_solutions(proof_, true);
    if (text.empty()) text = check_soft_locks(proof_, true);
    if (text.empty()) text = check_quick_verdict();
    return text.empty() ? check_hurried_proof(seed) : text;
  }

 private:
  Places places_of(std::string_view code) const {
    Places places = 0;
    for (const Fault& fault : faults_with_code(proof_, code))
      places |= place_bit(room_.size().index(fault.cell));
    return places;
  }

  void count_happenings(const TwinPlay& play) {
    for (size_t i = 0; i < happening_names.size(); ++i)
      tally_.happenings[happening_names[i]] += play.happenings[i] ? 1 : 0;
  }

  std::string check_walks(Seed seed) {
    if (starts_in_real_game(room_) != std::ssize(search_.starts)) return "the number of starts";
    const std::string allowed = letters_allowed_in(PlainRoom(room_));
    Random random(seed);
    for (int start = 0; start < std::ssize(search_.starts); ++start) {
      std::string letters;
      while (letters.size() < 80) {
        const std::string_view choices = random.one_in(12) ? "nesw.9317NESWrrr" : allowed.c_str();
        letters += choices[random.below_wide(choices.size())];
      }
      ++tally_.walks;
      const TwinPlay play = play_in_both(room_, start, letters);
      if (!play.difference.empty()) return play.difference;
    }
    return "";
  }

  std::string check_layout() const {
    const PlainLayout& layout = search_.layout;
    if ((places_of("no-door") != 0) != layout.lacks_door) return "no-door";
    if (places_of("door-blocked") != layout.blocked_doors) return "door-blocked";
    if (places_of("danger-at-door") != layout.dangers) return "danger-at-door";
    const auto is_reported = [&](Places area) { return (area & places_of("floor-sealed")) != 0; };
    if (faults_with_code(proof_, "floor-sealed").size() != layout.sealed_areas.size() ||
        !std::ranges::all_of(layout.sealed_areas, is_reported))
      return "floor-sealed";
    const bool is_faulty = layout.has_fault() || search_.has_fault_in_play(reset_);
    return proof_.verdict == (is_faulty ? Verdict::faulty : Verdict::proved) ? "" : "the verdict";
  }

  std::string check_faults() const {
    if ((places_of("door-cut-off") != 0) != search_.has_cut_off_door)
      return search_.has_cut_off_door ? "door-cut-off is missed" : "door-cut-off is false";
    if (places_of("item-unreachable") != search_.unreachable_items) return "item-unreachable";
    if (places_of("enemy-unreachable") != search_.unreachable_enemies) return "enemy-unreachable";
    if (search_.layout.lacks_door) return places_of("no-way-out") == 0 ? "" : "no-way-out";
    // A door-cut-off may hide a no-way-out.
    const Proof unhidden =
        search_.has_cut_off_door ? prove(room_, {mechanics_budget, {"door-cut-off"}}) : proof_;
    const auto is_shut_in = [](const StartSearch& start) {
      return !start.fewest_moves_to_finish();
    };
    if (std::ssize(faults_with_code(unhidden, "no-way-out")) !=
        std::ranges::count_if(search_.starts, is_shut_in))
      return "no-way-out";
    return "";
  }

  std::string check_solutions(const Proof& proof, bool must_be_shortest) {
    std::vector<std::optional<std::string>> solutions = proof.solutions;
    const bool may_lack_some =
        !must_be_shortest && (proof.budget_exhausted || !proof.solution_doubt.empty());
    if (solutions.empty()) solutions.resize(search_.starts.size());
    if (solutions.size() != search_.starts.size()) return "the number of solutions";
    for (int start = 0; start < std::ssize(solutions); ++start) {
      const std::optional<int> fewest = search_.starts[start].fewest_moves_to_finish();
      if (!solutions[start] && (!fewest || may_lack_some)) continue;
      if (!solutions[start]) return fmt::format("a solution is missed: start {}", start);
      const std::string& letters = *solutions[start];
      const TwinPlay play = play_in_both(room_, start, letters);
      ++tally_.solutions;
      count_happenings(play);
      if (!play.difference.empty()) return play.difference;
      if (play.end != MoveOutcome::End::finished || play.moves != letters.size())
        return fmt::format("a solution fails: start {}, \"{}\"", start, letters);
      if (must_be_shortest && fewest != std::ssize(letters))
        return fmt::format("a solution is not the shortest: start {}, \"{}\"", start, letters);
    }
    return "";
  }

  // The soft-locks must come in the order of their starts.
  std::string check_soft_locks(const Proof& proof, bool must_be_shortest) {
    const std::vector<Fault> faults = faults_with_code(proof, "soft-lock");
    auto fault = faults.begin();
    for (int start = 0; start < std::ssize(search_.starts); ++start) {
      const StartSearch& search = search_.starts[start];
      const std::optional<int> fewest = search.fewest_moves_to_strand(reset_);
      if (!fewest) continue;
      if (fault == faults.end() || room_.size().index(fault->trail.at(0)) != search.place()) {
        if (proof.budget_exhausted) continue;
        return fmt::format("a soft-lock is missed: start {}, {} moves", start, *fewest);
      }
      const std::string& letters = (fault++)->inputs;
      if (!search.strands(letters, reset_))
        return fmt::format("a stranding fails: start {}, \"{}\"", start, letters);
      if (must_be_shortest && fewest != std::ssize(letters))
        return fmt::format("a stranding is not the shortest: start {}, \"{}\"", start, letters);
      const TwinPlay play = play_in_both(room_under(room_, reset_, false), start, letters);
      ++tally_.strandings;
      count_happenings(play);
      if (!play.difference.empty()) return play.difference;
    }
    return fault == faults.end() ? "" : "a soft-lock is false: " + fault->message;
  }

  // The layout's faults are waived, as they would often decide the verdict before any search.
  std::string check_quick_verdict() const {
    const Proof quick =
        prove(room_, {.budget = mechanics_budget,
                      .allowed = {"no-door", "door-blocked", "danger-at-door", "floor-sealed"},
                      .find_moves = false});
    const Verdict expected = search_.has_fault_in_play(reset_) ? Verdict::faulty : Verdict::proved;
    return quick.verdict == expected ? "" : "the verdict without moves";
  }

  // A proof on a small budget may leave things out, but all that it says must be true.
  std::string check_hurried_proof(Seed seed) {
    const int64_t budget = int64_t{128} << seed % 8;
    const Proof hurried =
        prove(room_, {.budget = budget, .find_solutions = true, .shortens_solutions = false});
    tally_.hurried.add(room_, hurried, "");
    std::string text = check_solutions(hurried, false);
    if (text.empty()) text = check_soft_locks(hurried, false);
    if (hurried.verdict != Verdict::unproved && hurried.verdict != proof_.verdict)
      text = "the verdict";
    for (const Fault& fault : hurried.faults) {
      if (!is_true(fault)) text = "a fault is false: " + fault.message;
    }
    return text.empty() ? "" : fmt::format("{}, on a budget of {}", text, budget);
  }

  // A search that is cut short may blame another door, and a cut-off door may hide a `no-way-out`.
  bool is_true(const Fault& fault) const {
    if (fault.code == "door-cut-off") return search_.has_cut_off_door;
    if (fault.code == "no-way-out") return !search_.has_way_out_from_every_start();
    return fault.code == "soft-lock" ||
           has_place(places_of(fault.code), room_.size().index(fault.cell));
  }

  Room room_;
  ResetRule reset_;
  const RoomFaults& search_;
  MechanicsAgreement& tally_;
  Proof proof_;
};

}  // namespace

void MechanicsAgreement::add(const WrittenGame& game, Seed seed) {
  const Room room = game.room();
  const PlainRoom plain(room);
  std::optional<RoomFaults> search;
  try {
    search.emplace(plain);
  } catch (const PositionGraph::TooLarge&) {
    for (ProofAgreement& agreement : by_reset_rule) ++agreement.too_large;
    return;
  }
  for (size_t rule = 0; rule < by_reset_rule.size(); ++rule) {
    MechanicsReferee referee(room, static_cast<ResetRule>(rule), *search, *this);
    const std::string objection = referee.objection(derive(seed, rule));
    by_reset_rule[rule].add(room, referee.proof(),
                            objection.empty() ? "" : objection + "\n" + game.config);
  }
}

std::string MechanicsAgreement::summary() const {
  std::string text;
  for (size_t rule = 0; rule < by_reset_rule.size(); ++rule)
    text += fmt::format("{}: {}\n", topdown::reset_rule_names[rule], by_reset_rule[rule].summary());
  text += fmt::format("On small budgets: {}\n", hurried.summary());
  text += fmt::format("Replayed: {} solutions, {} strandings, {} random walks\n", solutions,
                      strandings, walks);
  text += "In solutions and strandings:";
  for (const auto& [name, count] : happenings) text += fmt::format(" {} {},", name, count);
  text.pop_back();
  return text;
}

MechanicsAgreement compare_proofs_with_mechanics(int rooms) {
  MechanicsAgreement agreement;
  for (int i = 0; agreement.by_reset_rule[0].rooms < rooms; ++i) {
    Random random(derive(15, i));
    const WrittenGame game = random_game_with_mechanics(random);
    agreement.add(game, random.next());
  }
  return agreement;
}

}  // namespace roomsmith::test
