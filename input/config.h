#pragma once

#include <optional>
#include <string>
#include <vector>

#include "agent/training.h"
#include "core/tile_mapping.h"
#include "feedback/settings.h"
#include "input/layers.h"
#include "metrics/engagement.h"

namespace roomsmith {

// Fault codes that `check` lets pass, in every room or in one.
struct Waiver {
  std::string room;  // its id, or the end of its path; empty for all
  std::string code;
};

// A whole number, or its digits as text.
Seed read_seed(const Node& node);

// All of a config that can be read and checked without opening another file.
struct Config {
  // Throws, naming the file, the key and the mend.
  explicit Config(Layers merged);

  Layers layers;
  std::string game;
  Seed seed = 0;
  std::shared_ptr<const TileSet> tiles;
  Tables tables;
  std::optional<Size> slice;
  std::vector<Persona> personas;       // those that play
  std::vector<std::string> variables;  // that terms and formulas may use
  Engagement engagement;
  RunSettings run;
  TrainSettings train;
  std::vector<Waiver> waivers;
  TileMapping tiled;
  TileMapping ldtk;
};

}  // namespace roomsmith
