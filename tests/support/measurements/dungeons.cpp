#include "tests/support/measurements/dungeons.h"

#include <chrono>
#include <cmath>
#include <nlohmann/json.hpp>

#include "dungeon/assemble.h"
#include "dungeon/generated_pool.h"
#include "dungeon/plan/ordered_rooms.h"
#include "dungeon/plan/planned_layout.h"
#include "input/agents/agent_reader.h"
#include "input/config/sections/dungeon_reader.h"
#include "output/dungeons/dungeon_files.h"
#include "output/rooms/room_json.h"
#include "tests/support/dungeon_referee.h"
#include "tests/support/scenes.h"

namespace roomsmith::test {
namespace {

constexpr int least_dungeon_rooms = 8;

// Only the key `dungeon.rooms` changes, so the kinds need not be read again.
DungeonSettings settings_for(Config config, int rooms) {
  config.layers.add_setting(fmt::format("dungeon.rooms={}", rooms), "--rooms");
  return read_dungeon_settings(config, *config.tiles);
}

int spare_keys_in(const Dungeon& dungeon, const std::vector<KeyResource>& keys) {
  auto spare = -std::ranges::count(dungeon.layout.links, true, &DungeonSlotLink::locked);
  for (const DungeonRoom& placed_room : dungeon.placed_rooms) {
    const Room& room = placed_room.room;
    for (const KeyResource& one : keys) spare += std::ssize(one.sources_in(room));
    for (const Cell cell : room.cells()) spare -= room.role(cell) == TileRole::lock ? 1 : 0;
  }
  return static_cast<int>(spare);
}

class DungeonSurvey {
 public:
  DungeonSurvey(const Config& config, const std::vector<DungeonPoolRoom>& pool, int most_rooms)
      : config_(config),
        settings_(settings_for(config, most_rooms)),
        usable_rooms_(pool, settings_, *config.tiles) {
    for (const DungeonPoolRoom& played : pool)
      sources_.push_back(Json::parse(room_json_line(played.room)));
  }

  // The numbers of rooms rise by equal ratios, so that small dungeons are as well covered as large.
  DungeonFigures take(int count, int most_rooms) {
    for (int seed = 0; seed < count; ++seed) {
      const double ratio = static_cast<double>(most_rooms) / least_dungeon_rooms;
      const auto rooms = std::lround(least_dungeon_rooms * std::pow(ratio, seed / (count - 1.0)));
      if (rooms != settings_.rooms) settings_ = settings_for(config_, static_cast<int>(rooms));
      try {
        const auto start = std::chrono::steady_clock::now();
        const Dungeon dungeon = assemble_dungeon(usable_rooms_, seed);
        const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
        figures_.slowest_seconds = std::max(figures_.slowest_seconds, taken.count());
        count_features(dungeon);
        judge(dungeon, seed);
      } catch (const InputError& error) {
        figures_.objections.push_back(fmt::format("seed {}: {}", seed, error.what()));
      }
    }
    return figures_;
  }

 private:
  void count_features(const Dungeon& dungeon) {
    const DungeonLayout& layout = dungeon.layout;
    const auto locks = std::ranges::count(layout.links, true, &DungeonSlotLink::locked);
    const auto treasures =
        std::ranges::count(layout.slots, DungeonRoomKind::treasure, &DungeonSlot::kind);
    ++figures_.dungeons;
    figures_.rooms += static_cast<int>(layout.slots.size());
    for (const DungeonSlot& slot : layout.slots) ++figures_.rooms_by_size[slot.shape.name()];
    figures_.short_of_loops += std::ssize(layout.links) < settings_.rooms - 1 + settings_.loops;
    figures_.short_of_locks += locks < settings_.locks;
    figures_.short_of_treasure += treasures < settings_.treasure_rooms;
    figures_.short_of_plan += !layout.shortfalls.empty();
    figures_.most_spare_keys =
        std::max(figures_.most_spare_keys, spare_keys_in(dungeon, usable_rooms_.keys()));
  }

  void judge(const Dungeon& dungeon, int seed) {
    std::vector<std::string> texts;
    texts.reserve(dungeon.placed_rooms.size());
    for (const DungeonRoom& placed_room : dungeon.placed_rooms)
      texts.push_back(room_json_line(placed_room.room));
    const Json written = Json::parse(dungeon_json(dungeon, texts, seed));
    std::string objection = referee_.objection(written);
    if (std::ssize(texts) != settings_.rooms) objection = "the number of rooms is wrong";
    for (size_t i = 0; i < texts.size(); ++i) {
      const Json& room = written["rooms"][i]["room"];
      if (has_new_stub(room, sources_[dungeon.placed_rooms[i].place_in_pool]))
        objection = "a walled-up door leaves a stub: " + room["rows"].dump();
    }
    if (!objection.empty())
      figures_.objections.push_back(fmt::format("seed {}: {}", seed, objection));
  }

  const Config& config_;
  DungeonSettings settings_;
  UsableRooms usable_rooms_;
  std::vector<Json> sources_;
  DungeonReferee referee_;
  DungeonFigures figures_;
};

}  // namespace

DungeonFigures dungeons_from_a_run(const std::vector<std::string>& layers, int count,
                                   int most_rooms) {
  const Config config = config_of(layers);
  const std::vector<DungeonPoolRoom> pool =
      with_playtests(kept_rooms(run(config)), read_playtest_settings(config), 0);
  return DungeonSurvey(config, pool, most_rooms).take(count, most_rooms);
}

DungeonFigures dungeons_from_a_stock(const std::vector<std::string>& layers, int count,
                                     int most_rooms) {
  constexpr int sample_layouts = 3;
  const Config config = config_of(layers);
  const DungeonSettings settings = settings_for(config, most_rooms);
  const DungeonPlan plan = settings.plan.value_or(DungeonPlan());
  std::vector<KindMaker> kinds;
  for (const std::string& name : plan.kinds()) {
    const Config& own = config.of_kind(name);
    kinds.push_back({generator_settings(own), own.tables, read_playtest_settings(own)});
  }
  const Size cell_size = cell_size_of(kinds);
  std::vector<RoomOffer> offers;
  for (const KindMaker& kind : kinds)
    std::ranges::move(offers_of(kind, plan, cell_size, most_rooms), std::back_inserter(offers));
  const RoomSupply supply(offers, RoomSupply::Source::made_to_order);
  std::vector<RoomOffer> wanted;
  for (int seed = 0; seed < sample_layouts; ++seed) {
    for (const DungeonSlot& slot :
         draw_planned_layout(plan, settings, supply, cell_size, seed).slots) {
      // Every other room gets all the doors that it can have, for the dungeons to wall up.
      RoomOffer order{slot.room_kinds[0], slot.shape, slot.doors, 1};
      for (const RoomOffer& offer : offers) {
        if (wanted.size() % 2 == 0 && offer.kind == order.kind && offer.shape == order.shape &&
            (offer.doors & order.doors) == order.doors)
          order.doors = offer.doors;
      }
      wanted.push_back(order);
    }
  }
  OrderedRooms stock(kinds, cell_size, {}, 0);
  stock.order(RoomSupply(wanted, RoomSupply::Source::pool).offers());
  return DungeonSurvey(config, stock.pool(), most_rooms).take(count, most_rooms);
}

}  // namespace roomsmith::test
