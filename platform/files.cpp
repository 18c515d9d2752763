#include "platform/files.h"

#include <cerrno>
#include <cstdio>
#include <fstream>
#include <sstream>
#include "core/paths.h"
#include "core/text/letter_case.h"
#include "platform/system_files.h"

namespace roomsmith {

namespace fs = std::filesystem;

MachineError cannot_write(const fs::path& path, std::error_code cause) {
  bool is_full = cause == std::errc::no_space_on_device || cause == std::errc::file_too_large;
#ifdef EDQUOT
  is_full = is_full || cause.value() == EDQUOT;
#endif
  return MachineError(fmt::format("{}: cannot write: {}; {}", path_text(path), cause.message(),
                                  is_full
                                      ? "make room and try again, `run` and `train` with --resume"
                                      : "choose another place"));
}

MachineError cannot_write(const fs::path& path) {
  return cannot_write(path, {errno, std::generic_category()});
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
      path.parent_path() / fmt::format(".{}.{}.part", path.filename().string(), process_id());
  std::FILE* file = create_binary_file(draft);
  if (file == nullptr) throw cannot_write(path);
  const bool is_written = std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size() &&
                          std::fflush(file) == 0 && (!sync_to_disk || sync_file_to_disk(file));
  const std::error_code cause(errno, std::generic_category());
  try {
    if (std::fclose(file) != 0 || !is_written)
      throw is_written ? cannot_write(path) : cannot_write(path, cause);
    rename_file(draft, path);
  } catch (const MachineError&) {
    std::error_code ignored;
    fs::remove(draft, ignored);
    throw;
  }
}

void make_folder(const fs::path& path) {
  std::error_code error;
  // Left to itself, GCC's library blames a missing drive on the length of the name.
  if (path.has_root_name() && !fs::exists(path.root_path(), error))
    throw cannot_write(path, std::make_error_code(std::errc::no_such_device));
  fs::create_directories(path, error);
  if (error) throw cannot_write(path, error);
}

void remove_drafts_of(const fs::path& path) {
  for (const fs::path& other : fs::directory_iterator(fs::absolute(path).parent_path())) {
    if (is_temporary_file(other, path.filename().string() + ".")) fs::remove(other);
  }
}

bool is_device_name(const std::string& file_name) {
  const std::string stem = lower_case(file_name.substr(0, file_name.find('.')));
  const bool is_port = stem.size() == 4 && (stem.starts_with("com") || stem.starts_with("lpt")) &&
                       stem[3] >= '1' && stem[3] <= '9';
  return is_port || stem == "con" || stem == "prn" || stem == "aux" || stem == "nul";
}

}  // namespace roomsmith
