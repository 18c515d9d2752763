#include "output/replay_json.h"

#include <algorithm>

#include "agent/recording.h"
#include "output/page.h"
#include "output/room_picture.h"
#include "output/sprites.h"

namespace roomsmith {
namespace {

constexpr size_t most_turns = 2000;

// The player, and then each kind of enemy, by its position in `figures`.
Image sprite_strip(const Room& room, const std::vector<Tile>& figures) {
  Image strip({static_cast<int>(1 + figures.size()) * tile_pixels, tile_pixels}, see_through);
  draw_sprite(strip, pixels_of({0, 0}), "start", {110, 220, 130});
  for (int i = 0; i < std::ssize(figures); ++i) {
    const TileKind& kind = (*room.tiles)[figures[i]];
    const Box place = pixels_of({1 + i, 0});
    // An enemy may look like terrain, which has no sprite.
    if (!draw_sprite(strip, place, kind.role == Role::moving_platform ? "platform" : kind.sprite,
                     kind.color))
      fill(strip, place.inset(1), kind.color);
  }
  return strip;
}

// What the vacated cells show. The others are left black, which takes no space.
Image backdrop(const Room& room, const Mask& vacated) {
  Image picture = draw_room(room, vacated);
  for (const Cell cell : room.cells()) {
    if (vacated[cell] == 0) fill(picture, pixels_of(cell), black);
  }
  return picture;
}

// A replay draws these where they are at each turn.
bool is_figure(Role role) {
  return role == Role::enemy || role == Role::start || role == Role::moving_platform;
}

// Each turn tells where the player is, and whatever else has changed.
class Film {
 public:
  Film(const Room& room, std::vector<Tile>& figures)
      : room_(room), figures_(figures), cleared_(room.size()) {}

  void add(const Snapshot& now) {
    const Size size = room_.size();
    Document turn{{"at", size.index(now.player)}};
    if (now.nudge != Nudge{}) turn["nudge"] = {now.nudge.x, now.nudge.y};
    Document enemies = Document::array();
    for (const Figure& enemy : now.enemies) {
      enemies.push_back({size.index(enemy.cell), sprite_of(enemy.tile), enemy.winds_up ? 1 : 0});
      if (enemy.nudge != Nudge{})
        enemies.back().insert(enemies.back().end(), {enemy.nudge.x, enemy.nudge.y});
    }
    Document shots = Document::array();
    for (const Cell shot : now.shots) shots.push_back(size.index(shot));
    const auto* const pockets = now.pockets.begin();
    note(turn, "enemies", enemies);
    note(turn, "shots", shots);
    note(turn, "pockets", std::vector(pockets, pockets + room_.tiles->resources().size()));

    const auto clear = [&](Cell cell) {
      if (std::exchange(cleared_[cell], 1) == 0) turn["cleared"].push_back(size.index(cell));
    };
    for (const Cell cell : now.used_up) clear(cell);
    for (const Cell cell : turns_.empty() ? room_.cells() : Box{}) {
      if (is_figure(room_.role(cell))) clear(cell);
    }
    turns_.push_back(std::move(turn));
  }

  const Document& turns() const { return turns_; }
  const Mask& cleared() const { return cleared_; }

 private:
  void note(Document& turn, const char* key, const Document& value) {
    if (last_[key] != value) turn[key] = last_[key] = value;
  }

  ptrdiff_t sprite_of(Tile tile) {
    if (std::ranges::count(figures_, tile) == 0) figures_.push_back(tile);
    return 1 + (std::ranges::find(figures_, tile) - figures_.begin());
  }

  const Room& room_;
  std::vector<Tile>& figures_;
  Mask cleared_;
  Document last_;
  Document turns_ = Document::array();
};

}  // namespace

Document play_document(const Room& room, const std::vector<Episode>& episodes,
                       const PlaytestSettings& settings) {
  Grid<int> heat(room.size());
  for (const Episode& episode : episodes) {
    for (const Cell cell : episode.route()) ++heat[cell];
  }
  Document play{
      {"heat", heat.values()}, {"replays", Document::array()}, {"resources", Document::array()}};
  if (room.tiles->physics()) play["stepsASecond"] = Physics::steps_a_second;
  for (const Resource& resource : room.tiles->resources())
    play["resources"].push_back(resource.name);

  const std::unique_ptr<Arena> arena = make_arena(settings.player.arena, 1);
  const std::unique_ptr<Stage> stage = arena->stage(room);
  std::vector<Tile> figures;
  Mask vacated(room.size());
  for (size_t i = 0; i < std::min(episodes.size(), settings.personas.size()); ++i) {
    Recording recording{room, episodes[i].entrance(), episodes[i].seed(), "",
                        episodes[i].actions()};
    recording.actions.resize(std::min(recording.actions.size(), most_turns));
    Film film(room, figures);
    const auto take = [&] { film.add(arena->snapshot(0)); };
    const Ending ending = replay(recording, *arena, *stage, settings.personas[i], take);
    take();
    const std::string_view status = recording.actions.size() < episodes[i].actions().size()
                                        ? "cut"
                                        : status_names[static_cast<size_t>(ending.status)];
    play["replays"].push_back({{"ending", status}, {"turns", film.turns()}});
    for (const Cell cell : room.cells()) vacated[cell] |= film.cleared()[cell];
  }
  play["sprites"] = image_url(sprite_strip(room, figures), see_through);
  play["backdrop"] = picture_url(backdrop(room, vacated));
  play["episodes"] = episodes.size();
  return play;
}

}  // namespace roomsmith
