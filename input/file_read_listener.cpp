#include "input/file_read_listener.h"

#include <mutex>
#include <vector>

namespace roomsmith {
namespace {

std::mutex observers_mutex;
std::vector<const FileReadListener*> observers;

}  // namespace

FileReadListener::FileReadListener(std::function<void(const std::filesystem::path&)> on_input,
                                   std::function<void(const std::string&)> on_skipped)
    : on_input_(std::move(on_input)), on_skipped_(std::move(on_skipped)) {
  const std::lock_guard lock(observers_mutex);
  observers.push_back(this);
}

FileReadListener::~FileReadListener() {
  const std::lock_guard lock(observers_mutex);
  std::erase(observers, this);
}

void FileReadListener::report_input(const std::filesystem::path& file) {
  const std::lock_guard lock(observers_mutex);
  for (const FileReadListener* observer : observers) observer->on_input_(file);
}

void FileReadListener::report_skipped(const std::string& sentence) {
  const std::lock_guard lock(observers_mutex);
  for (const FileReadListener* observer : observers) observer->on_skipped_(sentence);
}

}  // namespace roomsmith
