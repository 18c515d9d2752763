#include "input/rooms/examples.h"

#include <set>

#include "input/files.h"
#include "input/game_readers.h"
#include "input/rooms/room_text.h"
#include "sim/proof.h"

namespace roomsmith {
namespace {

constexpr std::string_view builtin_prefix = "builtin:";
constexpr size_t most_examples = 20'000;

template <class Translate>
Room translated(const Room& room, const std::shared_ptr<const TileSet>& tiles,
                Translate translate) {
  Room result{tiles, Grid<Tile>(room.size())};
  for (const Cell cell : room.cells()) result.grid[cell] = translate(room.kind(cell));
  return result;
}

Room under_config(const std::string& label, const Room& room, const Config& config,
                  const JsonNode& paths) {
  return translated(room, config.tiles, [&](const TileDefinition& kind) {
    if (const std::optional<Tile> tile = config.tiles->named(kind.name)) return *tile;
    throw paths.error("{} has the tile \"{}\", which the config lacks; define it under \"tiles\"",
                      label, kind.name);
  });
}

// Returns the tile of this role with the highest terrain weight. Tiles that the tables do not list
// are never chosen by weight, since the user would not want them.
Tile stand_in(const Config& config, const BasicTiles& basics, TileRole role) {
  if (role == TileRole::solid) return basics.wall;
  if (role == TileRole::door) return config.game().has_border ? basics.door : basics.floor;
  Tile best = role == TileRole::pit || role == TileRole::breakable ? basics.wall : basics.floor;
  Weight heaviest = 0;
  for (int tile = 0; tile < config.tiles->count() && role != TileRole::floor; ++tile) {
    const TileDefinition& kind = config.tiles->kinds()[tile];
    const Weight weight = config.tables.at("terrain").weight(kind.name);
    if (kind.role != role || weight <= heaviest) continue;
    heaviest = weight;
    best = static_cast<Tile>(tile);
  }
  return best;
}

// A built-in file holds rooms with a blank line between them.
void add_builtin(const JsonNode& node, const Config& config, const BasicTiles& basics,
                 WfcExamples& examples) {
  const auto own_tiles = std::make_shared<const TileSet>(
      config.game(),
      std::vector<TileDefinition>{{"wall", "#", TileRole::solid, 0, {}, "", {}},
                                  {"floor", ".", TileRole::floor, 0, {}, "", {}},
                                  {"door", "D", TileRole::door, 0, {}, "", {}},
                                  {"pit", "O", TileRole::pit, 0, {}, "", {}},
                                  {"rock", "r", TileRole::breakable, 0, {}, "", {}},
                                  {"spikes", "^", TileRole::hazard, 0, {}, "", {}},
                                  {"platform", "=", TileRole::platform, 0, {}, "", {}}},
      std::vector<Resource>{});
  const std::string name = node.text().substr(builtin_prefix.size());
  const std::optional<std::string_view> text = builtin_file("examples/" + name + ".txt");
  if (!text)
    throw node.error(
        "there are no such examples; use builtin:halls, builtin:caves, builtin:ledges or "
        "builtin:crags");
  std::array<Tile, role_names.size()> by_role{};
  for (const TileDefinition& kind : own_tiles->kinds()) {
    by_role[static_cast<size_t>(kind.role)] = stand_in(config, basics, kind.role);
  }
  for (size_t from = 0; from < text->size();) {
    const size_t to = std::min(text->find("\n\n", from), text->size());
    const Room room = read_room_text(text->substr(from, to - from), own_tiles, node.text());
    examples.rooms.push_back(translated(room, config.tiles, [&](const TileDefinition& kind) {
      return by_role[static_cast<size_t>(kind.role)];
    }));
    from = to + 2;
  }
}

}  // namespace

std::vector<Room> read_existing(const Config& config) {
  const JsonNode paths = config.layers.root()["pool"]["existing"];
  std::vector<Room> rooms;
  for (const JsonNode& path : paths.one_or_many()) {
    for (const RoomWithSourceLabel& file : read_all_rooms({path.text()}, config)) {
      const std::string& kind = file.room.kind_name;
      if (kind.empty() || config.kind_name.empty() || kind == config.kind_name)
        rooms.push_back(under_config(file.label, file.room, config, paths));
    }
  }
  return rooms;
}

WfcExamples read_examples(const Config& config, const GeneratorSettings& settings) {
  const JsonNode paths = config.layers.root()["wfc"]["examples"];
  WfcExamples examples;
  std::set<uint64_t> seen;
  const auto add = [&](const RoomOrReadError& file) {
    if (!file.room) throw paths.error("{}", file.error);
    if (examples.rooms.size() >= most_examples) {
      throw paths.error("they pass the limit of {} rooms; give fewer", most_examples);
    }
    examples.from_files.push_back({file.label, *file.room});
    examples.repeated += seen.insert(file.room->hash()).second ? 0 : 1;
    examples.rooms.push_back(under_config(file.label, *file.room, config, paths));
  };
  for (const JsonNode& path : paths.one_or_many()) {
    if (path.text().starts_with(builtin_prefix)) {
      add_builtin(path, config, settings.basics, examples);
    } else {
      for_each_room({path.text()}, config, add, RoomReadPurpose::as_example);
    }
  }
  if (examples.rooms.empty() && config.tables.at("generator").weight("wfc") > 0) {
    throw paths.error("wfc needs examples; name some rooms, or set tables.generator.wfc to 0");
  }
  return examples;
}

bool is_faulty_example(RoomWithSourceLabel example, const Config& config) {
  const JsonNode root = config.layers.root();
  try {
    config.game().reading.complete_room(example.room, root["input"], example.label);
  } catch (const InputError&) {
    return false;
  }
  return prove(example.room, config.check.for_room(example.room, example.label)).verdict ==
         Verdict::faulty;
}

}  // namespace roomsmith
