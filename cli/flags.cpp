#include "cli/flags.h"

#include <algorithm>

#include "generator/choices.h"
#include "input/room_text.h"

namespace roomsmith::cli {

using Settings = std::vector<std::string>;

Shorthand shorthand(const std::string& name, const std::string& value_name, const std::string& key,
                    const std::string& help) {
  return {name, value_name, fmt::format("{} [{}]", help, key),
          [key](const std::string& value) { return Settings{key + "=" + value}; }};
}

Shorthand agent_flag() {
  return shorthand("--agent", "FILE|utility|planner|random", "playtest.agent",
                   "Who plays; the built-in agent by default");
}

Shorthand batch_size_flag() {
  return shorthand("--batch-size", "N", "run.batch_size", "Rooms in a batch");
}

Shorthand batches_flag() { return shorthand("--batches", "N", "run.batches", "Batches to run"); }

Shorthand keep_flag() { return shorthand("--keep", "N", "run.keep", "Rooms to keep"); }

Shorthand episodes_flag() {
  return shorthand("--episodes", "N", "playtest.episodes", "Episodes a room, over all personas");
}

Shorthand overlay_flag() {
  return shorthand("--overlay", "none|routes|heat|proof", "export.overlay",
                   "Draw the agents' play on each PNG");
}

Shorthand persona_flag() {
  return shorthand("--persona", "NAME", "playtest.persona", "Play as this persona alone");
}

Shorthand skill_flag() {
  return shorthand("--skill", "0..1", "playtest.skill", "Below 1, every persona errs");
}

Shorthand slice_flag() {
  return shorthand("--slice", "WxH", "input.slice",
                   "Text files and maps are sheets of rooms of this size");
}

Shorthand tileset_flag() {
  return shorthand("--tileset", "FILE", "tiled.tileset", "Your tile set, for Tiled maps to use");
}

Shorthand embed_tileset_flag() {
  return {"--embed-tileset", "",
          "Copy your tile set into each Tiled map, as Phaser needs [tiled.embed_tileset]",
          [](const std::string&) { return Settings{"tiled.embed_tileset=true"}; }};
}

Shorthand into_flag() {
  return shorthand("--into", "FILE", "ldtk.project",
                   "Add the rooms to a copy of this LDtk project");
}

Shorthand format_flag() {
  return {"--format", "json|txt|png|tmx|tmj|ldtk",
          "What to write for each room; join several with commas [export.formats]",
          [](const std::string& value) {
            std::string list;
            for (const char letter : value)
              list += letter == ',' ? "\",\"" : std::string(1, letter);
            return Settings{fmt::format("export.formats=[\"{}\"]", list)};
          }};
}

Shorthand generator_flag() {
  return {
      "--generator", "scatter|cave|wfc", "Use this generator alone [tables.generator]",
      [](const std::string& value) {
        if (std::ranges::count(generator_names, value) == 0) {
          throw InputError("--generator {}: {}", value, entry_problem("generator", value));
        }
        Settings settings;
        for (const std::string_view name : generator_names) {
          settings.push_back(fmt::format("tables.generator.{}={}", name, name == value ? 1 : 0));
        }
        return settings;
      }};
}

Shorthand size_flag() {
  return {"--size", "WxH", "The rooms' size, border included [room.width, room.height]",
          [](const std::string& value) {
            const std::optional<Size> size = parse_size(value);
            if (!size) throw InputError("--size {}: write width x height, as in 17x9", value);
            check_room_size(*size, "--size " + value);
            return Settings{fmt::format("room.width={}", size->width),
                            fmt::format("room.height={}", size->height)};
          }};
}

}  // namespace roomsmith::cli
