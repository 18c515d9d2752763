#include "app/in_memory/stepped_episodes.h"
#include "capi/handles.h"

using namespace roomsmith;
using namespace roomsmith::capi;

struct roomsmith_environment : app::SteppedEpisodes {
  using SteppedEpisodes::SteppedEpisodes;

  app::EpisodeView last_view;
  roomsmith_view view_for_c{};
};

static_assert(static_cast<int>(app::EpisodeOutcome::finished) == ROOMSMITH_FINISHED &&
              static_cast<int>(app::EpisodeOutcome::died) == ROOMSMITH_DIED &&
              static_cast<int>(app::EpisodeOutcome::timed_out) == ROOMSMITH_TIMED_OUT);

roomsmith_status roomsmith_environment_new(const roomsmith_game* game,
                                           const roomsmith_room* const* rooms, size_t room_count,
                                           size_t lanes, roomsmith_environment** environment,
                                           roomsmith_error** error) {
  return catch_as_status(environment, error, [&] {
    const roomsmith_game& loaded = required(game, "game");
    return new roomsmith_environment(loaded, rooms_at(rooms, room_count, "rooms", loaded), lanes);
  });
}

roomsmith_status roomsmith_reset(roomsmith_environment* environment, size_t lane, size_t room,
                                 size_t persona, uint64_t seed, roomsmith_error** error) {
  return catch_as_status(
      error, [&] { required(environment, "environment").reset(lane, room, persona, seed); });
}

roomsmith_status roomsmith_step(roomsmith_environment* environment, const int* actions,
                                float* rewards, int* outcomes, roomsmith_error** error) {
  return catch_as_status(error, [&] {
    required(environment, "environment")
        .step(&required(actions, "actions"), &required(rewards, "rewards"),
              &required(outcomes, "outcomes"));
  });
}

roomsmith_status roomsmith_observe(roomsmith_environment* environment, float* observations,
                                   roomsmith_error** error) {
  return catch_as_status(error, [&] {
    required(environment, "environment").observe(&required(observations, "observations"));
  });
}

roomsmith_status roomsmith_environment_view(roomsmith_environment* environment, size_t lane,
                                            const roomsmith_view** view, roomsmith_error** error) {
  return catch_as_status(view, error, [&] {
    roomsmith_environment& own = required(environment, "environment");
    const app::EpisodeView& now = own.last_view = own.view(lane);
    own.view_for_c = {
        now.size.width, now.size.height,        now.tile_ids.data(),     now.player.x,
        now.player.y,   now.picture_size.width, now.picture_size.height, now.picture.data()};
    return &own.view_for_c;
  });
}

void roomsmith_environment_free(roomsmith_environment* environment) { delete environment; }
