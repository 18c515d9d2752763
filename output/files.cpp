#include "output/files.h"

#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <sstream>

#include <fcntl.h>
#include <sys/file.h>
#include <cstdio>
#include "core/error.h"
#include "core/formats.h"
#include "core/inside.h"
#include "core/random.h"

namespace roomsmith {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view list_name = ".roomsmith-files";

MachineError cannot_write(const fs::path& path, int code) {
  const bool is_full = code == ENOSPC || code == EDQUOT || code == EFBIG;
  return MachineError(
      fmt::format("{}: cannot write: {}; {}", path.string(), std::generic_category().message(code),
                  is_full ? "make room and try again, `run` and `train` with --resume"
                          : "choose another place"));
}

std::string hash_of(std::string_view bytes) {
  uint64_t hash = 0xcbf29ce484222325;  // FNV-1a
  for (const char byte : bytes) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
  return fmt::format("{:016x}", hash);
}

std::string hash_of_file(const fs::path& path) {
  std::ostringstream bytes;
  bytes << std::ifstream(path, std::ios::binary).rdbuf();
  return hash_of(bytes.str());
}

std::string list_header() {
  return fmt::format("{} {}\n", manifest_format.name, manifest_format.version);
}

bool is_draft(const fs::path& path, const std::string& of) {
  return path.filename().string().starts_with("." + of) && path.extension() == ".part";
}

void write_whole(const fs::path& path, std::string_view bytes, bool is_lasting) {
  if (path.has_parent_path()) make_folder(path.parent_path());
  const fs::path draft =
      path.parent_path() / fmt::format(".{}.{}.part", path.filename().string(), getpid());
  std::FILE* file = std::fopen(draft.c_str(), "wb");
  if (file == nullptr) throw cannot_write(path, errno);
  const bool is_written = std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size() &&
                          std::fflush(file) == 0 && (!is_lasting || fsync(fileno(file)) == 0);
  const int code = errno;
  if (std::fclose(file) != 0 || !is_written) {
    const MachineError error = cannot_write(path, is_written ? errno : code);
    std::error_code ignored;
    fs::remove(draft, ignored);
    throw MachineError(error);
  }
  fs::rename(draft, path);
}

}  // namespace

void make_folder(const fs::path& path) {
  std::error_code error;
  fs::create_directories(path, error);
  if (error) throw cannot_write(path, error.value());
}

void write_file(const fs::path& path, std::string_view bytes) { write_whole(path, bytes, false); }

void write_lasting_file(const fs::path& path, std::string_view bytes) {
  write_whole(path, bytes, true);
}

void remove_drafts_of(const fs::path& path) {
  for (const fs::path& other : fs::directory_iterator(fs::absolute(path).parent_path())) {
    if (is_draft(other, path.filename().string() + ".")) fs::remove(other);
  }
}

Claim::Claim(const fs::path& path, bool is_folder) {
  if (!is_folder) lock_file_ = path.parent_path() / ("." + path.filename().string() + ".lock");
  make_folder(is_folder ? path : fs::absolute(path).parent_path());
  descriptor_ = is_folder ? open(path.c_str(), O_RDONLY | O_CLOEXEC)
                          : open(lock_file_.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0666);
  if (descriptor_ < 0) throw cannot_write(path, errno);
  // Some network file systems have no such locks, and there we do without.
  if (flock(descriptor_, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK) return;
  close(descriptor_);
  throw InputError(
      "{}: another roomsmith job is writing there; wait for it, or choose another --out",
      path.string());
}

Claim::~Claim() {
  if (!lock_file_.empty()) unlink(lock_file_.c_str());
  close(descriptor_);
}

OutputFolder::OutputFolder(fs::path path, bool force, const std::vector<std::string>& expected)
    : path_(std::move(path)) {
  if (fs::exists(path_) && !fs::is_directory(path_)) {
    throw InputError("{}: is a file; give --out a folder", path_.string());
  }
  claim_.emplace(path_, true);
  const auto is_visible = [](const fs::path& entry) {
    return entry.filename() != list_name && !is_draft(entry, "");
  };
  if (!force && std::any_of(fs::directory_iterator(path_), {}, is_visible)) {
    throw InputError(
        "{}: the folder already exists and holds files; choose another --out, or add --force to "
        "replace what roomsmith wrote there",
        path_.string());
  }
  std::ifstream list(path_ / list_name);
  for (std::string line; std::getline(list, line);) {
    listed_.insert(line);
    const std::string hash = line.substr(0, line.find(' '));
    const std::string name = line.substr(std::min(line.size(), hash.size() + 1));
    if (hash != manifest_format.name && !name.empty() && stays_inside(name)) ours_[name] = hash;
  }
  for (const std::string& name : expected) refuse_foreign(name);
  if (access(path_.c_str(), W_OK) != 0) throw cannot_write(path_, errno);
  std::set<fs::path> folders{path_};
  for (const auto& [name, hash] : ours_) folders.insert((path_ / name).parent_path());
  for (const fs::path& folder : folders) {
    std::error_code ignored;
    for (const fs::path& entry : fs::directory_iterator(folder, ignored)) {
      const std::string drafted = entry.stem().stem().string().erase(0, 1);
      if (is_draft(entry, "") &&
          (drafted == list_name ||
           ours_.contains((folder / drafted).lexically_relative(path_).string())))
        fs::remove(entry);
    }
  }
}

void OutputFolder::refuse_foreign(const std::string& name) const {
  if (ours_.contains(name) || !fs::exists(fs::symlink_status(path_ / name))) return;
  throw InputError(
      "{}: roomsmith did not write this file, so even --force leaves it; move it, or "
      "choose another --out",
      (path_ / name).string());
}

void OutputFolder::refuse_changes_but_to(const std::string& name) const {
  for (const auto& [other, hash] : ours_) {
    const fs::path file = path_ / other;
    if (other == name || !fs::exists(file) || listed_.contains(hash_of_file(file) + " " + other))
      continue;
    throw InputError(
        "{}: was changed after roomsmith wrote it; move it, or add --force to replace it",
        file.string());
  }
}

void OutputFolder::append_to_list(const std::string& line) {
  if (!list_.is_open()) {
    const bool is_new = !fs::exists(path_ / list_name);
    list_.open(path_ / list_name, std::ios::app);
    // A killed job may have left half a line.
    list_ << (is_new ? list_header() : "\n");
  }
  if (!(list_ << line << std::flush)) throw cannot_write(path_ / list_name, errno);
}

void OutputFolder::write(const std::string& name, std::string_view bytes, bool is_lasting) {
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
  write_whole(path_ / name, bytes, is_lasting);
}

void OutputFolder::remove_stale() {
  list_.close();
  std::string list = list_header();
  for (const auto& [name, hash] : ours_) {
    if (written_.contains(name)) {
      list += fmt::format("{} {}\n", hash, name);
      continue;
    }
    if (hash_of_file(path_ / name) == hash) fs::remove(path_ / name);
  }
  write_file(path_ / list_name, list);
}

}  // namespace roomsmith
