#include "app/curation/curated_rooms.h"

#include "core/text/utf8.h"
#include "core/text/wording.h"
#include "input/rooms/room_files.h"
#include "input/rooms/room_origin.h"

namespace roomsmith::app {
namespace {

// Reads rooms of every kind, even under `--kind`, so that the run can say which it leaves out.
std::vector<RoomOrReadError> curated_files(const std::vector<std::string>& paths,
                                           std::string_view key, const Config& config) {
  if (paths.empty()) return {};
  try {
    if (config.chosen_kind.empty()) return read_all_room_files(paths, config);
    ConfigLayers of_all_kinds = config.layers;
    of_all_kinds.add_setting("kind=null", "--kind");
    return read_all_room_files(paths, Config(of_all_kinds));
  } catch (const InputError& error) {
    throw config.error_at(key, "{}", error.what());
  }
}

}  // namespace

Curation read_curation(const Config& config, const Job& job) {
  Curation curation;
  for (RoomOrReadError& file : curated_files(config.rejected_paths, "run.reject", config)) {
    if (file.room) curation.rejected.push_back(std::move(*file.room));
  }
  std::vector<std::string> unproved;
  for (const RoomOrReadError& file : curated_files(config.included_paths, "run.include", config)) {
    if (!file.room) continue;
    curation.included.push_back({*file.room, stored_origin(file.stored), file.stored});
    if (config.run.proves &&
        prove(*file.room, config.check.for_room(*file.room, file.label)).verdict != Verdict::proved)
      unproved.push_back(printable(file.label));
  }
  if (!unproved.empty()) {
    job.warn({fmt::format("these included rooms are not proved, and `roomsmith check` says why: {}",
                          first_few(unproved))});
  }
  if (const int both = settle_curation(curation); both > 0)
    job.note(fmt::format("Left out, as both included and rejected: {}", counted(both, "room")));
  return curation;
}

void leave_out_other_kinds(Curation& curation, const Config& config, const Job& job) {
  const std::string& kind = config.chosen_kind;
  if (kind.empty()) return;
  for (IncludedRoom& one : curation.included) {
    if (one.room.kind_name.empty()) one.room.kind_name = kind;
  }
  const auto others = static_cast<int64_t>(std::erase_if(
      curation.included, [&](const IncludedRoom& one) { return one.room.kind_name != kind; }));
  if (others > 0)
    job.note(fmt::format("Left out, as not of the kind {}: {}", printable(kind),
                         counted(others, "included room")));
}

int settle_curation(Curation& curation) {
  std::set<uint64_t> rejected;
  std::erase_if(curation.rejected,
                [&](const Room& room) { return !rejected.insert(room.hash()).second; });
  std::set<uint64_t> included;
  std::erase_if(curation.included,
                [&](const IncludedRoom& one) { return !included.insert(one.room.hash()).second; });
  return static_cast<int>(std::erase_if(curation.included, [&](const IncludedRoom& one) {
    return rejected.contains(one.room.hash());
  }));
}

}  // namespace roomsmith::app
