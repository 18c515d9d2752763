#include "app/in_memory/stepped_episodes.h"

#include "agent/game_agent_factories.h"
#include "agent/network/dense_observer.h"
#include "core/editors/tile_mapping.h"
#include "core/room_scene.h"
#include "input/config/config.h"
#include "output/pictures/room_picture.h"

namespace roomsmith::app {
namespace {

EpisodeOutcome outcome_of(const StepRecord& step) {
  if (step.status == PlayStatus::finished) return EpisodeOutcome::finished;
  if (step.status == PlayStatus::dead) return EpisodeOutcome::died;
  return step.timed_out ? EpisodeOutcome::timed_out : EpisodeOutcome::playing;
}

void check_index(size_t index, size_t count, std::string_view what) {
  if (index >= count) throw InputError("there is no {} {}; give 0 to {}", what, index, count - 1);
}

}  // namespace

struct SteppedEpisodes::Lanes {
  struct Lane {
    const Room* room = nullptr;  // null until the first reset
    EpisodeOutcome outcome = EpisodeOutcome::finished;
  };

  Lanes(const InMemoryOperations& game, std::vector<RoomWithMetadata> given, size_t count)
      : project(game.project()),
        shape(game.policy_shape()),
        settings(environment_for_policy(project.config(), project.config().of_kind(""))),
        environment(make_environment(settings, static_cast<int>(count))),
        observer(agent_layout_of(settings)),
        rooms(std::move(given)),
        prepared(rooms.size()),
        lanes(count) {}

  void require_reset(size_t lane) const {
    if (lanes[lane].room == nullptr)
      throw InputError("lane {} has no episode; reset it first", lane);
  }

  Project project;
  PolicyShape shape;
  EnvironmentSettings settings;
  std::unique_ptr<BatchEnvironment> environment;
  DenseObserver observer;
  std::vector<RoomWithMetadata> rooms;
  std::vector<std::unique_ptr<PreparedRoom>> prepared;  // each on its first use
  std::vector<Lane> lanes;
};

SteppedEpisodes::SteppedEpisodes(const InMemoryOperations& game,
                                 std::vector<RoomWithMetadata> rooms, size_t lanes) {
  constexpr size_t most_lanes = 65'536;
  if (lanes < 1 || lanes > most_lanes)
    throw InputError("{} episodes cannot be stepped together; ask for 1 to {}", lanes, most_lanes);
  if (rooms.empty()) throw InputError("an environment needs rooms to play; give at least one");
  lanes_ = std::make_unique<Lanes>(game, std::move(rooms), lanes);
  for (const RoomWithMetadata& given : lanes_->rooms) {
    const Room& room = given.room;
    game.require_same_game(room);
    if (room.tiles->game().play.layout_for(*room.tiles) > lanes_->settings.layout)
      throw InputError(
          "the room {} has mechanics that this game lacks; use the config that made it", room.id());
    if (!lanes_->environment->has_entrance(room))
      throw InputError("the room {} has no start and no door to enter by; add one", room.id());
  }
}

SteppedEpisodes::~SteppedEpisodes() = default;

void SteppedEpisodes::reset(size_t lane, size_t room, size_t persona, Seed seed) {
  Lanes& own = *lanes_;
  const std::vector<Persona>& personas = own.project.config().personas;
  check_index(lane, own.lanes.size(), "lane");
  check_index(room, own.rooms.size(), "room");
  check_index(persona, personas.size(), "persona");
  std::unique_ptr<PreparedRoom>& prepared = own.prepared[room];
  if (!prepared) prepared = own.environment->prepared(own.rooms[room].room);
  const int entrance = prepared->usual_entrance(
      Random(derive(seed, "entrance")).below(prepared->usual_entrance_count()));
  const StepRecord first =
      own.environment->begin(static_cast<int>(lane), *prepared, entrance, personas[persona], seed);
  own.environment->take_actions_exactly(static_cast<int>(lane));
  own.lanes[lane] = {&own.rooms[room].room, outcome_of(first)};
}

void SteppedEpisodes::step(const int* actions, float* rewards, int* outcomes) {
  Lanes& own = *lanes_;
  const size_t heads = own.shape.action_heads.size();
  // Everything is checked first, so that an error leaves every lane as it was.
  for (size_t lane = 0; lane < own.lanes.size(); ++lane) {
    own.require_reset(lane);
    own.shape.check_action({actions + lane * heads, heads});
  }
  for (int lane = 0; lane < std::ssize(own.lanes); ++lane, actions += heads) {
    EpisodeOutcome& outcome = own.lanes[lane].outcome;
    rewards[lane] = 0;
    if (outcome == EpisodeOutcome::playing) {
      Action action{};
      for (size_t head = 0; head < std::min(heads, action.size()); ++head)
        action[head] = static_cast<uint8_t>(actions[head]);
      StepRecord record;
      own.environment->step({&lane, 1}, {&action, 1}, {&record, 1});
      rewards[lane] = record.reward + record.shaping_reward;
      outcome = outcome_of(record);
    }
    outcomes[lane] = static_cast<int>(outcome);
  }
}

void SteppedEpisodes::observe(float* rows) {
  Lanes& own = *lanes_;
  for (int lane = 0; lane < std::ssize(own.lanes); ++lane, rows += own.observer.inputs()) {
    own.require_reset(lane);
    const EpisodeOutcome outcome = own.lanes[lane].outcome;
    if (outcome == EpisodeOutcome::playing || outcome == EpisodeOutcome::timed_out) {
      own.observer.observe(*own.environment, lane, rows);
    } else {
      std::fill_n(rows, own.observer.inputs(), 0.0F);
    }
  }
}

EpisodeView SteppedEpisodes::view(size_t lane) const {
  check_index(lane, lanes_->lanes.size(), "lane");
  lanes_->require_reset(lane);
  const Room& room = *lanes_->lanes[lane].room;
  const TileSet& tiles = *room.tiles;
  const GameSnapshot now = lanes_->environment->snapshot(static_cast<int>(lane));
  const RoomScene scene = scene_of(room, now);
  const Tile floor = plain_floor(tiles).value_or(0);
  Grid<int> ids(room.size());
  for (const Cell cell : room.cells()) {
    const SceneCell& layers = scene[cell];
    ids[cell] =
        tiles[layers.block.value_or(layers.occupant.value_or(layers.ground.value_or(floor)))].id;
  }
  for (const EntitySnapshot& enemy : now.enemies) {
    if (ids.contains(enemy.cell)) ids[enemy.cell] = tiles[enemy.tile].id;
  }
  const Image image = draw_room(room, now);
  EpisodeView view{
      room.size(), {ids.values().begin(), ids.values().end()}, now.player, image.size(), {}};
  for (const Color color : image.values())
    view.picture.insert(view.picture.end(), {color.red, color.green, color.blue});
  return view;
}

}  // namespace roomsmith::app
