#include "tests/support/brute_force/random_rooms.h"

#include "core/tiles/enemy.h"
#include "input/games.h"
#include "tests/support/scenes.h"

namespace roomsmith::test {
namespace {

char any_of(std::string_view glyphs, Random& random) {
  return glyphs[random.below_wide(glyphs.size())];
}

std::vector<Resource> random_resources(Random& random) {
  std::vector<Resource> resources;
  for (const std::string name : {"health", "keys", "mana"}) {
    Resource& resource = resources.emplace_back(Resource{name});
    resource.vital = name == "health" || (name == "mana" && random.one_in(3));
    resource.cap = resource.vital || random.one_in(2) ? random.between(1, 4) : 6;
    resource.start = random.between(resource.vital ? 1 : 0, std::min(resource.cap, 3));
    if (!resource.vital && random.one_in(2)) resource.start = 0;
  }
  return resources;
}

// Returns a few effects. Most act on `usual_resource`, so that a game's tiles affect each other.
std::vector<Effect> random_effects(int usual_resource, Random& random) {
  std::vector<Effect> effects;
  for (int left = random.one_in(2) ? 1 : random.between(2, 3); left > 0; --left) {
    using enum EffectKind;
    constexpr std::array verbs{gain, gain, gain,    spend,    open,     open,
                               hurt, hurt, used_up, teleport, required, required};
    Effect effect{verbs[random.below(verbs.size())]};
    if (takes_amount(effect.kind)) {
      effect.resource = random.one_in(3) ? random.below(3) : usual_resource;
      effect.amount = random.one_in(4) ? 2 : 1;
    }
    effects.push_back(effect);
  }
  return effects;
}

TileDefinition kind_of(const std::string& name, char glyph, TileRole role) {
  TileDefinition kind;
  kind.name = name;
  kind.glyph = glyph;
  kind.role = role;
  return kind;
}

// Adds four tiles with random effects, whose glyphs are 1, 2, 3 and 4.
void add_random_tiles(std::vector<TileDefinition>& kinds, Random& random) {
  using enum TileRole;
  constexpr std::array roles{floor, floor, item, item, hazard, breakable, lock};
  const int usual_resource = random.below(3);
  // Half of the games get a key, a lock and a required item, on top of any random effects.
  const bool is_puzzle = random.one_in(2);
  const std::array<Effect, 3> makings{{{EffectKind::gain, usual_resource, 1},
                                       {EffectKind::open, usual_resource, 1},
                                       {EffectKind::required}}};
  for (const char glyph : {'1', '2', '3', '4'}) {
    TileDefinition kind = kind_of({glyph}, glyph, roles[random.below(roles.size())]);
    kind.effects = random_effects(usual_resource, random);
    if (is_puzzle && glyph != '4') {
      kind.role = glyph == '2' ? lock : item;
      if (!random.one_in(4)) kind.effects.clear();
      kind.effects.push_back(makings[glyph - '1']);
    }
    const bool is_shut = (kind.role == breakable || kind.role == lock) && !is_puzzle;
    if (is_shut && !random.one_in(8)) kind.effects.push_back({EffectKind::open, usual_resource, 1});
    kinds.push_back(kind);
  }
}

Room room_of(const Rows& rows, std::shared_ptr<const TileSet> tiles) {
  Room room{std::move(tiles),
            Grid<Tile>({static_cast<int>(rows[0].size()), static_cast<int>(rows.size())})};
  for (const Cell cell : room.cells())
    room.grid[cell] = room.tiles->with_glyph(rows[cell.y].substr(cell.x, 1)).value();
  return room;
}

constexpr const char* coarse_motion = R"(physics={
          "player_width": 0.5, "player_height": 0.75, "run_speed": 3.75, "time_to_speed": 0,
          "gravity": 28.125, "fall_speed": 15, "jump_height": 1.875, "variable_jump": false,
          "double_jump": false, "double_jump_height": 0.75, "bounce_height": 2.625,
          "spring_height": 3.5, "monster_speed": 3.75, "monster_range": 1, "platform_speed": 3.75,
          "platform_width": 1})";

std::shared_ptr<const GameSettings> coarse_physics(Random& random) {
  static const std::vector<std::shared_ptr<const GameSettings>> variants = [] {
    std::vector<std::shared_ptr<const GameSettings>> all;
    for (const char* change :
         {"{}", R"({"player_height": 1.5})", R"({"stomp": false, "player_width": 1})",
          R"({"double_jump": true})", R"({"jump_height": 2.625})"}) {
      all.push_back(config_of({"platformer", coarse_motion, std::string("physics=") + change})
                        .tiles->settings());
    }
    return all;
  }();
  return variants[random.below_wide(variants.size())];
}

// Returns columns of ground, with shafts and cliffs between them, and some loose blocks.
Rows random_skyline(Random& random) {
  constexpr Size size{9, 7};
  Rows rows(size.height, std::string(size.width, '.'));
  for (int x = 0, ground = random.between(1, 4); x < size.width; ++x) {
    ground = std::clamp(ground + random.between(-1, 1), 1, 4);
    const int here = !random.one_in(5) ? ground : random.one_in(6) ? 0 : 1;
    for (int y = size.height - here; y < size.height; ++y) rows[y][x] = '#';
  }
  for (int left = random.below(4); left > 0; --left) {
    const int y = random.between(1, 4);
    rows[y][random.below(size.width)] = '#';
  }
  return rows;
}

// Returns the row just above the ground at the foot of a column, or the last row if it has none.
int standing_row(const Rows& rows, int x) {
  int y = static_cast<int>(rows.size()) - 1;
  while (y > 0 && rows[y][x] == '#') --y;
  return y;
}

}  // namespace

Room key_puzzle(Random& random) {
  static const Config config =
      config_of({"resources.health.start=3",
                 R"(tiles.relic={"glyph": "*", "role": "item", "effects": {"required": true}})"});
  Rows rows(6, "########");
  for (const Cell cell : CellRect{{1, 1}, 6, 4})
    rows[cell.y][cell.x] = any_of("................#####OkbLr^^", random);
  if (!random.one_in(4)) {
    for (int y = 1; y < 5; ++y) rows[y][4] = any_of("######LLrr^", random);
  }
  const std::string_view pair = random.one_in(2) ? "kL" : "br";
  rows[random.between(1, 4)][4] = pair[1];
  for (const char glyph : {any_of("hc.*", random), pair[1], pair[0]}) {
    const int y = random.between(1, 4);
    rows[y][random.between(1, glyph == '*' ? 6 : 3)] = glyph;
  }
  const bool has_start = random.one_in(2);
  rows[random.between(1, 4)].replace(6, 2, ".D");
  rows[random.between(1, 4)].replace(0, 2, has_start ? "#@" : "D.");
  return room_of(rows, config.tiles);
}

Room room_of_any_effects(Random& random) {
  std::vector<TileDefinition> kinds{
      kind_of("floor", '.', TileRole::floor), kind_of("wall", '#', TileRole::solid),
      kind_of("door", 'D', TileRole::door),   kind_of("start", '@', TileRole::start),
      kind_of("coin", 'c', TileRole::item),   kind_of("statue", 'Z', TileRole::enemy)};
  EnemyDefinition blocker;
  blocker.speed = 0;
  blocker.killable = false;
  kinds.back().enemy = std::make_shared<EnemyDefinition>(blocker);
  add_random_tiles(kinds, random);
  std::vector<Resource> resources = random_resources(random);
  if (random.one_in(6)) {
    Resource& drained = resources[random.below(3)];
    drained.drain = 1;
    drained.start = drained.cap = random.between(5, 12);
  }

  Rows rows(6, "#########");
  // The room has scattered walls, or a hall with a row of pockets whose gates are often alike.
  const bool has_pockets = random.one_in(3);
  for (const Cell cell : CellRect{{1, 1}, 7, 4}) {
    const bool is_wall = has_pockets ? cell.y > 2 && cell.x % 2 == 0 : random.one_in(3);
    rows[cell.y][cell.x] = is_wall ? '#' : '.';
  }
  const std::string_view glyphs = random.one_in(2) ? "11223344cZ" : "111122234";
  for (int left = random.between(3, 8); left > 0; --left) {
    const int y = has_pockets && !random.one_in(3) ? random.between(3, 4) : random.between(1, 4);
    const int x = has_pockets && y > 2 ? 1 + 2 * random.below(4) : random.between(1, 7);
    rows[y][x] = any_of(glyphs, random);
  }
  const auto add_door = [&](int x, int inward) {
    std::string& row = rows[random.between(1, has_pockets ? 2 : 4)];
    row[x] = 'D';
    if (row[x + inward] == '#' || row[x + inward] == 'Z' || !random.one_in(4))
      row[x + inward] = '.';
  };
  add_door(0, 1);
  if (!random.one_in(4)) add_door(8, -1);
  if (random.one_in(2)) {
    const int y = random.between(1, 2);
    rows[y][random.between(1, 7)] = '@';
  }
  return room_of(rows, std::make_shared<TileSet>(*find_game("topdown"), kinds, resources));
}

Room side_view_of_any_effects(Random& random) {
  using enum TileRole;
  std::vector<TileDefinition> kinds{
      kind_of("air", '.', floor),     kind_of("ground", '#', solid),
      kind_of("goal", 'G', door),     kind_of("start", '@', start),
      kind_of("coin", 'c', item),     kind_of("plank", '=', platform),
      kind_of("spring", 'S', spring), kind_of("lift", 'M', moving_platform),
      kind_of("spikes", '^', hazard), kind_of("monster", 'e', enemy)};
  kinds[kinds.size() - 2].effects = {{EffectKind::hurt, 0, 1}};
  EnemyDefinition monster;
  monster.resource = random.one_in(4) ? random.below(3) : 0;
  monster.killable = !random.one_in(4);
  kinds.back().enemy = std::make_shared<EnemyDefinition>(monster);
  add_random_tiles(kinds, random);
  std::vector<Resource> resources = random_resources(random);
  if (random.one_in(2)) resources[0].start = resources[0].cap = 1;

  Rows rows = random_skyline(random);
  const int width = static_cast<int>(rows[0].size());
  for (int left = random.between(2, 5); left > 0; --left) {
    const int x = random.between(1, width - 2);
    const char glyph = any_of("111122233444c=SM^eG", random);
    const int floor_row = standing_row(rows, x);
    const int y = random.one_in(3) ? random.below(floor_row + 1) : floor_row;
    rows[std::min(glyph == 'S' ? y + 1 : y, static_cast<int>(rows.size()) - 1)][x] = glyph;
    if (glyph == 'M') rows[std::max(0, y - 1)][x] = glyph;
    // Tile 2 often gets a wall above it, so that the player must pass through it like a door.
    for (int above = glyph == '2' && !random.one_in(3) ? y - 2 : -1; above >= 0; --above)
      rows[above][x] = '#';
    if (glyph == '2' && y > 0) rows[y - 1][x] = random.one_in(2) ? '2' : '#';
  }
  rows[standing_row(rows, width - 1)][width - 1] = 'G';
  for (const int x : {random.one_in(3) ? width / 2 : 0, random.one_in(8) ? 2 : -1}) {
    if (x < 0) continue;
    const int y = std::max(1, standing_row(rows, x));
    rows[y][x] = '@';
    rows[y - 1][x] = '.';
  }
  return room_of(rows, std::make_shared<TileSet>(*find_game("platformer"), kinds, resources,
                                                 coarse_physics(random)));
}

Room side_view_with_moves(Random& random) {
  constexpr std::array moves{
      R"({"wall_jump": true, "wall_slide_speed": 3.75, "wall_jump_push": 0.27})",
      R"({"dash_distance": 2.25, "dash_directions": 2})",
      R"({"dash_distance": 2.122})",
      R"({"wrap": true})",
      R"({"coyote_time": 0.2, "jump_buffer": 0.07})",
      R"({"break_bricks": true, "jump_height": 2.625})",
      R"({"break_bricks": true, "wall_jump": true, "wall_slide_speed": 3.75})",
      R"({"player_height": 1.5})"};
  static const std::vector<Config> games = [&] {
    std::vector<Config> all;
    all.reserve(moves.size());
    for (const char* move : moves)
      all.push_back(config_of({project_file("tests/games/moves.json"), coarse_motion,
                               "physics.climb_speed=3.75", std::string("physics=") + move}));
    return all;
  }();
  Rows rows = random_skyline(random);
  const int width = static_cast<int>(rows[0].size());
  for (int left = random.between(2, 6); left > 0; --left) {
    const int x = random.between(1, width - 2);
    const char glyph = any_of("HHBBB#####^v<>c=", random);
    const int lowest = random.below(standing_row(rows, x) + 1);
    const int height = glyph == 'H' || glyph == '#' ? random.between(1, 4) : 1;
    for (int y = std::max(0, lowest - height + 1); y <= lowest; ++y) rows[y][x] = glyph;
  }
  rows[random.below(standing_row(rows, width - 2) + 1)][width - 2] = 'G';
  const int y = std::max(1, standing_row(rows, 0));
  rows[y][0] = '@';
  rows[y - 1][0] = '.';
  return room_of(rows, random.pick(games).tiles);
}

Room hall_of_dead_ends(Random& random) {
  std::vector<TileDefinition> kinds{
      kind_of("air", '.', TileRole::floor), kind_of("ground", '#', TileRole::solid),
      kind_of("goal", 'G', TileRole::door), kind_of("start", '@', TileRole::start),
      kind_of("key", 'k', TileRole::item),  kind_of("hatch", 'L', TileRole::lock),
      kind_of("relic", '*', TileRole::item)};
  kinds[4].effects = {{EffectKind::gain, 1, 1}};
  kinds[5].effects = {{EffectKind::open, 1, 1}};
  kinds[6].effects = {{EffectKind::required}};
  Rows rows{"..............", "..............", "..............", "@............G",
            "##L#L#L#L#L###", "##############", "##############", "##############"};
  for (int x = 2; x <= 10; x += 2) {
    rows[5][x] = x == 6 && random.one_in(3) ? '*' : '.';
    if (random.one_in(12)) rows[6][x] = '.';
  }
  for (const char glyph :
       {'k', any_of("k.", random), any_of("#.", random), any_of("#L.", random)}) {
    const int y = random.between(1, 3);
    rows[y][random.between(1, 12)] = glyph;
  }
  const std::vector<Resource> resources{{"health", 1, 1, 0, true}, {"keys", 0, 9}};
  return room_of(rows, std::make_shared<TileSet>(*find_game("platformer"), kinds, resources,
                                                 coarse_physics(random)));
}

}  // namespace roomsmith::test
