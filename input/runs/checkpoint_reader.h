#pragma once

#include <filesystem>
#include <string>

#include "feedback/islands.h"
#include "input/config/config.h"

namespace roomsmith {

class CheckpointReader {
 public:
  // Throws unless it is a checkpoint of this command.
  CheckpointReader(const std::filesystem::path& path, std::string_view command);

  const JobIdentity& identity() const { return identity_; }
  // The config that it was made under.
  ConfigLayers layers() const;
  Config config() const { return Config(layers()); }

  // These need that config, or one with the same tiles and rooms. They throw if the checkpoint is
  // incomplete or damaged. The states are by kind, and leave out the kinds that the config lacks.
  std::map<std::string, RunState> run_states(const Config& config) const;
  Curation curation(const Config& config) const;
  TrainState train_state(const Config& config) const;
  std::string curve() const { return head_["curve"].text(); }

 private:
  std::filesystem::path path_;
  JsonNode head_;  // the first line, which is all of a training checkpoint
  JobIdentity identity_;
};

// Returns a sentence such as "run.batches was 20, and is 30" for each key that differs, ignoring
// shards. A key that names files is compared by their contents, so that they may have other paths
// on another machine. If `sections` is given, only the keys within them count.
std::vector<std::string> changes_between(const JobIdentity& before, const JobIdentity& now,
                                         const std::vector<std::string>& sections = {});

}  // namespace roomsmith
