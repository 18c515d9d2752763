#include "output/ldtk/world.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <filesystem>

namespace roomsmith {
namespace {

int world_pixels(double pixels) { return static_cast<int>(std::clamp(pixels, 0.0, 1e9)); }

// Lines the levels up as LDtk does, after the world's existing levels.
std::vector<Cell> corners_in_line(std::span<const EditorLevel> levels, const JsonDocument& world,
                                  int grid) {
  constexpr int spacing = 48;
  const bool is_across = world.at("worldLayout") == "LinearHorizontal";
  double next = 0;
  for (const JsonDocument& level : world.at("levels"))
    next += level.at(is_across ? "pxWid" : "pxHei").get<double>() + spacing;
  std::vector<Cell> corners;
  for (const EditorLevel& level : levels) {
    corners.push_back(is_across ? Cell{world_pixels(next), 0} : Cell{0, world_pixels(next)});
    next += (is_across ? level.room.size().width : level.room.size().height) * grid + spacing;
  }
  return corners;
}

// Puts the levels below the world's existing ones, in rows unless they have places in a dungeon.
std::vector<Cell> corners_below(std::span<const EditorLevel> levels, const JsonDocument& world,
                                int grid) {
  constexpr int gap = 2;
  const bool snaps = world.value("worldLayout", JsonDocument()) == "GridVania";
  const auto snapped = [&](int pixels, const char* key) {
    const int step = snaps ? std::clamp(world.at(key).get<int>(), 1, 1 << 16) : 1;
    return (pixels + step - 1) / step * step;
  };
  Size pitch;
  for (const EditorLevel& level : levels) {
    pitch = {
        std::max(pitch.width, snapped((level.room.size().width + gap) * grid, "worldGridWidth")),
        std::max(pitch.height,
                 snapped((level.room.size().height + gap) * grid, "worldGridHeight"))};
  }
  int top = 0;
  for (const JsonDocument& level : world.at("levels")) {
    const double bottom =
        level.at("worldY").get<double>() + level.at("pxHei").get<double>() + gap * grid;
    top = std::max(top, snapped(world_pixels(bottom), "worldGridHeight"));
  }
  const Size rows{static_cast<int>(std::ceil(std::sqrt(levels.size()))), 1};
  std::vector<Cell> corners;
  for (const EditorLevel& level : levels) {
    const Cell slot = rows.cell(static_cast<int>(corners.size()));
    corners.push_back(Cell{0, top} + (level.place
                                          ? *level.place * grid
                                          : Cell{slot.x * pitch.width, slot.y * pitch.height}));
  }
  return corners;
}

// Includes the names of the levels' files, so that no file is overwritten.
std::set<std::string> level_keys_in(JsonDocument& project) {
  std::set<std::string> keys;
  for (const JsonDocument* world : worlds_of(project)) {
    for (const JsonDocument& level : world->at("levels")) {
      keys.insert(identifier_key(level.at("identifier").get<std::string>()));
      const JsonDocument file = level.value("externalRelPath", JsonDocument());
      if (file.is_string())
        keys.insert(identifier_key(std::filesystem::path(file.get<std::string>()).stem().string()));
    }
  }
  return keys;
}

std::string with_copy_number(const std::string& name, int number) {
  return number == 1 ? name : fmt::format("{}_{}", name, number);
}

std::string lone_level_name(const EditorLevel& level) {
  if (!level.is_named) return "Room_" + level.room.id();
  const bool starts_with_letter = std::isalpha(static_cast<unsigned char>(level.name[0])) != 0;
  std::string name = (starts_with_letter ? "" : "Room_") + level.name;
  std::ranges::replace_if(
      name, [](char letter) { return letter == ' ' || letter == '-'; }, '_');
  return identifier_of(name);
}

// A name that is taken gains a number. The levels of a dungeon all gain the same one.
std::vector<std::string> level_identifiers(std::span<const EditorLevel> levels,
                                           JsonDocument& project) {
  std::set<std::string> taken = level_keys_in(project);
  int dungeon = 1;
  while (std::ranges::any_of(levels, [&](const EditorLevel& level) {
    return level.place && taken.contains(identifier_key(with_copy_number(level.name, dungeon)));
  }))
    ++dungeon;
  std::map<std::string, int> copies;
  std::vector<std::string> identifiers;
  for (const EditorLevel& level : levels) {
    const std::string name =
        level.place ? with_copy_number(level.name, dungeon) : lone_level_name(level);
    std::string identifier;
    do {
      identifier = with_copy_number(name, ++copies[name]);
    } while (!taken.insert(identifier_key(identifier)).second);
    identifiers.push_back(identifier);
  }
  return identifiers;
}

}  // namespace

std::vector<JsonDocument*> worlds_of(JsonDocument& project) {
  if (!project.contains("worlds") || project["worlds"].empty()) return {&project};
  std::vector<JsonDocument*> worlds;
  for (JsonDocument& world : project["worlds"]) worlds.push_back(&world);
  return worlds;
}

bool ldtk_has_flag(const JsonDocument& project, const char* flag) {
  const JsonDocument flags = project.value("flags", JsonDocument::array());
  return std::find(flags.begin(), flags.end(), flag) != flags.end();
}

std::map<std::string, LdtkLevelPlacement> slots_for(std::span<const EditorLevel> levels,
                                                    JsonDocument& project,
                                                    LdtkDefinitionMapper& definitions) {
  const JsonDocument& world = *worlds_of(project).front();
  const JsonDocument layout = world.value("worldLayout", JsonDocument());
  const bool is_linear = layout == "LinearHorizontal" || layout == "LinearVertical";
  const int grid = definitions.grid().side;
  const std::vector<Cell> corners =
      is_linear ? corners_in_line(levels, world, grid) : corners_below(levels, world, grid);
  const std::vector<std::string> identifiers = level_identifiers(levels, project);
  std::map<std::string, LdtkLevelPlacement> slots;
  for (size_t i = 0; i < levels.size(); ++i) {
    slots[levels[i].name] = {definitions.styled(identifiers[i]), definitions.next_iid(), corners[i],
                             is_linear};
  }
  return slots;
}

LdtkTableOfContents::LdtkTableOfContents(JsonDocument& project) : project_(project) {
  const JsonDocument* const world = worlds_of(project).front();
  world_iid_ = world->value(world == &project ? "dummyWorldIid" : "iid", JsonDocument());
  for (const JsonDocument& entity : project.at("defs").at("entities")) {
    if (entity.value("exportToToc", false)) listed_[entity.at("uid")] = entity;
  }
}

void LdtkTableOfContents::add(const JsonDocument& level, Cell corner) {
  for (const JsonDocument& layer : level.at("layerInstances")) {
    for (const JsonDocument& entity : layer.at("entityInstances")) {
      const auto listed = listed_.find(entity.at("defUid"));
      if (listed == listed_.end()) continue;
      const JsonDocument& definitions = listed->second.at("fieldDefs");
      JsonDocument fields = JsonDocument::object();
      for (size_t i = 0; i < definitions.size(); ++i) {
        const JsonDocument& field = entity.at("fieldInstances").at(i);
        if (definitions[i].value("exportToToc", false))
          fields[field.at("__identifier").get<std::string>()] = field.at("__value");
      }
      entries_[listed->first].push_back({{"iids",
                                          {{"worldIid", world_iid_},
                                           {"levelIid", level.at("iid")},
                                           {"layerIid", layer.at("iid")},
                                           {"entityIid", entity.at("iid")}}},
                                         {"worldX", corner.x + entity.at("px")[0].get<int>()},
                                         {"worldY", corner.y + entity.at("px")[1].get<int>()},
                                         {"widPx", entity.at("width")},
                                         {"heiPx", entity.at("height")},
                                         {"fields", std::move(fields)}});
    }
  }
}

void LdtkTableOfContents::write() {
  // Before version 1.5 the table held only references, which LDtk still writes on request.
  const bool has_references = ldtk_has_flag(project_, "ExportOldTableOfContentData") ||
                              project_.value("jsonVersion", "") < std::string("1.5");
  const auto insert = [&](JsonDocument& list, const JsonDocument::array_t& added) {
    if (list.is_null()) list = JsonDocument::array();
    auto& known = list.get_ref<JsonDocument::array_t&>();
    const auto in_other_world = std::ranges::find_if(known, [&](const JsonDocument& entry) {
      return entry.value("iids", entry).at("worldIid") != world_iid_;
    });
    known.insert(in_other_world, added.begin(), added.end());
  };
  for (const auto& [uid, entries] : entries_) {
    const JsonDocument& identifier = listed_.at(uid).at("identifier");
    JsonDocument& toc = project_["toc"];
    size_t index = 0;
    while (index < toc.size() && toc[index].at("identifier") != identifier) ++index;
    if (index == toc.size())
      toc.push_back({{"identifier", identifier}, {"instances", JsonDocument::array()}});
    insert(toc[index]["instancesData"], entries);
    if (!has_references) continue;
    JsonDocument::array_t references;
    for (const JsonDocument& entry : entries) references.push_back(entry.at("iids"));
    insert(toc[index]["instances"], references);
  }
}

}  // namespace roomsmith
