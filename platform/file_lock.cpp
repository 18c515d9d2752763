#include "platform/file_lock.h"

#include "core/paths.h"
#include "platform/files.h"

namespace roomsmith {

FileLock::FileLock(const std::filesystem::path& path, bool is_folder) {
  make_folder(is_folder ? path : std::filesystem::absolute(path).parent_path());
  held_ = is_folder
              ? lock_folder(path)
              : lock_new_file(path.parent_path() / ("." + path.filename().string() + ".lock"));
  if (held_) return;
  throw InputError(
      "{}: another roomsmith job is writing there; wait for it, or choose another --out",
      path_text(path));
}

}  // namespace roomsmith
