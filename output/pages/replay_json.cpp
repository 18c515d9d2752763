#include "output/pages/replay_json.h"

#include <algorithm>

#include "agent/recording.h"
#include "output/pages/page.h"
#include "output/pictures/room_picture.h"
#include "output/pictures/sprites.h"

namespace roomsmith {
namespace {

// The strip has the player's sprite, and then one for each kind of enemy in the order of `figures`.
Image sprite_strip(const Room& room, const std::vector<Tile>& figures) {
  Image strip({static_cast<int>(1 + figures.size()) * tile_pixels, tile_pixels}, see_through);
  draw_sprite(strip, pixels_of({0, 0}), "start", {110, 220, 130});
  for (int i = 0; i < std::ssize(figures); ++i) {
    const TileDefinition& kind = (*room.tiles)[figures[i]];
    const CellRect place = pixels_of({1 + i, 0});
    // An enemy may look like terrain, which has no sprite.
    if (!draw_sprite(strip, place,
                     kind.role == TileRole::moving_platform ? "platform" : kind.sprite, kind.color))
      fill(strip, place.inset(1), kind.color);
  }
  return strip;
}

// Draws the vacated cells as they look when empty. The others are black, which compresses well.
Image backdrop(const Room& room, const Mask& vacated) {
  Image picture = draw_room(room, vacated);
  for (const Cell cell : room.cells()) {
    if (vacated[cell] == 0) fill(picture, pixels_of(cell), black);
  }
  return picture;
}

// These tiles move, so a replay draws them at their current position on each turn.
bool is_figure(TileRole role) {
  return role == TileRole::enemy || role == TileRole::start || role == TileRole::moving_platform;
}

// Each turn stores the player's position, and other values only when they have changed.
class ReplayFrames {
 public:
  ReplayFrames(const Room& room, std::vector<Tile>& figures)
      : room_(room), figures_(figures), cleared_(room.size()) {}

  void add(const GameSnapshot& now) {
    const Size size = room_.size();
    JsonDocument turn{{"at", size.index(now.player)}};
    if (now.subtile_offset != SubtileOffset{})
      turn["nudge"] = {now.subtile_offset.x, now.subtile_offset.y};
    JsonDocument enemies = JsonDocument::array();
    for (const EntitySnapshot& enemy : now.enemies) {
      enemies.push_back({size.index(enemy.cell), sprite_of(enemy.tile), enemy.winds_up ? 1 : 0});
      if (enemy.subtile_offset != SubtileOffset{})
        enemies.back().insert(enemies.back().end(),
                              {enemy.subtile_offset.x, enemy.subtile_offset.y});
    }
    JsonDocument shots = JsonDocument::array();
    for (const Cell shot : now.shots) shots.push_back(size.index(shot));
    const auto* const amounts = now.amounts.begin();
    note(turn, "enemies", enemies);
    note(turn, "shots", shots);
    note(turn, "pockets", std::vector(amounts, amounts + room_.tiles->resources().size()));

    const auto clear = [&](Cell cell) {
      if (std::exchange(cleared_[cell], 1) == 0) turn["cleared"].push_back(size.index(cell));
    };
    for (const Cell cell : now.used_up) clear(cell);
    for (const Cell cell : turns_.empty() ? room_.cells() : CellRect{}) {
      if (is_figure(room_.role(cell))) clear(cell);
    }
    turns_.push_back(std::move(turn));
  }

  const JsonDocument& turns() const { return turns_; }
  const Mask& cleared() const { return cleared_; }

 private:
  void note(JsonDocument& turn, const char* key, const JsonDocument& value) {
    if (last_[key] != value) turn[key] = last_[key] = value;
  }

  ptrdiff_t sprite_of(Tile tile) {
    if (std::ranges::count(figures_, tile) == 0) figures_.push_back(tile);
    return 1 + (std::ranges::find(figures_, tile) - figures_.begin());
  }

  const Room& room_;
  std::vector<Tile>& figures_;
  Mask cleared_;
  JsonDocument last_;
  JsonDocument turns_ = JsonDocument::array();
};

}  // namespace

JsonDocument play_document(const Room& room, const ReplaysAndHeatMap& played) {
  JsonDocument play{{"heat", played.visits.values()},
                    {"replays", JsonDocument::array()},
                    {"resources", JsonDocument::array()}};
  if (const int steps = room.tiles->game().steps_a_second; steps > 0) play["stepsASecond"] = steps;
  for (const Resource& resource : room.tiles->resources())
    play["resources"].push_back(resource.name);

  std::vector<Tile> figures;
  Mask vacated(room.size());
  for (const EpisodeSnapshots& replay : played.replays) {
    ReplayFrames frames(room, figures);
    for (const GameSnapshot& turn : replay.turns) frames.add(turn);
    const std::string_view ending =
        replay.is_cut ? "cut" : status_names[static_cast<size_t>(replay.ending)];
    play["replays"].push_back({{"ending", ending}, {"turns", frames.turns()}});
    for (const Cell cell : room.cells()) vacated[cell] |= frames.cleared()[cell];
  }
  play["sprites"] = image_url(sprite_strip(room, figures), see_through);
  play["backdrop"] = picture_url(backdrop(room, vacated));
  play["episodes"] = played.episodes;
  return play;
}

}  // namespace roomsmith
