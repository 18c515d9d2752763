#include "output/files/output_file.h"

#include "core/paths.h"
#include "platform/files.h"

namespace roomsmith {

namespace fs = std::filesystem;

OutputFile::OutputFile(fs::path path, OverwriteGuard& guard)
    : path_(std::move(path)),
      guard_(guard),
      list_(path_.parent_path() / ("." + path_.filename().string() + ".roomsmith")) {}

OutputFile::OutputFile(fs::path path, const FormatNameAndVersion& format, bool force,
                       OverwriteGuard& guard)
    : OutputFile(std::move(path), guard) {
  if (!fs::exists(path_)) return;
  if (fs::is_directory(path_))
    throw InputError("{}: is a folder; give a file's name", path_text(path_));
  if (!force)
    throw InputError("{}: already exists; choose another name, or add --force", path_text(path_));
  std::string start(100, '\0');
  start.resize(
      std::ifstream(path_, std::ios::binary).read(start.data(), std::ssize(start)).gcount());
  if (!start.empty() && start.find(format.name) == std::string::npos) {
    throw InputError(
        "{}: roomsmith did not write this file, so even --force leaves it; choose another name",
        path_text(path_));
  }
}

void OutputFile::write(std::string_view bytes, bool sync_to_disk) {
  const std::string name = path_.filename().string();
  if (!is_written_) guard_.before_replacing(list_, name, bytes);
  if (path_.has_parent_path()) make_folder(path_.parent_path());
  list_.add(name, bytes);
  write_file(path_, bytes, sync_to_disk);
  list_.keep_only({name});
  is_written_ = true;
}

void OutputFile::remove_temporary_files() const {
  remove_drafts_of(path_);
  remove_drafts_of(list_.path());
}

}  // namespace roomsmith
