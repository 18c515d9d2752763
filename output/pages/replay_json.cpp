#include "output/pages/replay_json.h"

#include <algorithm>

#include "agent/recording.h"
#include "core/progress.h"
#include "output/pages/page.h"
#include "output/pages/replay_sprites.h"
#include "output/pictures/scene_painter.h"

namespace roomsmith {
namespace {

// Each turn stores the player's position, and other values only when they have changed.
class ReplayFrames {
 public:
  ReplayFrames(const Room& room, ReplaySprites& sprites)
      : room_(room),
        sprites_(sprites),
        floor_(floor_color(room)),
        scene_(scene_of(room, signals_at_start(room))) {}

  void add(const GameSnapshot& now) {
    const Size size = room_.size();
    JsonDocument turn{{"at", size.index(now.player)}};
    if (now.subtile_offset != SubtileOffset{})
      turn["nudge"] = {now.subtile_offset.x, now.subtile_offset.y};
    JsonDocument enemies = JsonDocument::array();
    for (const EntitySnapshot& enemy : now.enemies) {
      const int sprite = sprites_.add_figure((*room_.tiles)[enemy.tile]);
      enemies.push_back({size.index(enemy.cell), sprite, enemy.winds_up ? 1 : 0});
      if (enemy.subtile_offset != SubtileOffset{})
        enemies.back().insert(enemies.back().end(),
                              {enemy.subtile_offset.x, enemy.subtile_offset.y});
    }
    JsonDocument shots = JsonDocument::array();
    for (const Cell shot : now.shots) shots.push_back(size.index(shot));
    const auto* const amounts = now.amounts.begin();
    note(turn, "enemies", enemies);
    note(turn, "shots", shots);
    for (const Cell cell : now.player_shot)
      turn["playerShot"].push_back({size.index(cell), sprites_.add_shot(cell - now.player)});
    note(turn, "pockets", std::vector(amounts, amounts + room_.tiles->resources().size()));
    repaint(turn, scene_of(room_, now));
    turns_.push_back(std::move(turn));
  }

  const JsonDocument& turns() const { return turns_; }

 private:
  void note(JsonDocument& turn, const char* key, const JsonDocument& value) {
    if (last_[key] != value) turn[key] = last_[key] = value;
  }

  // Lists a new picture for each cell that looks different in this scene than in the last one.
  void repaint(JsonDocument& turn, RoomScene scene) {
    const bool is_first = turns_.empty();
    if (!is_first && scene == scene_) return;
    ScenePainter before(room_, scene_, floor_);
    ScenePainter after(room_, scene, floor_);
    if (!is_first) before.leave_out_platforms();
    after.leave_out_platforms();
    const auto has_changed = [&](Cell cell) {
      return scene.contains(cell) && scene[cell] != scene_[cell];
    };
    Image old({tile_pixels, tile_pixels});
    Image fresh = old;
    for (const Cell cell : room_.cells()) {
      const bool may_differ =
          has_changed(cell) || (is_first && room_.role(cell) == TileRole::moving_platform) ||
          std::ranges::any_of(compass, [&](Cell step) { return has_changed(cell + step); });
      if (!may_differ) continue;
      before.paint(cell, old, old.cells());
      after.paint(cell, fresh, fresh.cells());
      if (fresh != old) turn["tiles"].push_back({room_.size().index(cell), sprites_.add(fresh)});
    }
    scene_ = std::move(scene);
  }

  const Room& room_;
  ReplaySprites& sprites_;
  Color floor_;
  RoomScene scene_;
  JsonDocument last_;
  JsonDocument turns_ = JsonDocument::array();
};

}  // namespace

JsonDocument play_document(const Room& room, const ReplaysAndHeatMap& played) {
  JsonDocument play{{"heat", played.visits.values()},
                    {"failures", played.failures.values()},
                    {"replays", JsonDocument::array()},
                    {"resources", JsonDocument::array()}};
  if (const int steps = room.tiles->game().steps_a_second; steps > 0) play["stepsASecond"] = steps;
  for (const Resource& resource : room.tiles->resources())
    play["resources"].push_back(resource.name);

  int64_t turns = 0;
  for (const EpisodeSnapshots& replay : played.replays) turns += std::ssize(replay.turns);
  ProgressStage stage("drawing turns", turns);
  ReplaySprites sprites;
  for (const EpisodeSnapshots& replay : played.replays) {
    ReplayFrames frames(room, sprites);
    for (const GameSnapshot& turn : replay.turns) {
      frames.add(turn);
      stage.advance();
    }
    const std::string_view ending =
        replay.is_cut ? "cut" : status_names[static_cast<size_t>(replay.ending)];
    play["replays"].push_back({{"ending", ending}, {"turns", frames.turns()}});
  }
  play["sprites"] = image_url(sprites.sheet(), see_through);
  play["episodes"] = played.episodes;
  return play;
}

}  // namespace roomsmith
