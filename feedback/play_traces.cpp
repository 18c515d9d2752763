#include "feedback/play_traces.h"

#include <tbb/parallel_for.h>

#include "core/grid/grid_transform.h"

namespace roomsmith {
namespace {

// A mirror or a turn only swaps the letters of a solution, so this gives all its images one form.
std::string with_moves_renamed(std::string moves) {
  std::string seen;
  for (char& move : moves) {
    if (seen.find(move) == std::string::npos) seen += move;
    move = static_cast<char>('a' + seen.find(move));
  }
  return moves;
}

std::set<std::string> solutions_of(const Room& room, const PlaytestSettings& playtest) {
  ProofSettings settings = playtest.proof.value_or(ProofSettings{});
  settings.find_solutions = true;
  std::set<std::string> solutions;
  for (const std::optional<std::string>& solution : prove(room, settings).solutions) {
    if (solution) solutions.insert(with_moves_renamed(*solution));
  }
  return solutions;
}

// The share of the tiles walked in either room that are walked in only one.
double route_difference(const Mask& a, const Mask& b) {
  int either = 0;
  int one = 0;
  for (size_t i = 0; i < a.values().size(); ++i) {
    either += a.values()[i] | b.values()[i];
    one += a.values()[i] ^ b.values()[i];
  }
  return ratio(one, either);
}

}  // namespace

void trace_play(std::span<CandidateRoom> rooms, PlaytestSettings playtest,
                const PoolSettings& settings) {
  const auto is_puzzle = [](const CandidateRoom& room) {
    return room.origin.generator == "puzzle";
  };
  std::vector<CandidateRoom*> untraced;
  std::vector<Room> to_walk;
  for (CandidateRoom& room : rooms) {
    if (room.trace || (settings.min_route_difference == 0 && !is_puzzle(room))) continue;
    untraced.push_back(&room);
    if (settings.min_route_difference > 0) to_walk.push_back(room.room);
  }
  std::vector<PlayTrace> traces(untraced.size());
  tbb::parallel_for(size_t{0}, traces.size(), [&](size_t i) {
    if (is_puzzle(*untraced[i])) traces[i].solutions = solutions_of(untraced[i]->room, playtest);
  });
  // An explorer walks everywhere in every room, which would hide the differences.
  std::vector<Persona> purposeful = playtest.personas;
  std::erase_if(purposeful, [](const Persona& persona) { return persona.exploration > 0.5F; });
  if (!purposeful.empty()) playtest.personas = purposeful;
  playtest.episodes = 2 * static_cast<int>(playtest.personas.size());
  playtest.scores = false;
  roomsmith::playtest(
      to_walk, playtest, 0, [&](size_t i, const std::vector<EpisodeRecorder>& episodes) {
        const Grid<int> visits = visits_in(episodes, to_walk[i].size());
        const Mask walked = to_walk[i].where([&](Cell at) { return visits[at] > 0; });
        for (const GridTransform turn : all_grid_transforms)
          traces[i].walked.push_back(transformed(walked, turn));
      });
  for (size_t i = 0; i < traces.size(); ++i)
    untraced[i]->trace = std::make_shared<const PlayTrace>(std::move(traces[i]));
}

bool are_played_alike(const CandidateRoom& a, const CandidateRoom& b,
                      const PoolSettings& settings) {
  if (!a.trace || !b.trace) return false;
  const auto is_shared = [&](const std::string& one) { return b.trace->solutions.contains(one); };
  const auto is_walked_alike = [&](const Mask& image) {
    return image.size() == b.room.size() &&
           route_difference(image, b.trace->walked[0]) <= settings.min_route_difference;
  };
  return std::ranges::any_of(a.trace->solutions, is_shared) ||
         std::ranges::any_of(a.trace->walked, is_walked_alike);
}

}  // namespace roomsmith
