#include "tests/support/brute_force/mechanics/random_config.h"

#include <map>

#include "core/error.h"
#include "core/grid/grid.h"

namespace roomsmith::test {
namespace {

// Maps keys to JSON values.
using JsonMembers = std::map<std::string, std::string>;

std::string json_text(std::string_view text) { return fmt::format("\"{}\"", text); }
std::string json_glyph(char glyph) { return json_text({&glyph, 1}); }

std::string json_object(const JsonMembers& members) {
  std::vector<std::string> parts;
  for (const auto& [key, value] : members) parts.push_back(json_text(key) + ": " + value);
  return "{" + join(parts, ", ") + "}";
}

// Writes the tiles of one game. Each is named by its glyph.
class RandomTileWriter {
 public:
  RandomTileWriter(std::string signal, Random& random)
      : signal_(std::move(signal)), random_(random) {}

  std::string write() {
    add_plain_tiles();
    add_signal_tiles();
    add_moving_tiles();
    add_changing_tiles();
    for (const char glyph : {'1', '2', '3'}) add_any_tile(glyph);
    add_entities();
    JsonMembers tiles;
    for (const auto& [glyph, members] : tiles_) tiles[{glyph}] = json_object(members);
    return json_object(tiles);
  }

 private:
  JsonMembers& add(char glyph, std::string_view role, const JsonMembers& effects = {}) {
    const auto lacks = [&](const char* effect) { return !effects.contains(effect); };
    const bool is_fixed = !lacks("teleport") || !lacks("required");
    if (!is_fixed && role != "door" && role != "start" && role != "block" && role != "enemy")
      successors_ += glyph;
    if ((role == "floor" || role == "hazard" || role == "gate") && !is_fixed && lacks("spend") &&
        lacks("open") && lacks("used_up"))
      grounds_ += glyph;
    return tiles_[glyph] = {{"glyph", json_glyph(glyph)},
                            {"role", json_text(role)},
                            {"effects", json_object(effects)}};
  }

  std::string any_of(std::string_view glyphs) { return json_glyph(any_glyph_of(glyphs, random_)); }
  std::string any_side() { return json_text(side_names[random_.below(4)]); }
  std::string any_color() {
    return json_text(signal_ != "cleared" && !random_.one_in(4) ? signal_
                     : random_.one_in(2)                        ? "red"
                                                                : "blue");
  }
  std::string any_condition(int odds_of_not) {
    const std::array<std::string, 3> signals{"red", "blue", "cleared"};
    const std::string signal = random_.one_in(6) ? signals[random_.below(3)] : signal_;
    return json_text(random_.one_in(odds_of_not) ? "not " + signal : signal);
  }
  std::string any_amount() {
    const std::array<std::string, 4> resources{"health", "keys", "keys", "mana"};
    const std::string& resource = resources[random_.below(4)];
    return json_object({{resource, random_.one_in(4) ? "2" : "1"}});
  }

  void add_plain_tiles() {
    add('.', "floor");
    add('#', "solid");
    add('O', "pit");
    add('D', "door");
    add('k', "item", {{"gain", R"({"keys": 1})"}});
    add('L', random_.one_in(3) ? "breakable" : "lock", {{"open", R"({"keys": 1})"}});
    add('!', "hazard", {{"hurt", R"({"health": 1})"}});
    add('h', "item", {{"gain", R"({"health": 1})"}});
    add('c', "item");
    add('R', random_.one_in(2) ? "item" : "floor", {{"required", "true"}});
    JsonMembers effects{{"teleport", "true"}};
    if (random_.one_in(3)) add_any_effect(effects);
    add('T', random_.one_in(6) ? "item" : "floor", effects);
  }

  void add_signal_tiles() {
    add('E', "door", {{"open_when", any_condition(5)}});
    add('G', "gate", {{"open_when", any_condition(8)}});
    add('H', "gate", {{"open_when", any_condition(1)}});
    add('_', "floor", {{"hold", any_color()}});
    add('p', "floor", {{"hold", any_color()}, {"player_holds", "true"}});
    add('t', "floor", {{"toggle", json_text("red")}});
    add('u', "floor", {{"toggle", json_text("blue")}});
  }

  void add_moving_tiles() {
    add('~', "floor", {{"slide", "true"}});
    for (int side = 0; side < 4; ++side) {
      add("^>v<"[side], "floor", {{"carry", json_text(side_names[side])}});
      add("nesw"[side], "floor", {{"one_way", json_text(side_names[side])}});
    }
  }

  void add_changing_tiles() {
    add('x', "floor", {{"becomes", json_glyph('O')}});
    const std::string others = successors_;
    add('y', "floor", {{"becomes", random_.one_in(2) ? json_glyph('z') : any_of(others)}});
    JsonMembers effects{{"becomes", random_.one_in(2) ? json_glyph('y') : any_of(others)}};
    if (random_.one_in(2))
      effects.insert(random_.one_in(2) ? JsonMembers::value_type{"slide", "true"}
                                       : JsonMembers::value_type{"toggle", any_color()});
    add('z', "floor", effects);
    add('B', "floor",
        {{random_.one_in(3) ? "spend" : "open", R"({"keys": 1})"},
         {"gain", R"({"mana": 1})"},
         {"becomes", any_of(random_.one_in(2) ? "#." : others)}});
  }

  void add_any_effect(JsonMembers& effects) {
    const std::vector<std::string> names{"gain",     "spend",    "open",    "hurt",   "used_up",
                                         "teleport", "required", "slide",   "slide",  "carry",
                                         "one_way",  "becomes",  "becomes", "toggle", "hold"};
    const std::string& name = random_.pick(names);
    if (name == "gain" || name == "spend" || name == "open" || name == "hurt") {
      effects[name] = any_amount();
    } else if (name == "carry" || name == "one_way") {
      effects[name] = any_side();
    } else if (name == "toggle" || name == "hold") {
      effects[name] = any_color();
    } else {
      effects[name] = name == "becomes" ? any_of(successors_) : "true";
    }
    if (name == "hold" && random_.one_in(2)) effects["player_holds"] = "true";
  }

  void add_any_tile(char glyph) {
    const std::vector<std::string> roles{"floor",  "floor", "floor", "item",     "item",
                                         "hazard", "gate",  "lock",  "breakable"};
    const std::string& role = random_.pick(roles);
    JsonMembers effects;
    for (int left = random_.between(2, 3); left > 0; --left) add_any_effect(effects);
    const bool waits = role == "gate" && !random_.one_in(5);
    if (waits) effects["open_when"] = any_condition(2);
    if ((role == "gate" && !waits) || role == "lock" || role == "breakable") {
      const char* price = random_.one_in(4) ? "spend" : "open";
      effects[price] = any_amount();
    }
    JsonMembers& tile = add(glyph, role, effects);
    if (role == "item" && random_.one_in(3)) tile["on"] = any_of(grounds_);
  }

  void add_entities() {
    add('@', "start");
    add('$', "block");
    add('*', "block");
    for (const char glyph : {'m', 'M', 'Z'}) {
      const JsonMembers enemy{{"speed", "0"},
                              {"health", random_.one_in(3) ? "2" : "1"},
                              {"killable", glyph == 'Z' ? "false" : "true"}};
      add(glyph, "enemy")["enemy"] = json_object(enemy);
    }
    for (const char glyph : {'@', 'c', 'k', 'Z'}) {
      if (random_.one_in(4)) tiles_[glyph]["on"] = any_of(grounds_);
    }
    tiles_['*']["on"] = any_of(random_.one_in(2) ? "_~" : grounds_);
    tiles_['M']["on"] = any_of(random_.one_in(2) ? "O" : grounds_);
  }

  std::string signal_;
  Random& random_;
  std::map<char, JsonMembers> tiles_;
  std::string successors_;  // the tiles so far that another may become
  std::string grounds_;     // those that an entity may stand on
};

std::string random_resources_json(Random& random) {
  const int drained = random.one_in(6) ? random.below(4) : -1;
  JsonMembers resources;
  for (const std::string name : {"health", "keys", "mana"}) {
    const bool is_vital = name == "health" || (name == "mana" && random.one_in(2));
    const bool drains = name == "mana" ? drained > 0 : name == "health" && drained == 0;
    const int cap = drains ? random.between(5, 14) : random.between(is_vital ? 1 : 2, 3);
    const int start = drains ? cap : is_vital ? random.between(1, cap) : random.below(3) / 2;
    resources[name] = fmt::format(R"({{"start": {}, "cap": {}, "drain": {}, "vital": {}}})", start,
                                  cap, drains ? 1 : 0, is_vital);
  }
  return json_object(resources);
}

}  // namespace

std::string random_mechanics_config(const std::string& signal, bool ends_by_signal,
                                    Random& random) {
  JsonMembers gameplay{{"moves", random.one_in(5) ? "8" : "4"},
                       {"exits", json_text(random.one_in(3) ? "free" : "earned")}};
  if (ends_by_signal) gameplay["finish"] = json_text(signal);
  if (random.one_in(3)) gameplay["shot_range"] = std::to_string(random.between(1, 4));
  return json_object({{"game", json_text("topdown")},
                      {"gameplay", json_object(gameplay)},
                      {"resources", random_resources_json(random)},
                      {"tiles", RandomTileWriter(signal, random).write()}});
}

}  // namespace roomsmith::test
