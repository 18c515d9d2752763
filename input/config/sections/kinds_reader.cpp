#include "input/config/sections/kinds_reader.h"

#include <algorithm>

#include "core/limits.h"

namespace roomsmith {

std::vector<RoomKind> read_kinds(const ConfigLayers& layers) {
  const JsonNode root = layers.root();
  const std::vector<JsonNode> nodes = root["kinds"].members();
  if (nodes.size() > limits::max_room_kinds) {
    throw root["kinds"].error("there are {}; the limit is {}, so remove some with null",
                              nodes.size(), limits::max_room_kinds);
  }
  const auto all = nodes.empty() ? nullptr : std::make_shared<const ConfigLayers>(layers);
  std::vector<RoomKind> kinds;
  std::vector<std::string> names;
  for (const JsonNode& node : nodes) {
    if (node["config"].present()) names.push_back(node.key());
  }
  for (const JsonNode& node : nodes) {
    if (!node["config"].present()) {
      throw node.error(R"(has no "config"; give a new kind one, even an empty one{})",
                       names.empty() ? "" : ", or " + suggest(node.key(), names));
    }
    const std::string& name = node.key();
    const auto read = [&]() -> std::shared_ptr<const Config> {
      auto config = std::make_shared<Config>(layers.of_kind(name), name);
      config->layers_of_all_kinds = all;
      return config;
    };
    kinds.push_back({name, node["about"].text_or(""), quantize(node["weight"].number_or(1)),
                     naming_kind_in_errors(name, read)});
  }
  if (kinds.empty()) return kinds;
  const JsonNode chosen = root["kind"];
  if (chosen.present() && std::ranges::count(names, chosen.text()) == 0)
    throw chosen.error("there is no such kind; {}", suggest(chosen.text(), names));
  if (!chosen.present() && std::ranges::max(kinds, {}, &RoomKind::weight).weight == 0)
    throw root["kinds"].error("every weight is 0, so no room can be made; give one a weight");
  return kinds;
}

}  // namespace roomsmith
