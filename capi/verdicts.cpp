#include <algorithm>

#include "capi/handles.h"

using namespace roomsmith;
using namespace roomsmith::capi;

struct roomsmith_proof {
  Proof proof;
  std::vector<roomsmith_fault> faults;
};

struct roomsmith_score : app::NamedRoomMeasures {};

namespace {

roomsmith_proof* new_proof(const roomsmith_game* game, const roomsmith_room* room,
                           bool finds_solutions) {
  const roomsmith_game& loaded = required(game, "game");
  auto result = std::make_unique<roomsmith_proof>();
  result->proof = loaded.check(required(room, "room").room, finds_solutions);
  for (const Fault& fault : result->proof.faults) {
    result->faults.push_back({fault.code.c_str(), fault.message.c_str(), fault.cell.x, fault.cell.y,
                              fault.inputs.empty() ? nullptr : fault.inputs.c_str()});
  }
  return result.release();
}

}  // namespace

roomsmith_status roomsmith_check(const roomsmith_game* game, const roomsmith_room* room,
                                 roomsmith_proof** proof, roomsmith_error** error) {
  return catch_as_status(proof, error, [&] { return new_proof(game, room, false); });
}

roomsmith_status roomsmith_solve(const roomsmith_game* game, const roomsmith_room* room,
                                 roomsmith_proof** proof, roomsmith_error** error) {
  return catch_as_status(proof, error, [&] { return new_proof(game, room, true); });
}

static_assert(static_cast<int>(roomsmith::Verdict::proved) == ROOMSMITH_PROVED &&
              static_cast<int>(roomsmith::Verdict::faulty) == ROOMSMITH_FAULTY &&
              static_cast<int>(roomsmith::Verdict::unproved) == ROOMSMITH_UNPROVED);

roomsmith_verdict roomsmith_proof_verdict(const roomsmith_proof* proof) {
  return proof != nullptr ? static_cast<roomsmith_verdict>(proof->proof.verdict)
                          : ROOMSMITH_UNPROVED;
}

size_t roomsmith_proof_fault_count(const roomsmith_proof* proof) {
  return proof != nullptr ? proof->faults.size() : 0;
}

const roomsmith_fault* roomsmith_proof_fault(const roomsmith_proof* proof, size_t index) {
  return proof != nullptr ? element(proof->faults, index) : nullptr;
}

size_t roomsmith_proof_solution_count(const roomsmith_proof* proof) {
  return proof != nullptr ? proof->proof.solutions.size() : 0;
}

const char* roomsmith_proof_solution(const roomsmith_proof* proof, size_t index) {
  if (index >= roomsmith_proof_solution_count(proof)) return nullptr;
  const std::optional<std::string>& solution = proof->proof.solutions[index];
  return solution ? solution->c_str() : nullptr;
}

int64_t roomsmith_proof_expansions(const roomsmith_proof* proof) {
  return proof != nullptr ? proof->proof.expansions.value_or(0) : 0;
}

void roomsmith_proof_free(roomsmith_proof* proof) { delete proof; }

roomsmith_status roomsmith_playtest(const roomsmith_game* game, const roomsmith_room* room,
                                    uint64_t seed, roomsmith_score** score,
                                    roomsmith_error** error) {
  return catch_as_status(score, error, [&] {
    const Room& played = required(room, "room").room;
    return new roomsmith_score{required(game, "game").playtest(played, seed)};
  });
}

double roomsmith_score_engagement(const roomsmith_score* score) {
  return score != nullptr ? score->engagement : 0;
}

roomsmith_status roomsmith_score_measure(const roomsmith_score* score, const char* name,
                                         double* value, roomsmith_error** error) {
  return catch_as_status(value, error, [&] {
    const std::vector<std::string>& names = required(score, "score").names;
    const auto found = std::ranges::find(names, &required(name, "name"));
    if (found == names.end())
      throw InputError("there is no measure \"{}\"; {}", name, suggest(name, names));
    return score->values[found - names.begin()];
  });
}

void roomsmith_score_free(roomsmith_score* score) { delete score; }
