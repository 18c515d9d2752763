#include "input/read_observer.h"

#include <mutex>
#include <vector>

namespace roomsmith {
namespace {

std::mutex observers_in_use;
std::vector<const ReadObserver*> observers;

}  // namespace

ReadObserver::ReadObserver(std::function<void(const std::filesystem::path&)> on_input,
                           std::function<void(const std::string&)> on_passing_over)
    : on_input_(std::move(on_input)), on_passing_over_(std::move(on_passing_over)) {
  const std::lock_guard lock(observers_in_use);
  observers.push_back(this);
}

ReadObserver::~ReadObserver() {
  const std::lock_guard lock(observers_in_use);
  std::erase(observers, this);
}

void ReadObserver::tell_of_input(const std::filesystem::path& file) {
  const std::lock_guard lock(observers_in_use);
  for (const ReadObserver* observer : observers) observer->on_input_(file);
}

void ReadObserver::report_skipped(const std::string& sentence) {
  const std::lock_guard lock(observers_in_use);
  for (const ReadObserver* observer : observers) observer->on_passing_over_(sentence);
}

}  // namespace roomsmith
