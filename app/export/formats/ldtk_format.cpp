#include "app/export/export_format.h"
#include "core/paths.h"
#include "input/ldtk/project.h"
#include "output/ldtk/project.h"

namespace roomsmith::app {
namespace {

LdtkFileOutput ldtk_target(OutputFolder& folder, const std::string& file_name) {
  return {file_name, [&folder](const std::string& path, const std::string& bytes) {
            folder.write(path, bytes);
          }};
}

// Writes a new LDtk project, or a copy of the designer's project with the levels added.
class LdtkFormat final : public ExportFormatWriter {
 public:
  explicit LdtkFormat(const Config& config) : config_(config) {
    if (config.exports.ldtk_project) project_ = read_ldtk_original(*config.exports.ldtk_project);
  }

  bool takes_level_set() const override { return true; }
  bool needs_atlas() const override { return !project_; }
  bool reads_section(std::string_view section) const override { return section == "ldtk"; }

  void stream_files(const LevelsToExport& set, const Job& job) const override {
    const std::vector<std::string> notes =
        project_ ? write_copy(*project_, set, job)
                 : write_ldtk_project(set.levels, set.atlas,
                                      ldtk_target(set.folder, set.name + ".ldtk"));
    for (const std::string& note : notes) job.note(note);
  }

 private:
  std::vector<std::string> write_copy(const LdtkSourceProject& project, const LevelsToExport& set,
                                      const Job& job) const {
    const std::filesystem::path path = config_.exports.ldtk_project.value_or("");
    if (std::error_code ignored;
        std::filesystem::equivalent(path, set.folder.path() / path.filename(), ignored)) {
      throw InputError("{}: a project is never changed in place; give --out another folder",
                       path_text(path));
    }
    std::vector<std::string> notes = write_ldtk_copy(
        project.text, set.levels, config_.ldtk, ldtk_target(set.folder, path.filename().string()));
    for (const auto& [name, bytes] : project.companions) set.folder.write(name, bytes);
    if (!project.missing.empty()) {
      job.note(fmt::format("Not copied, as they are missing or outside the project's folder: {}",
                           join(project.missing)));
    }
    return notes;
  }

  const Config& config_;
  std::optional<LdtkSourceProject> project_;
};

}  // namespace

std::unique_ptr<ExportFormatWriter> make_ldtk_format(const Config& config) {
  return std::make_unique<LdtkFormat>(config);
}

}  // namespace roomsmith::app
