#include "output/agents/recording_json.h"

#include <cmath>

#include "agent/game_agent_factories.h"
#include "output/json.h"
#include "output/rooms/room_json.h"

namespace roomsmith {

std::string letters_of(const Recording& recording) {
  const GameAgentFactories& game = recording.room.tiles->game().play;
  std::string letters;
  for (const Action action : recording.actions) {
    for (size_t head = 0, first = 0; head < game.action_heads.size();
         first += game.action_heads[head++]) {
      letters += game.action_letters[first + action[head]];
    }
  }
  return letters;
}

std::string recording_json(const Recording& recording) {
  const EpisodeEndState& ending = recording.ending;
  JsonDocument document = document_of(recording_format);
  document["player"] = recording.player;
  document["entrance"] = recording.entrance;
  document["seed"] = std::to_string(recording.seed);
  document["actions"] = letters_of(recording);
  document["ending"] = {{"status", status_names[static_cast<size_t>(ending.status)]},
                        {"x", ending.cell.x},
                        {"y", ending.cell.y},
                        {"items", ending.items},
                        {"kills", ending.kills},
                        {"damage", ending.damage}};
  document["room"] = JsonDocument::parse(room_json_line(recording.room));
  return pretty_json(document);
}

std::string persona_json(const Persona& persona) {
  const auto brief = [](double weight) { return rounded(std::round(weight * 100) / 100); };
  JsonDocument config = document_of(config_format);
  config["personas"][persona.name] = {{"pickup", brief(persona.pickup)},
                                      {"exploration", brief(persona.exploration)},
                                      {"fight", brief(persona.fight)},
                                      {"caution", brief(persona.caution)},
                                      {"skill", brief(persona.skill)}};
  return pretty_json(config);
}

}  // namespace roomsmith
