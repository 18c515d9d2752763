#pragma once

#include <filesystem>
#include <string>

#include "feedback/islands.h"
#include "input/config/config.h"

namespace roomsmith {

class Checkpoint {
 public:
  // Throws unless it is a checkpoint of this command.
  Checkpoint(const std::filesystem::path& path, std::string_view command);

  const JobIdentity& identity() const { return identity_; }
  // The config that it was made under.
  ConfigLayers layers() const;
  Config config() const { return Config(layers()); }

  // Both are read under that config, or one with the same tiles and rooms. They throw unless it is
  // whole.
  RunState run_state(const Config& config) const;
  TrainState train_state(const Config& config) const;
  std::string curve() const { return head_["curve"].text(); }

 private:
  std::filesystem::path path_;
  JsonNode head_;  // the first line, which for a training is all
  JobIdentity identity_;
};

// "run.batches was 20, and is 30", for each key that differs, shards aside. A key that names files
// goes by what they hold, so that they may lie elsewhere on another machine. With `sections`, only
// keys within them count.
std::vector<std::string> changes_between(const JobIdentity& before, const JobIdentity& now,
                                         const std::vector<std::string>& sections = {});

}  // namespace roomsmith
