#include "app/studio/requests/requests.h"
#include "app/studio/score_fit.h"

namespace roomsmith::app {
namespace {

// Takes in every change to the folder. Throws if the config is broken, since work that is begun now
// would go by the last good one.
std::shared_ptr<const StudioGame> current_game(StudioParts& studio) {
  while (refresh_studio(studio, 1) > 0) continue;
  const StudioConfig::State state = studio.config.state();
  if (!state.problem.empty()) throw InputError("{}", state.problem);
  const std::scoped_lock lock(studio.writing);
  studio.marks.refresh();
  studio.marks.follow_rooms(*state.game);
  return state.game;
}

JsonDocument start_run(StudioParts& studio, const JsonNode& request) {
  const std::shared_ptr<const StudioGame> game = current_game(studio);
  studio.config.remember_game();
  const std::scoped_lock lock(studio.writing);
  studio.run.start(*game, studio.marks, request["kind"].text_or(""));
  return {};
}

JsonDocument resume_run(StudioParts& studio, const JsonNode& /*request*/) {
  const std::scoped_lock lock(studio.writing);
  studio.run.resume();
  return {};
}

JsonDocument stop_run(StudioParts& studio, const JsonNode& /*request*/) {
  studio.run.stop();
  return {};
}

JsonDocument fit_score(StudioParts& studio, const JsonNode& /*request*/) {
  const std::shared_ptr<const StudioGame> game = current_game(studio);
  const std::scoped_lock one_fit_at_a_time(studio.fitting);
  const auto rooms_marked = [&](RoomMark mark) {
    const std::scoped_lock lock(studio.writing);
    std::vector<Room> rooms;
    for (const std::string& line : studio.marks.lines_of(mark, *game))
      rooms.push_back(game->playable(game->read_room(JsonNode::parse(line, "a marked room"))));
    return rooms;
  };
  return {{"summary",
           fit_score_to_marks(rooms_marked(RoomMark::liked), rooms_marked(RoomMark::rejected),
                              studio.folder, studio.config)}};
}

JsonDocument forget_fit(StudioParts& studio, const JsonNode& /*request*/) {
  use_fitted_score(studio.config, false);
  return {};
}

}  // namespace

PageRequests run_requests() {
  return {{"run", start_run},
          {"resume", resume_run},
          {"stop", stop_run},
          {"fit", fit_score},
          {"unfit", forget_fit}};
}

}  // namespace roomsmith::app
