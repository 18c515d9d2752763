#include "output/recording_json.h"

#include <cmath>

#include "output/json.h"
#include "output/room_json.h"

namespace roomsmith {

std::string recording_json(const Recording& recording, const std::string& game) {
  const Interface interface = interface_of(game);
  std::string letters;
  for (const Action action : recording.actions) {
    for (size_t head = 0, first = 0; head < interface.action_heads.size();
         first += interface.action_heads[head++]) {
      letters += interface.action_letters[first + action[head]];
    }
  }
  const Ending& ending = recording.ending;
  Document document = document_of(recording_format);
  document["player"] = recording.player;
  document["entrance"] = recording.entrance;
  document["seed"] = std::to_string(recording.seed);
  document["actions"] = letters;
  document["ending"] = {{"status", status_names[static_cast<size_t>(ending.status)]},
                        {"x", ending.cell.x},
                        {"y", ending.cell.y},
                        {"items", ending.items},
                        {"kills", ending.kills},
                        {"damage", ending.damage}};
  document["room"] = Document::parse(room_json_line(recording.room, {game}));
  return laid_out(document);
}

std::string persona_json(const Persona& persona) {
  const auto brief = [](double weight) { return rounded(std::round(weight * 100) / 100); };
  Document config = document_of(config_format);
  config["personas"][persona.name] = {{"pickup", brief(persona.pickup)},
                                      {"exploration", brief(persona.exploration)},
                                      {"fight", brief(persona.fight)},
                                      {"caution", brief(persona.caution)},
                                      {"skill", brief(persona.skill)}};
  return laid_out(config);
}

}  // namespace roomsmith
