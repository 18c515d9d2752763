#include "input/files.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <fstream>
#include <sstream>
#include <system_error>

#include "core/builtin_file.h"
#include "core/error.h"
#include "core/limits.h"
#include "core/paths.h"
#include "input/file_read_listener.h"
#include "input/packed_files.h"

namespace roomsmith {

bool is_file(const std::filesystem::path& path) {
  std::error_code ignored;
  return PackedFiles::text_of(path) != nullptr || std::filesystem::is_regular_file(path, ignored);
}

bool is_folder(const std::filesystem::path& path) {
  std::error_code ignored;
  return !PackedFiles::files_under(path).empty() || std::filesystem::is_directory(path, ignored);
}

bool is_present(const std::filesystem::path& path) {
  std::error_code ignored;
  return std::filesystem::exists(path, ignored) || is_file(path) || is_folder(path);
}

std::unique_ptr<std::istream> open_file(const std::filesystem::path& path) {
  if (const std::string* packed = PackedFiles::text_of(path))
    return std::make_unique<std::istringstream>(*packed);
  const std::string name = path_text(path);
  if (is_folder(path)) throw InputError("{}: is a folder; name a file", name);
  std::ifstream file(path, std::ios::binary);
  if (!file && errno != ENOENT && errno != ENOTDIR && errno != ENAMETOOLONG && errno != EINVAL) {
    throw MachineError(name + ": " + std::generic_category().message(errno));
  }
  if (!file) throw InputError("{}: there is no such file; check the path", name);
  FileReadListener::report_input(path);
  return std::make_unique<std::ifstream>(std::move(file));
}

std::string read_bytes(const std::filesystem::path& path) {
  const std::unique_ptr<std::istream> file = open_file(path);
  std::string text;
  std::array<char, 1 << 14> block{};
  while (file->read(block.data(), block.size()).gcount() > 0) {
    text.append(block.data(), file->gcount());
    if (text.size() > limits::max_file_bytes) {
      throw InputError("{}: the file is larger than the limit of {} MiB; split it", path_text(path),
                       limits::max_file_bytes >> 20);
    }
  }
  return text;
}

std::string as_text(std::string text, const std::string& name) {
  if (text.find('\0') != std::string::npos) {
    throw InputError("{}: this is not UTF-8 text (UTF-16, or a binary file?); save it as UTF-8",
                     name);
  }
  if (text.starts_with("\xEF\xBB\xBF")) text.erase(0, 3);
  return text;
}

std::string read_text(const std::filesystem::path& path) {
  return as_text(read_bytes(path), path_text(path));
}

std::string extension_of(const std::filesystem::path& path) {
  return lower_case(path.extension().string());
}

std::vector<std::filesystem::path> files_in(const std::filesystem::path& folder,
                                            const std::vector<std::string>& extensions) {
  std::vector<std::filesystem::path> files = PackedFiles::files_under(folder);
  if (!files.empty()) {
    std::erase_if(files, [&](const std::filesystem::path& file) {
      return std::ranges::count(extensions, extension_of(file)) == 0;
    });
    std::sort(files.begin(), files.end());
    return files;
  }
  std::vector<std::string> links;
  for (auto entry = std::filesystem::recursive_directory_iterator(folder); entry != end(entry);
       ++entry) {
    const std::string name = path_text(entry->path());
    const bool has_the_extension = std::ranges::count(extensions, extension_of(entry->path())) > 0;
    std::error_code leads_nowhere;
    if (entry->path().filename().string().starts_with('.')) {
      entry.disable_recursion_pending();
    } else if (entry->is_regular_file(leads_nowhere)) {
      if (has_the_extension) files.push_back(entry->path());
    } else if (entry->is_symlink()) {
      links.push_back(name + (entry->is_directory(leads_nowhere)
                                  ? ": is a link to a folder, and is passed over; to read it, give "
                                    "it as a path of its own"
                                  : ": is a link that leads to no file, and is passed over"));
    }
  }
  std::ranges::sort(links);
  std::ranges::for_each(links, FileReadListener::report_skipped);
  std::sort(files.begin(), files.end());
  return files;
}

std::optional<std::string_view> builtin_file(std::string_view name) {
  const std::span<const BuiltinFile> files = builtin_files();
  const auto found = std::ranges::find(files, name, &BuiltinFile::name);
  if (found == files.end()) return std::nullopt;
  return found->text;
}

std::vector<std::string> builtin_names() {
  std::vector<std::string> names;
  for (const BuiltinFile& file : builtin_files()) names.emplace_back(file.name);
  return names;
}

}  // namespace roomsmith
