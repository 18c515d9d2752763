#include <tbb/task_arena.h>

#include "app/curation/suggestions.h"
#include "app/curation/variations.h"
#include "app/play/given_moves.h"
#include "app/studio/requests/requests.h"
#include "core/stopwatch.h"
#include "generator/variation/adoption.h"
#include "generator/variation/smallest_repair.h"
#include "input/rooms/room_json.h"
#include "input/rooms/room_origin.h"
#include "output/pages/replay_json.h"
#include "output/pages/score_json.h"

namespace roomsmith::app {
namespace {

ProofSettings proof_settings_for(const Room& room, const JsonNode& request,
                                 const StudioGame& game) {
  return game.config().of_kind(room.kind_name).check.for_room(room, request["file"].text_or(""));
}

std::vector<int> indexes_of(const std::vector<Cell>& cells, Size size) {
  std::vector<int> indexes;
  for (const Cell cell : cells) {
    if (size.contains(cell)) indexes.push_back(size.index(cell));
  }
  return indexes;
}

// Plays the proof's way out, so that the page can draw it and show it turn by turn.
JsonDocument solution_document(const Room& room, const Proof& proof, const StudioGame& game) {
  std::string letters;
  for (const ProofReplay& way : proof.replays) {
    if (!way.item && letters.empty()) letters = way.inputs;
  }
  for (const std::optional<std::string>& solution : proof.solutions) {
    if (solution && letters.empty()) letters = *solution;
  }
  if (letters.empty()) return {};
  const std::unique_ptr<BatchEnvironment> environment =
      make_environment(game.players.of(game.players.config_for(room)).player.environment, 1);
  const std::unique_ptr<PreparedRoom> prepared = environment->prepared(room);
  if (prepared->shortest.empty()) return {};
  EpisodeSnapshots episode;
  const auto take_snapshot = [&] { episode.turns.push_back(environment->snapshot(0)); };
  const Persona persona;
  episode.ending = replay(recording_of_moves(room, letters, *environment, *prepared), *environment,
                          *prepared, persona, take_snapshot)
                       .status;
  take_snapshot();
  return play_document(room, {0, {}, {std::move(episode)}});
}

JsonDocument prove_drawing(StudioParts& studio, const JsonNode& request) {
  const std::shared_ptr<const StudioGame> game = studio.config.game();
  const Room room = game->playable(game->read_room(request["room"]));
  ProofSettings settings = proof_settings_for(room, request, *game);
  settings.find_solutions = true;
  const Proof proof = prove(room, settings);
  JsonDocument faults = JsonDocument::array();
  for (const Fault& fault : proof.faults) {
    faults.push_back({{"code", fault.code},
                      {"message", fault.message},
                      {"x", fault.cell.x},
                      {"y", fault.cell.y},
                      {"trail", JsonDocument(indexes_of(fault.trail, room.size()))}});
  }
  return {{"verdict", name_of(proof.verdict)},
          {"faults", faults},
          {"doubt", proof.why_too_large.empty() ? proof.unproved_reason : proof.why_too_large},
          {"solution", solution_document(room, proof, *game)}};
}

JsonDocument score_drawing(StudioParts& studio, const JsonNode& request) {
  studio.run.give_way();
  const std::shared_ptr<const StudioGame> game = studio.config.game();
  const Room room = game->playable(game->read_room(request["room"]));
  const Config& own = game->players.config_for(room);
  PlaytestSettings players = game->players.of(own);
  players.keeps_episodes = true;
  // It does not wait for a worker, since suggestions may be keeping them all busy.
  return tbb::task_arena(1).execute([&] {
    const PlaytestResult result = playtest({&room, 1}, players, game->config().seed)[0];
    JsonDocument document = score_document(result, players.engagement);
    document.update(play_document(room, replays_of(room, *result.kept)));
    document["scoring"] = scoring_document(players, own.variables);
    return document;
  });
}

RoomVariator variator_of(const Room& room, const JsonNode& request, VariationDistance distance,
                         const StudioGame& game) {
  Mask locked(room.size());
  for (const JsonNode& cell : request["locked"].elements()) {
    if (cell.integer() >= 0 && cell.integer() < room.size().area())
      locked.at_index(cell.integer()) = 1;
  }
  return variator_for({room, stored_origin(stored_notes(request["room"]))}, "", std::move(locked),
                      distance, game.generators);
}

JsonDocument change_document(const Room& before, const Room& after) {
  JsonDocument document = picture_document(after);
  document["changed"] = indexes_of(changed_cells(before, after), after.size());
  return document;
}

JsonDocument suggest_rooms(StudioParts& studio, const JsonNode& request) {
  const std::shared_ptr<const StudioGame> game = studio.config.game();
  const Room room = game->playable(game->read_room(request["room"]));
  const auto distance =
      static_cast<VariationDistance>(choice_in(request["distance"], variation_distance_names));
  const SuggestionRequest wanted{
      static_cast<SuggestionAim>(choice_in(request["aim"], suggestion_aim_names)),
      read_seed(request["seed"]), game->config().seed};
  JsonDocument suggestions = JsonDocument::array();
  for (const Suggestion& one : suggest_variations(room, variator_of(room, request, distance, *game),
                                                  game->players, wanted)) {
    JsonDocument document = change_document(room, one.variation.room);
    document.update(
        {{"engagement", rounded(one.engagement)}, {"difficulty", rounded(one.difficulty)}});
    suggestions.push_back(std::move(document));
  }
  return {{"suggestions", suggestions}};
}

JsonDocument repair_drawing(StudioParts& studio, const JsonNode& request) {
  constexpr double most_seconds = 3;
  const std::shared_ptr<const StudioGame> game = studio.config.game();
  const Room room = game->playable(game->read_room(request["room"]));
  const RoomVariator variator = variator_of(room, request, VariationDistance::near, *game);
  const RoomVariator remaker = variator_of(room, request, VariationDistance::far, *game);
  const auto proved_variation = [&](int number) {
    const std::optional<RoomAndOrigin> made = (number < 4 ? variator : remaker).attempt(0, number);
    return made ? std::optional(made->room) : std::nullopt;
  };
  const Stopwatch stopwatch;
  const std::optional<Room> repaired =
      smallest_repair(room, proof_settings_for(room, request, *game),
                      {proved_variation, [&] { return stopwatch.seconds() > most_seconds; }});
  return {{"repair", repaired ? change_document(room, *repaired) : JsonDocument()}};
}

}  // namespace

PageRequests review_requests() {
  return {{"prove", prove_drawing},
          {"score", score_drawing},
          {"suggest", suggest_rooms},
          {"repair", repair_drawing}};
}

}  // namespace roomsmith::app
