#include "cli/overwrite.h"

#include "core/error.h"
#include "input/files.h"

namespace roomsmith::cli {

namespace fs = std::filesystem;

void refuse_to_overwrite(const fs::path& path, const Format& format, bool force) {
  if (!fs::exists(path)) return;
  if (fs::is_directory(path))
    throw InputError("{}: is a folder; give a file's name", path.string());
  if (!force)
    throw InputError("{}: already exists; choose another name, or add --force", path.string());
  const std::string text = read_text(path);
  if (!text.empty() && text.substr(0, 100).find(format.name) == std::string::npos) {
    throw InputError(
        "{}: roomsmith did not write this file, so even --force leaves it; choose another name",
        path.string());
  }
}

}  // namespace roomsmith::cli
