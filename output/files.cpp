#include "output/files.h"

#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <sstream>

#include "core/error.h"
#include "core/formats.h"
#include "core/inside.h"
#include "core/random.h"

namespace roomsmith {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view list_name = ".roomsmith-files";

MachineError cannot_write(const fs::path& path, int code) {
  return MachineError(
      fmt::format("{}: cannot write: {}", path.string(), std::generic_category().message(code)));
}

std::string hash_of(std::string_view bytes) {
  uint64_t hash = 0xcbf29ce484222325;  // FNV-1a
  for (const char byte : bytes) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
  return fmt::format("{:016x}", hash);
}

std::string list_header() {
  return fmt::format("{} {}\n", manifest_format.name, manifest_format.version);
}

}  // namespace

void write_file(const fs::path& path, std::string_view bytes) {
  if (path.has_parent_path()) fs::create_directories(path.parent_path());
  const fs::path draft =
      path.parent_path() / fmt::format(".{}.{}.part", path.filename().string(), getpid());
  std::ofstream file(draft, std::ios::binary);
  file.write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
  file.close();
  if (!file) {
    const int code = errno;
    std::error_code ignored;
    fs::remove(draft, ignored);
    throw cannot_write(path, code);
  }
  fs::rename(draft, path);
}

OutputFolder::OutputFolder(fs::path path, bool force, const std::vector<std::string>& expected)
    : path_(std::move(path)) {
  if (fs::exists(path_) && !fs::is_directory(path_)) {
    throw InputError("{}: is a file; give --out a folder", path_.string());
  }
  if (fs::exists(path_) && !fs::is_empty(path_) && !force) {
    throw InputError(
        "{}: the folder already exists and holds files; choose another --out, or add --force to "
        "replace what roomsmith wrote there",
        path_.string());
  }
  std::ifstream list(path_ / list_name);
  for (std::string hash, name; std::getline(list >> hash >> std::ws, name);) {
    if (hash != manifest_format.name && stays_inside(name)) ours_[name] = hash;
  }
  for (const std::string& name : expected) refuse_foreign(name);
  fs::create_directories(path_);
  if (access(path_.c_str(), W_OK) != 0) throw cannot_write(path_, errno);
}

void OutputFolder::refuse_foreign(const std::string& name) const {
  if (ours_.contains(name) || !fs::exists(fs::symlink_status(path_ / name))) return;
  throw InputError(
      "{}: roomsmith did not write this file, so even --force leaves it; move it, or "
      "choose another --out",
      (path_ / name).string());
}

void OutputFolder::append_to_list(const std::string& line) {
  if (!list_.is_open()) {
    const bool is_new = !fs::exists(path_ / list_name);
    list_.open(path_ / list_name, std::ios::app);
    if (is_new) list_ << list_header();
  }
  if (!(list_ << line << std::flush)) throw cannot_write(path_ / list_name, errno);
}

void OutputFolder::write(const std::string& name, std::string_view bytes) {
  if (!stays_inside(name))
    throw InputError("{}: would lie outside {}; rename it", name, path_.string());
  const std::string hash = hash_of(bytes);
  {
    const std::lock_guard lock(in_use_);
    refuse_foreign(name);
    // Listed first, so that a file is never left behind that --force would take for the user's.
    append_to_list(hash + " " + name + "\n");
    ours_[name] = hash;
    written_.insert(name);
  }
  write_file(path_ / name, bytes);
}

void OutputFolder::remove_stale() {
  list_.close();
  std::string list = list_header();
  for (const auto& [name, hash] : ours_) {
    if (written_.contains(name)) {
      list += fmt::format("{} {}\n", hash, name);
      continue;
    }
    std::ostringstream bytes;
    bytes << std::ifstream(path_ / name, std::ios::binary).rdbuf();
    if (hash_of(bytes.str()) == hash) fs::remove(path_ / name);
  }
  write_file(path_ / list_name, list);
}

}  // namespace roomsmith
