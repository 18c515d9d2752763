#include "platform/file_lock.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>

#include "platform/files.h"

namespace roomsmith {
namespace {

namespace fs = std::filesystem;

// With O_CREAT, the file is removed when the lock ends.
std::shared_ptr<void> open_and_lock(const fs::path& path, int flags) {
  const int descriptor = open(path.c_str(), flags | O_CLOEXEC, 0666);
  if (descriptor < 0) throw cannot_write(path);
  // Some network file systems do not support flock. There we go on without a lock.
  if (flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    close(descriptor);
    return nullptr;
  }
  return {new int(descriptor), [=](const int* held) {
            if ((flags & O_CREAT) != 0) unlink(path.c_str());
            close(*held);
            delete held;
          }};
}

}  // namespace

std::shared_ptr<void> FileLock::lock_folder(const fs::path& folder) {
  return open_and_lock(folder, O_RDONLY);
}

std::shared_ptr<void> FileLock::lock_new_file(const fs::path& lock_file) {
  return open_and_lock(lock_file, O_WRONLY | O_CREAT);
}

}  // namespace roomsmith
