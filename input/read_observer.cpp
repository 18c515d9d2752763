#include "input/read_observer.h"

#include <mutex>
#include <vector>

namespace roomsmith {
namespace {

std::mutex observers_mutex;
std::vector<const ReadObserver*> observers;

}  // namespace

ReadObserver::ReadObserver(std::function<void(const std::filesystem::path&)> on_input,
                           std::function<void(const std::string&)> on_skipped)
    : on_input_(std::move(on_input)), on_skipped_(std::move(on_skipped)) {
  const std::lock_guard lock(observers_mutex);
  observers.push_back(this);
}

ReadObserver::~ReadObserver() {
  const std::lock_guard lock(observers_mutex);
  std::erase(observers, this);
}

void ReadObserver::report_input(const std::filesystem::path& file) {
  const std::lock_guard lock(observers_mutex);
  for (const ReadObserver* observer : observers) observer->on_input_(file);
}

void ReadObserver::report_skipped(const std::string& sentence) {
  const std::lock_guard lock(observers_mutex);
  for (const ReadObserver* observer : observers) observer->on_skipped_(sentence);
}

}  // namespace roomsmith
