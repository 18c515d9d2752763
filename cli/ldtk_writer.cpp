#include "cli/ldtk_writer.h"

#include "cli/terminal.h"
#include "output/ldtk.h"

namespace roomsmith::cli {

namespace fs = std::filesystem;

LdtkWriter::LdtkWriter(const Config& config) : config_(config) {
  const Node project = config.layers.root()["ldtk"]["project"];
  if (project.present()) project_ = read_ldtk_original(project.text());
}

void LdtkWriter::write_copy_of_project(OutputFolder& folder,
                                       std::span<const EditorLevel> levels) const {
  const fs::path path = config_.layers.root()["ldtk"]["project"].text();
  if (std::error_code ignored; fs::equivalent(path, folder.path() / path.filename(), ignored)) {
    throw InputError("{}: a project is never changed in place; give --out another folder",
                     path.string());
  }
  const LdtkCopy copy =
      ldtk_project_with(project_->text, path.filename().string(), levels, config_.ldtk);
  for (const auto& [name, bytes] : project_->companions) folder.write(name, bytes);
  for (const auto& [name, bytes] : copy.files) folder.write(name, bytes);
  if (!project_->missing.empty()) {
    print_progress(
        fmt::format("Not copied, as they are missing or outside the project's folder: {}",
                    join(project_->missing)));
  }
  if (!copy.newly_defined.empty()) {
    print_progress(
        fmt::format("The copy gains definitions for {}. To use your own in their place, name them "
                    "in ldtk.tiles.",
                    join(copy.newly_defined)));
  }
}

void LdtkWriter::write(OutputFolder& folder, const std::string& name,
                       std::span<const EditorLevel> levels, const Atlas& atlas) const {
  if (project_) return write_copy_of_project(folder, levels);
  folder.write(name + ".ldtk", ldtk_project(levels, atlas));
}

}  // namespace roomsmith::cli
