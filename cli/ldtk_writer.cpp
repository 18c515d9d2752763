#include "cli/ldtk_writer.h"

#include "cli/terminal.h"
#include "output/ldtk.h"

namespace roomsmith::cli {
namespace {

namespace fs = std::filesystem;

LdtkTarget ldtk_target(OutputFolder& folder, const std::string& file_name) {
  return {file_name, [&folder](const std::string& path, const std::string& bytes) {
            folder.write(path, bytes);
          }};
}

}  // namespace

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
  const std::vector<std::string> notes = write_ldtk_copy(
      project_->text, levels, config_.ldtk, ldtk_target(folder, path.filename().string()));
  for (const auto& [name, bytes] : project_->companions) folder.write(name, bytes);
  if (!project_->missing.empty()) {
    print_progress(
        fmt::format("Not copied, as they are missing or outside the project's folder: {}",
                    join(project_->missing)));
  }
  for (const std::string& note : notes) print_progress(note);
}

void LdtkWriter::write(OutputFolder& folder, const std::string& name,
                       std::span<const EditorLevel> levels, const Atlas& atlas) const {
  if (project_) return write_copy_of_project(folder, levels);
  for (const std::string& note :
       write_ldtk_project(levels, atlas, ldtk_target(folder, name + ".ldtk")))
    print_progress(note);
}

}  // namespace roomsmith::cli
