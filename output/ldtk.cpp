#include "output/ldtk.h"

#include <cmath>
#include <filesystem>
#include <set>

#include "core/error.h"
#include "output/ldtk_blanks.h"
#include "output/ldtk_level.h"

namespace roomsmith {
namespace {

constexpr int largest_grid = 1024;

// In pixels: below the world's own levels, in rows unless they have places.
std::vector<Cell> corners_for(std::span<const EditorLevel> levels, const Document& world,
                              int grid) {
  constexpr int gap = 2;
  const Document layout = world.value("worldLayout", Document());
  if (layout == "LinearHorizontal" || layout == "LinearVertical")
    return std::vector(levels.size(), Cell{-1, -1});
  const auto snapped = [&](int pixels, const char* key) {
    const int step = layout == "GridVania" ? std::clamp(world.at(key).get<int>(), 1, 1 << 16) : 1;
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
  for (const Document& level : world.at("levels")) {
    const double bottom =
        level.at("worldY").get<double>() + level.at("pxHei").get<double>() + gap * grid;
    top = std::max(top, snapped(static_cast<int>(std::clamp(bottom, 0.0, 1e9)), "worldGridHeight"));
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

Document& first_world(Document& project) {
  return project.value("worlds", Document()).empty() ? project : project["worlds"][0];
}

std::set<std::string> level_names(const Document& project) {
  std::set<std::string> names;
  const auto take = [&](const Document& world) {
    for (const Document& level : world.at("levels"))
      names.insert(level.at("identifier").get<std::string>());
  };
  take(project);
  for (const Document& world : project.value("worlds", Document())) take(world);
  return names;
}

std::vector<Document> level_documents(Document& project, std::span<const EditorLevel> levels,
                                      LdtkDefinitions& definitions) {
  for (const EditorLevel& level : levels) definitions.provide_for(level);
  const std::vector<Cell> corners = corners_for(levels, first_world(project), definitions.grid());
  std::set<std::string> taken = level_names(project);
  std::map<std::string, Document> iids;
  std::vector<Document> documents;
  for (const EditorLevel& level : levels) {
    Document& document =
        documents.emplace_back(ldtk_level(level, corners[documents.size()], definitions));
    const std::string name = level.place ? level.name : "Room_" + level.room.id();
    std::string identifier = name;
    for (int number = 2; !taken.insert(identifier).second; ++number)
      identifier = fmt::format("{}_{}", name, number);
    document["identifier"] = identifier;
    document["__bgColor"] = project.at("defaultLevelBgColor");
    iids[level.name] = document["iid"];
  }
  for (size_t i = 0; i < levels.size(); ++i) {
    for (const Passage& passage : levels[i].passages) {
      documents[i]["__neighbours"].push_back(
          {{"levelIid", iids.at(passage.leads_to)}, {"dir", name_of(passage.side).substr(0, 1)}});
    }
  }
  return documents;
}

LdtkCopy add_levels(Document project, const std::string& file_name,
                    std::span<const EditorLevel> levels, const TileMapping& mapping) {
  LdtkDefinitions definitions(project, mapping, nullptr);
  if (definitions.grid() < 1 || definitions.grid() > largest_grid) {
    throw InputError("{}: its grid is {} pixels, and must be 1 to {}; change it in LDtk", file_name,
                     definitions.grid(), largest_grid);
  }
  LdtkCopy copy;
  for (Document& level : level_documents(project, levels, definitions)) {
    if (project.at("externalLevels") == true) {
      const std::string path =
          fmt::format("{}/{}.ldtkl", std::filesystem::path(file_name).stem().string(),
                      level["identifier"].get<std::string>());
      copy.files[path] = laid_out(level);
      level.update({{"externalRelPath", path}, {"layerInstances", nullptr}});
    }
    first_world(project)["levels"].push_back(std::move(level));
  }
  copy.files[file_name] = laid_out(project);
  copy.newly_defined = definitions.newly_defined();
  return copy;
}

}  // namespace

std::string ldtk_project(std::span<const EditorLevel> levels, const Atlas& atlas) {
  const TileMapping by_name;
  Document project = ldtk_blank("project");
  LdtkDefinitions definitions(project, by_name, &atlas);
  const std::vector<Document> documents = level_documents(project, levels, definitions);
  project["levels"] = documents;
  project["iid"] = definitions.next_iid();
  project["dummyWorldIid"] = definitions.next_iid();
  return laid_out(project);
}

LdtkCopy ldtk_project_with(const std::string& project, const std::string& file_name,
                           std::span<const EditorLevel> levels, const TileMapping& mapping) {
  try {
    return add_levels(Document::parse(project, nullptr, true, true), file_name, levels, mapping);
  } catch (const Document::exception& error) {
    throw InputError("{}: is not as LDtk 1.5 saves it ({}); open it there and save it again",
                     file_name, error.what());
  }
}

}  // namespace roomsmith
