#include "app/studio/requests/requests.h"

#include "output/pages/page.h"
#include "output/pictures/room_picture.h"

namespace roomsmith::app {
namespace {

// Returns the config without the keys that only say which rooms to make.
std::string rules_of(const Config& config) {
  JsonDocument rules = JsonDocument::parse(config.layers.resolved());
  const auto strip = [](JsonDocument& part) {
    for (const char* key : {"tables", "targets", "run", "room", "weight"}) part.erase(key);
  };
  strip(rules);
  for (JsonDocument& kind : rules["kinds"]) {
    strip(kind);
    if (kind["config"].is_object()) strip(kind["config"]);
  }
  return one_line(rules);
}

}  // namespace

size_t refresh_studio(StudioParts& studio, double seconds) {
  studio.config.refresh();
  const StudioConfig::State config = studio.config.state();
  if (const std::scoped_lock lock(studio.writing);
      std::exchange(studio.indexed_config, config.revision) != config.revision) {
    const std::string rules = rules_of(config.game->config());
    if (std::exchange(studio.indexed_rules, rules) != rules) studio.index.invalidate();
  }
  return studio.index.refresh(*config.game, seconds);
}

std::vector<std::string> texts_in(const JsonNode& list) {
  std::vector<std::string> texts;
  for (const JsonNode& text : list.elements()) texts.push_back(text.text());
  return texts;
}

size_t choice_in(const JsonNode& node, std::span<const std::string_view> names) {
  const auto found = std::ranges::find(names, node.text());
  if (found != names.end()) return found - names.begin();
  throw node.error("is unknown; {}", suggest(node.text(), {names.begin(), names.end()}));
}

JsonDocument picture_document(const Room& room) {
  return {{"width", room.size().width},
          {"height", room.size().height},
          {"rows", room.rows()},
          {"picture", picture_url(draw_room(room), 4'000'000)}};
}

}  // namespace roomsmith::app
