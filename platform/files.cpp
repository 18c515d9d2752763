#include "platform/files.h"

#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <fstream>
#include <sstream>

namespace roomsmith {

namespace fs = std::filesystem;

fs::path resolved_path(const fs::path& path) {
  std::error_code unresolvable;
  return fs::weakly_canonical(fs::absolute(path), unresolvable);
}

MachineError cannot_write(const fs::path& path, int code) {
  const bool is_full = code == ENOSPC || code == EDQUOT || code == EFBIG;
  return MachineError(
      fmt::format("{}: cannot write: {}; {}", path.string(), std::generic_category().message(code),
                  is_full ? "make room and try again, `run` and `train` with --resume"
                          : "choose another place"));
}

std::optional<std::string> bytes_of_file(const fs::path& path) {
  const std::ifstream file(path, std::ios::binary);
  if (!file || !fs::is_regular_file(path)) return std::nullopt;
  std::ostringstream bytes;
  bytes << file.rdbuf();
  return std::move(bytes).str();
}

bool is_temporary_file(const fs::path& path, const std::string& of) {
  return path.filename().string().starts_with("." + of) && path.extension() == ".part";
}

void write_file(const fs::path& path, std::string_view bytes, bool sync_to_disk) {
  if (path.has_parent_path()) make_folder(path.parent_path());
  const fs::path draft =
      path.parent_path() / fmt::format(".{}.{}.part", path.filename().string(), getpid());
  std::FILE* file = std::fopen(draft.c_str(), "wb");
  if (file == nullptr) throw cannot_write(path, errno);
  const bool is_written = std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size() &&
                          std::fflush(file) == 0 && (!sync_to_disk || fsync(fileno(file)) == 0);
  const int code = errno;
  if (std::fclose(file) != 0 || !is_written) {
    const MachineError error = cannot_write(path, is_written ? errno : code);
    std::error_code ignored;
    fs::remove(draft, ignored);
    throw MachineError(error);
  }
  fs::rename(draft, path);
}

void make_folder(const fs::path& path) {
  std::error_code error;
  fs::create_directories(path, error);
  if (error) throw cannot_write(path, error.value());
}

void remove_drafts_of(const fs::path& path) {
  for (const fs::path& other : fs::directory_iterator(fs::absolute(path).parent_path())) {
    if (is_temporary_file(other, path.filename().string() + ".")) fs::remove(other);
  }
}

void require_writable(const fs::path& folder) {
  if (access(folder.c_str(), W_OK) != 0) throw cannot_write(folder, errno);
}

}  // namespace roomsmith
