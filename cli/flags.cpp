#include "cli/flags.h"

#include <algorithm>
#include <cstdlib>

#include "core/room.h"
#include "core/text/letter_case.h"
#include "core/text/parsing.h"

namespace roomsmith::cli {

using Settings = std::vector<std::string>;

ConfigFlag config_flag(const std::string& name, const std::string& value_name,
                       const std::string& key, const std::string& help) {
  return {name, value_name, fmt::format("{} [{}]", help, key),
          [key](const std::string& value) { return Settings{key + "=" + value}; }};
}

ConfigFlag agent_flag() {
  return config_flag("--agent", "FILE|utility|planner|random", "playtest.agent",
                     "Who plays; the built-in agent by default");
}

ConfigFlag batch_size_flag() {
  return config_flag("--batch-size", "N", "run.batch_size", "Rooms in a batch");
}

ConfigFlag batches_flag() { return config_flag("--batches", "N", "run.batches", "Batches to run"); }

ConfigFlag keep_flag() { return config_flag("--keep", "N", "run.keep", "Rooms to keep"); }

ConfigFlag kind_flag() { return config_flag("--kind", "NAME", "kind", "Only rooms of this kind"); }

ConfigFlag episodes_flag() {
  return config_flag("--episodes", "N", "playtest.episodes", "Episodes a room, over all personas");
}

ConfigFlag switch_flag(const std::string& name, const std::string& key, bool value,
                       const std::string& help) {
  return {name, "", fmt::format("{} [{}]", help, key),
          [=](const std::string&) { return Settings{fmt::format("{}={}", key, value)}; }};
}

ConfigFlag paths_flag(const std::string& name, const std::string& key, const std::string& help) {
  return {name, "PATH", fmt::format("{}; may be given many times [{}]", help, key),
          [name, key, paths = std::make_shared<Settings>()](const std::string& path) {
            if (path.empty()) throw InputError("{}: is empty; give it a path", name);
            paths->push_back(path);
            return Settings{app::list_setting(key, *paths)};
          }};
}

ConfigFlag no_playtest_flag() {
  return switch_flag("--no-playtest", "playtest.enabled", false,
                     "Nobody plays: only the layout and the judge give measures");
}

ConfigFlag no_proof_flag() {
  return switch_flag("--no-proof", "generate.prove", false,
                     "Prove nothing, for a game whose rules roomsmith does not know");
}

std::vector<NonConfigFlag> with_judge_flags(std::vector<NonConfigFlag> flags) {
  flags.push_back(
      {"--judge",
       "Your program: it reads a JSON room on a line, and answers with a line of numbers",
       "COMMAND"});
  flags.push_back(
      {"--judge-timeout",
       fmt::format("How long one answer may take; {} by default", app::JudgeCommand::usual_timeout),
       "SECONDS"});
  return flags;
}

app::JudgeCommand judge_command(const Invocation& invocation) {
  app::JudgeCommand command{invocation.values.at("--judge")};
  const std::string& timeout = invocation.values.at("--judge-timeout");
  if (timeout.empty()) return command;
  if (command.text.empty())
    throw InputError("--judge-timeout: there is no judge; add --judge COMMAND");
  char* end = nullptr;
  command.timeout = std::strtod(timeout.c_str(), &end);
  if (*end != '\0' || !(command.timeout > 0))
    throw InputError("--judge-timeout {}: give a number of seconds above 0, as in 120", timeout);
  return command;
}

ConfigFlag overlay_flag() {
  return config_flag("--overlay", "none|routes|heat|failures|proof", "export.overlay",
                     "Draw the agents' play on each PNG");
}

ConfigFlag persona_flag() {
  return config_flag("--persona", "NAME", "playtest.persona", "Play as this persona alone");
}

ConfigFlag skill_flag() {
  return config_flag("--skill", "0..1", "playtest.skill",
                     "1 makes no mistakes; less adds random ones");
}

ConfigFlag strength_flag() {
  return config_flag(
      "--strength", "0..5", "playtest.strength",
      "Play with a person's limits, from a beginner's (1) to an expert's; 0 for none");
}

ConfigFlag slice_flag() {
  return config_flag("--slice", "WxH", "input.slice",
                     "Cut each text file and map into rooms of this size");
}

ConfigFlag tileset_flag() {
  return {"--tileset", "FILE",
          "Your tile set, for Tiled maps or Godot scenes to use [tiled.tileset, godot.tileset]",
          [](const std::string& value) {
            const std::string name = lower_case(value);
            const bool is_godots = name.ends_with(".tres") || name.ends_with(".res");
            return Settings{(is_godots ? "godot.tileset=" : "tiled.tileset=") + value};
          }};
}

ConfigFlag embed_tileset_flag() {
  return switch_flag("--embed-tileset", "tiled.embed_tileset", true,
                     "Copy your tile set into each Tiled map, as Phaser needs");
}

ConfigFlag into_flag() {
  return config_flag("--into", "FILE", "ldtk.project",
                     "Add the rooms to a copy of this LDtk project");
}

ConfigFlag format_flag() {
  return {"--format", join(app::export_format_choices(), "|"),
          "What to write for each room; join several with commas [export.formats]",
          [](const std::string& value) {
            std::string list;
            for (const char letter : value)
              list += letter == ',' ? "\",\"" : std::string(1, letter);
            return Settings{fmt::format("export.formats=[\"{}\"]", list)};
          }};
}

ConfigFlag generator_flag() {
  return {"--generator", join(app::generator_choices(), "|"),
          "Use this generator alone [tables.generator]", [](const std::string& value) {
            const std::vector<std::string> names = app::generator_choices();
            if (std::ranges::count(names, value) == 0) {
              throw InputError("--generator {}: unknown entry; {}", value, suggest(value, names));
            }
            Settings settings;
            for (const std::string& name : names) {
              // A job that was stopped with an earlier release must still resolve to the same
              // config.
              const bool was_released = name == "scatter" || name == "cave" || name == "wfc";
              const char* const unused = was_released ? "0" : "null";
              settings.push_back(
                  fmt::format("tables.generator.{}={}", name, name == value ? "1" : unused));
            }
            return settings;
          }};
}

ConfigFlag puzzle_flag() {
  return {
      "--puzzle", "MECHANIC[+MECHANIC]",
      "Make only puzzles of these mechanics, such as ice [tables.puzzle]",
      [](const std::string& value) {
        Settings settings = generator_flag().settings("puzzle");
        settings.insert(settings.end(), {"tables.puzzle=null", "tables.puzzle." + value + "=1"});
        return settings;
      }};
}

ConfigFlag size_flag() {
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
