#include "capi/handles.h"

using namespace roomsmith;

void roomsmith_game_set_threads(roomsmith_game* game, int threads) {
  constexpr int most_threads = 1024;
  if (game != nullptr) game->hooks.threads = std::clamp(threads, 0, most_threads);
}

void roomsmith_game_set_judge(roomsmith_game* game, roomsmith_judge judge, void* context) {
  if (game == nullptr) return;
  game->hooks.judge = nullptr;
  if (judge == nullptr) return;
  game->hooks.judge = [=](const std::string& room) {
    const std::lock_guard lock(game->in_callback);
    game->hooks.stop_if_cancelled();
    const char* answer = judge(context, room.c_str());
    if (answer == nullptr) throw app::JobCancelled();
    return std::string(answer);
  };
}

void roomsmith_game_set_policy(roomsmith_game* game, roomsmith_policy policy, void* context) {
  if (game == nullptr) return;
  game->hooks.policy = nullptr;
  if (policy == nullptr) return;
  game->hooks.policy = [=](std::span<const float> inputs, std::span<int> actions) {
    const std::lock_guard lock(game->in_callback);
    game->hooks.stop_if_cancelled();
    const size_t count = inputs.size() / game->facts->shape.inputs;
    if (policy(context, inputs.data(), count, actions.data()) != 0) throw app::JobCancelled();
  };
}

void roomsmith_game_set_listeners(roomsmith_game* game, roomsmith_note_listener on_note,
                                  roomsmith_progress_listener on_progress, void* context) {
  if (game == nullptr) return;
  game->hooks.listener.on_note = [=](const std::string& note) {
    const std::lock_guard lock(game->in_callback);
    if (on_note != nullptr) on_note(context, note.c_str());
  };
  game->hooks.listener.on_progress = [=](app::JobProgress progress) {
    const std::lock_guard lock(game->in_callback);
    if (on_progress != nullptr) on_progress(context, progress.done, progress.total);
  };
}

void roomsmith_game_cancel(roomsmith_game* game) {
  if (game != nullptr) game->is_cancelled = true;
}
