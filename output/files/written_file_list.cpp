#include "output/files/written_file_list.h"

#include <algorithm>

#include "core/formats.h"
#include "core/paths.h"
#include "platform/files.h"

namespace roomsmith {
namespace {

std::string hash_of(std::string_view bytes) {
  uint64_t hash = 0xcbf29ce484222325;  // FNV-1a
  for (const char byte : bytes) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
  return fmt::format("{:016x}", hash);
}

std::string list_header() {
  return fmt::format("{} {}\n", manifest_format.name, manifest_format.version);
}

}  // namespace

WrittenFileList::WrittenFileList(std::filesystem::path path) : path_(std::move(path)) {
  std::ifstream file(path_, std::ios::binary);
  for (std::string line; std::getline(file, line);) {
    // Git may have converted the list to Windows line endings.
    if (line.ends_with('\r')) line.pop_back();
    const std::string hash = line.substr(0, line.find(' '));
    const std::string name = line.substr(std::min(line.size(), hash.size() + 1));
    if (hash == manifest_format.name || name.empty() || !stays_inside(name)) continue;
    hashes_[name] = hash;
    lines_.insert(line);
  }
}

bool WrittenFileList::is_unchanged(const std::string& name) const {
  const std::optional<std::string> bytes = bytes_of_file(path_.parent_path() / name);
  return bytes && lines_.contains(hash_of(*bytes) + " " + name);
}

void WrittenFileList::add(const std::string& name, std::string_view bytes) {
  if (!appended_.is_open()) {
    const bool is_new = !std::filesystem::exists(path_);
    appended_.open(path_, std::ios::app | std::ios::binary);
    // A killed job may have left half a line.
    appended_ << (is_new ? list_header() : "\n");
  }
  const std::string line = (hashes_[name] = hash_of(bytes)) + " " + name;
  lines_.insert(line);
  if (!(appended_ << line + "\n" << std::flush)) throw cannot_write(path_);
}

void WrittenFileList::keep_only(const std::set<std::string>& names) {
  appended_.close();
  std::erase_if(hashes_, [&](const auto& entry) { return !names.contains(entry.first); });
  copy_to(path_, names);
}

void WrittenFileList::copy_to(const std::filesystem::path& other,
                              const std::set<std::string>& names) const {
  std::string text = list_header();
  for (const auto& [name, hash] : hashes_) {
    if (names.contains(name)) text += fmt::format("{} {}\n", hash, name);
  }
  write_file(other, text);
}

}  // namespace roomsmith
