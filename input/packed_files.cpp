#include "input/packed_files.h"

#include <utility>

#include "core/paths.h"

namespace roomsmith {
namespace {

thread_local const PackedFiles* packed_files_in_use = nullptr;

std::string packed_name(const std::filesystem::path& path) {
  std::error_code ignored;
  return path_text(std::filesystem::absolute(path, ignored).lexically_normal());
}

}  // namespace

void PackedFiles::add(const std::filesystem::path& name, std::string text) {
  texts_[packed_name(name)] = std::move(text);
}

PackedFiles::InUse::InUse(const PackedFiles* files)
    : before_(std::exchange(packed_files_in_use, files)) {}

PackedFiles::InUse::~InUse() { packed_files_in_use = before_; }

const PackedFiles* PackedFiles::in_use() { return packed_files_in_use; }

const std::string* PackedFiles::text_of(const std::filesystem::path& file) {
  if (in_use() == nullptr) return nullptr;
  const auto found = in_use()->texts_.find(packed_name(file));
  return found != in_use()->texts_.end() ? &found->second : nullptr;
}

std::vector<std::filesystem::path> PackedFiles::files_under(const std::filesystem::path& folder) {
  std::vector<std::filesystem::path> files;
  if (in_use() == nullptr) return files;
  const std::string prefix = packed_name(folder / "");
  const std::map<std::string, std::string>& texts = in_use()->texts_;
  for (auto file = texts.lower_bound(prefix);
       file != texts.end() && file->first.starts_with(prefix); ++file)
    files.push_back(folder / file->first.substr(prefix.size()));
  return files;
}

}  // namespace roomsmith
