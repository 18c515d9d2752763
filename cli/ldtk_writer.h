#pragma once

#include <optional>
#include <span>
#include <string>

#include "input/config.h"
#include "input/ldtk_project.h"
#include "output/atlas.h"
#include "output/output_folder.h"

namespace roomsmith::cli {

// Writes levels as an LDtk project of our own, or into a copy of the designer's.
class LdtkWriter {
 public:
  // Reads the designer's project, where the config names one.
  explicit LdtkWriter(const Config& config);

  bool has_project() const { return project_.has_value(); }
  // `name` is that of our own project, which also needs the picture of the atlas beside it.
  void write(OutputFolder& folder, const std::string& name, std::span<const EditorLevel> levels,
             const Atlas& atlas) const;

 private:
  void write_copy_of_project(OutputFolder& folder, std::span<const EditorLevel> levels) const;

  const Config& config_;
  std::optional<LdtkOriginal> project_;
};

}  // namespace roomsmith::cli
