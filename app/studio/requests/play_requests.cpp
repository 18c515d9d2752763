#include "app/play/play_session.h"
#include "app/play/recordings.h"
#include "app/studio/requests/requests.h"
#include "core/paths.h"
#include "input/agents/recording_reader.h"
#include "output/agents/recording_json.h"
#include "output/pages/replay_json.h"

namespace roomsmith::app {
namespace {

// In the order of KeyboardKey.
constexpr std::array<std::string_view, 21> keyboard_key_names{
    "none",  "up",    "right",  "down",      "left",     "space",    "dot",
    "pad_1", "pad_2", "pad_3",  "pad_4",     "pad_5",    "pad_6",    "pad_7",
    "pad_8", "pad_9", "aim_up", "aim_right", "aim_down", "aim_left", "dash"};
static_assert(keyboard_key_names.size() == static_cast<size_t>(KeyboardKey::dash) + 1);

// The page sends all the turns so far, and so the studio need not remember a game.
JsonDocument play_turn(StudioParts& studio, const JsonNode& request) {
  const std::shared_ptr<const StudioGame> game = studio.config.game();
  const Room room = game->playable(game->read_room(request["room"]));
  Job job;
  PlaySession session(
      game->project,
      {.paths = {}, .room = room, .entrance = std::max(0, request["entrance"].integer_or(0))}, job);
  session.begin(0);
  session.take_turns(read_actions(request["actions"].text(), room.tiles->game(), "actions",
                                  "start the game again"));
  std::vector<KeyboardKey> keys;
  for (const JsonNode& key : request["keys"].elements())
    keys.push_back(static_cast<KeyboardKey>(choice_in(key, keyboard_key_names)));
  const bool has_moved = request["keys"].present() && !session.has_ended() && session.hold(keys);

  const PlayView view = session.view();
  JsonDocument document =
      play_document(room, {0, {}, {{{view.now}, session.recording().ending.status}}});
  JsonDocument vital = JsonDocument::array();
  for (const Resource& resource : room.tiles->resources()) {
    if (resource.vital) vital.push_back(resource.name);
  }
  document.update({{"vital", vital},
                   {"entrances", session.entrance_count()},
                   {"actions", letters_of(session.recording())},
                   {"turn", view.turn},
                   {"hints", view.hints},
                   {"help", session.held_key_help()},
                   {"ending", session.has_ended() ? session.describe_ending() : ""},
                   {"recording", ""}});
  if (has_moved && session.has_ended()) {
    studio.config.remember_game();
    const std::scoped_lock lock(studio.writing);
    document["recording"] =
        save_recording(session.recording(), {path_text(studio.folder.path_of("recordings"))}, job);
  }
  return document;
}

}  // namespace

PageRequests play_requests() { return {{"play", play_turn}}; }

}  // namespace roomsmith::app
