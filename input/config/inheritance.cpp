#include "input/config/inheritance.h"

#include <nlohmann/json.hpp>

#include "core/formula/formula.h"

namespace roomsmith {
namespace {

using JsonPointer = Json::json_pointer;

template <class Test>
void erase_where(Json& config, const char* pointer, Test test) {
  if (!config.contains(JsonPointer(pointer))) return;
  Json& collection = config[JsonPointer(pointer)];
  for (auto entry = collection.begin(); entry != collection.end();) {
    entry = test(collection.is_object() ? entry.key() : "", *entry) ? collection.erase(entry)
                                                                    : std::next(entry);
  }
}

template <class Visit>
void for_each_kind(Json& config, Visit visit) {
  if (!config.contains("kinds")) return;
  for (Json& kind : config["kinds"]) {
    if (kind.contains("config")) visit(kind["config"]);
  }
}

// An enemy that summoned the tile waits instead.
void erase_from_enemy_ai(Json& value, const std::string& tile) {
  if (value.contains("action") && value.value("tile", Json()) == tile) value = "wait";
  if (!value.is_structured()) return;
  if (value.contains("targets") && value["targets"].is_object()) value["targets"].erase(tile);
  for (Json& inner : value) erase_from_enemy_ai(inner, tile);
}

// Merging two trees or conditions key by key would give a broken mix, so the old one is removed.
void withdraw_ai(Json& enemy, const Json& given) {
  const auto gives = [&](const char* key) { return given.contains(key) && !given[key].is_null(); };
  if (gives("tree")) enemy.erase("machine");
  if (gives("tree") || gives("machine")) enemy.erase("tree");
  for (const char* section : {"conditions", "subtrees"}) {
    if (!gives(section) || !enemy.contains(section)) continue;
    for (const auto& entry : given[section].items()) enemy[section].erase(entry.key());
  }
}

// Takes an entry out of a section, along with its weights and the kinds' changes to it.
void erase_entry(Json& config, const char* section, const char* table, const std::string& name) {
  const auto is_of_it = [&](const std::string& key, const Json&) {
    return key == name || key.starts_with(name + ".");
  };
  erase_where(config, section, is_of_it);
  erase_where(config, table, is_of_it);
  for_each_kind(config, [&](Json& patch) { erase_entry(patch, section, table, name); });
}

// A slot that loses its last tile is left as floor, and a drawing that shows the tile is dropped.
// Returns whether the piece has no drawing left.
bool erase_from_piece(Json& piece, const std::string& tile, const std::string& glyph) {
  erase_where(piece, "/slots", [&](const std::string&, Json& slot) {
    if (slot.is_object() && slot.erase(tile) > 0 && slot.empty()) slot["nothing"] = 1;
    return false;
  });
  const auto shows_tile = [&](const std::string&, const Json& rows) {
    return std::any_of(rows.begin(), rows.end(), [&](const Json& row) {
      return row.get<std::string>().find(glyph) != std::string::npos;
    });
  };
  if (glyph.empty() || glyph == "?" || !piece.is_object() ||
      piece.value("clear", Json()) == glyph || piece.value("slots", Json()).contains(glyph))
    return false;
  erase_where(piece, "/drawings", shows_tile);
  return shows_tile("", piece.value("rows", Json())) ||
         piece.value("drawings", Json()) == Json::object();
}

void erase_from_pieces_and_groups(Json& config, const std::string& tile, const std::string& glyph) {
  const Json pieces = config.value("pieces", Json::object());
  for (const auto& piece : pieces.items()) {
    if (erase_from_piece(config["pieces"][piece.key()], tile, glyph))
      erase_entry(config, "/pieces", "/tables/pieces", piece.key());
  }
  const JsonPointer place("/encounters/groups");
  const Json groups = config.contains(place) ? config[place] : Json::object();
  for (const auto& group : groups.items()) {
    if (group.value().contains("enemy") && group.value()["enemy"] == tile)
      erase_entry(config, "/encounters/groups", "/tables/encounters", group.key());
  }
}

void erase_mentions(Json& config, const std::string& tile, const std::string& glyph) {
  erase_from_pieces_and_groups(config, tile, glyph);
  for_each_kind(config, [&](Json& patch) { erase_mentions(patch, tile, glyph); });
  erase_where(config, "/tiles", [&](const std::string&, Json& other) {
    if (other.contains("enemy")) erase_from_enemy_ai(other["enemy"], tile);
    if (other.contains("mirror") && other["mirror"] == tile) other.erase("mirror");
    return false;
  });
  const auto is_tile = [&](const std::string& key, const Json&) { return key == tile; };
  const auto names_tile = [&](const std::string& word) {
    const bool is_its_distance = word.starts_with("distance." + tile + ".") ||
                                 (word.starts_with("distance.") && word.ends_with("." + tile));
    return word == "count." + tile || word == "share." + tile || is_its_distance ||
           word == "tables.terrain." + tile || word == "tables.contents." + tile;
  };
  const auto formula_names_tile = [&](const Json& formula) {
    return formula.is_string() && std::ranges::any_of(Formula::words(formula), names_tile);
  };
  for (const char* pointer : {"/tiles", "/tables/terrain", "/tables/contents", "/room/counts"}) {
    erase_where(config, pointer, is_tile);
  }
  erase_where(config, "/room", [&](const std::string& key, const Json& value) {
    return (key == "floor" || key == "wall" || key == "door") && value == tile;
  });
  erase_where(config, "/room/distances", [&](const std::string&, const Json& rule) {
    const Json between = rule.value("between", Json::array());
    return std::count(between.begin(), between.end(), tile) > 0;
  });
  erase_where(config, "/engagement/terms", [&](const std::string& key, const Json& term) {
    return names_tile(term.is_object() ? term.value("measure", key) : key);
  });
  erase_where(config, "/targets",
              [&](const std::string& key, const Json&) { return names_tile(key); });
  erase_where(config, "/feedback/limits",
              [&](const std::string& key, const Json&) { return names_tile(key); });
  erase_where(config, "/feedback/rules", [&](const std::string&, const Json& rule) {
    return names_tile(rule.value("set", "")) ||
           std::any_of(rule.begin(), rule.end(), formula_names_tile);
  });
}

bool is_withdrawn(const std::string& name, const Json& tile, const Json& given, bool in_full) {
  if (given.is_null() || (in_full && !given.contains(name))) return true;
  const Json same = given.value(name, Json::object());
  if (same.is_null()) return true;
  if (same.contains("glyph")) return false;
  return std::any_of(given.begin(), given.end(), [&](const Json& other) {
    return other.contains("glyph") && other["glyph"] == tile.value("glyph", Json());
  });
}

bool takes_new_role(const Json& tile, const Json& given) {
  return given.contains("role") && tile.contains("role") && given["role"] != tile["role"];
}

void keep_only_named_terms(Json& inherited, const Json& engagement) {
  const Json named = engagement.value("terms", Json::object());
  erase_where(inherited, "/engagement",
              [](const std::string& key, const Json&) { return key == "formula"; });
  erase_where(inherited, "/engagement/terms",
              [&](const std::string& key, const Json&) { return !named.contains(key); });
}

}  // namespace

std::vector<std::string> glyphs_taken_from_pieces(const Json& inherited, const Json& config) {
  std::vector<std::string> warnings;
  if (!inherited.contains("pieces") || !config.contains("tiles") || !config["tiles"].is_object())
    return warnings;
  const Json tiles = inherited.value("tiles", Json::object());
  for (const auto& tile : tiles.items()) {
    if (config["tiles"].contains(tile.key()) ||
        !is_withdrawn(tile.key(), tile.value(), config["tiles"], false))
      continue;
    const std::string glyph = tile.value().value("glyph", "");
    Json changed{{"pieces", inherited["pieces"]}};
    erase_from_pieces_and_groups(changed, tile.key(), glyph);
    if (changed["pieces"] == inherited["pieces"]) continue;
    warnings.push_back(fmt::format(
        R"(tiles: the glyph "{0}" was that of {1}, so {1} and the drawings that show it are gone; )"
        "choose another glyph, or set tiles.{1} to null if you mean that",
        glyph, tile.key()));
  }
  return warnings;
}

void remove_overridden(Json& inherited, const Json& config) {
  if (const JsonPointer only("/engagement/only"); config.contains(only) && config[only] == true)
    keep_only_named_terms(inherited, config["engagement"]);
  const bool in_full = config.value("resolved", Json()) == true;
  if (config.contains("tiles")) {
    const Json tiles = inherited.value("tiles", Json::object());
    for (const auto& tile : tiles.items()) {
      if (is_withdrawn(tile.key(), tile.value(), config["tiles"], in_full)) {
        erase_mentions(inherited, tile.key(), tile.value().value("glyph", ""));
      } else if (takes_new_role(tile.value(), config["tiles"].value(tile.key(), Json()))) {
        erase_mentions(inherited, tile.key(), tile.value().value("glyph", ""));
        inherited["tiles"][tile.key()] = {{"glyph", tile.value().value("glyph", Json())}};
      } else if (tile.value().contains("enemy") && config["tiles"].contains(tile.key())) {
        withdraw_ai(inherited["tiles"][tile.key()]["enemy"],
                    config["tiles"][tile.key()].value("enemy", Json()));
      }
    }
  }
  if (!in_full) return;
  for (const char* key :
       {"resources", "role_effects", "tiles", "tables", "personas", "engagement", "utility"}) {
    if (config.contains(key)) inherited.erase(key);
  }
  for (const auto& [section, key] : {std::pair{"room", "counts"}, std::pair{"feedback", "limits"},
                                     std::pair{"train", "curriculum"}}) {
    if (config.contains(section) && inherited.contains(section)) inherited[section].erase(key);
  }
}

}  // namespace roomsmith
