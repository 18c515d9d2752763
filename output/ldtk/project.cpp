#include "output/ldtk/project.h"

#include <filesystem>

#include "core/error.h"
#include "core/progress.h"
#include "output/ldtk/blanks.h"
#include "output/ldtk/files.h"
#include "output/ldtk/world.h"

namespace roomsmith {
namespace {

// Returns a note if the levels had to go into files of their own.
std::vector<std::string> save_with_levels(JsonDocument& project,
                                          std::span<const EditorLevel> levels,
                                          LdtkDefinitionMapper& definitions,
                                          const LdtkFileOutput& target) {
  const std::map<std::string, LdtkLevelPlacement> slots = slots_for(levels, project, definitions);
  LdtkTableOfContents contents(project);
  LdtkProjectFileWriter files(project, levels.size(), target);
  ProgressStage stage("writing levels", std::ssize(levels));
  for (const EditorLevel& level : levels) {
    JsonDocument document = ldtk_level(level, slots, definitions);
    document["__bgColor"] = project.at("defaultLevelBgColor");
    contents.add(document, slots.at(level.name).corner);
    files.add(std::move(document));
    stage.advance();
  }
  contents.write();
  files.finish();
  if (!files.was_split()) return {};
  return {fmt::format(
      "{} would be too large as one file, so each of its levels has a file in the folder {}. Keep "
      "the two together.",
      target.file_name, std::filesystem::path(target.file_name).stem().string())};
}

}  // namespace

std::vector<std::string> write_ldtk_project(std::span<const EditorLevel> levels,
                                            const TileAtlas& atlas, const LdtkFileOutput& target) {
  const TileMapping by_name;
  JsonDocument project = ldtk_blank("project");
  LdtkDefinitionMapper definitions(project, target.file_name, levels, by_name, &atlas);
  project["iid"] = definitions.next_iid();
  project["dummyWorldIid"] = definitions.next_iid();
  return save_with_levels(project, levels, definitions, target);
}

std::vector<std::string> write_ldtk_copy(const std::string& project,
                                         std::span<const EditorLevel> levels,
                                         const TileMapping& mapping, const LdtkFileOutput& target) {
  try {
    JsonDocument copy = JsonDocument::parse(project, nullptr, true, true);
    LdtkDefinitionMapper definitions(copy, target.file_name, levels, mapping, nullptr);
    std::vector<std::string> notes = definitions.notes();
    std::ranges::move(save_with_levels(copy, levels, definitions, target),
                      std::back_inserter(notes));
    return notes;
  } catch (const JsonDocument::exception& error) {
    throw InputError("{}: is not as LDtk 1.5 saves it ({}); open it there and save it again",
                     target.file_name, error.what());
  }
}

}  // namespace roomsmith
