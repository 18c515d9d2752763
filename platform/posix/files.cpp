#include "platform/files.h"

#include <unistd.h>

#include "platform/system_files.h"

namespace roomsmith {

namespace fs = std::filesystem;

fs::path resolved_path(const fs::path& path) {
  std::error_code unresolvable;
  return fs::weakly_canonical(fs::absolute(path), unresolvable);
}

FileStamp FileStamp::of(const fs::path& file) {
  std::error_code missing;
  return {static_cast<int64_t>(fs::last_write_time(file, missing).time_since_epoch().count()),
          fs::file_size(file, missing)};
}

void rename_file(const fs::path& from, const fs::path& to) {
  if (std::rename(from.c_str(), to.c_str()) != 0) throw cannot_write(to);
}

void require_writable(const fs::path& folder) {
  if (access(folder.c_str(), W_OK) != 0) throw cannot_write(folder);
}

std::FILE* create_binary_file(const fs::path& path) { return std::fopen(path.c_str(), "wb"); }

bool sync_file_to_disk(std::FILE* file) { return fsync(fileno(file)) == 0; }

int process_id() { return getpid(); }

}  // namespace roomsmith
