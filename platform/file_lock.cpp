#include "platform/file_lock.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>

#include "platform/files.h"

namespace roomsmith {

namespace fs = std::filesystem;

FileLock::FileLock(const fs::path& path, bool is_folder) {
  if (!is_folder) lock_file_ = path.parent_path() / ("." + path.filename().string() + ".lock");
  make_folder(is_folder ? path : fs::absolute(path).parent_path());
  descriptor_ = is_folder ? open(path.c_str(), O_RDONLY | O_CLOEXEC)
                          : open(lock_file_.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0666);
  if (descriptor_ < 0) throw cannot_write(path, errno);
  // Some network file systems do not support flock. There we go on without a lock.
  if (flock(descriptor_, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK) return;
  close(descriptor_);
  throw InputError(
      "{}: another roomsmith job is writing there; wait for it, or choose another --out",
      path.string());
}

FileLock::~FileLock() {
  if (!lock_file_.empty()) unlink(lock_file_.c_str());
  close(descriptor_);
}

}  // namespace roomsmith
