#include <tbb/parallel_for.h>

#include "app/studio/requests/requests.h"
#include "core/stopwatch.h"
#include "input/files.h"

namespace roomsmith::app {
namespace {

JsonDocument size_document(const Config& of_kind, const StudioGame& game) {
  const Size size = game.generators.of(of_kind).settings().constraints.size;
  return {size.width, size.height};
}

// A preset begins with a comment, whose first sentence says what it is for.
JsonDocument presets_document() {
  JsonDocument presets;
  for (const std::string& name : preset_choices()) {
    const std::string_view text = builtin_file("presets/" + name + ".json").value_or("");
    const std::string_view first = text.substr(0, std::min(text.find(". "), text.find(".\n")) + 1);
    std::string about(first.starts_with("// ") ? first.substr(3) : "");
    for (size_t at = 0; (at = about.find("\n//")) != std::string::npos;) about.erase(at, 3);
    presets[name] = about;
  }
  return presets;
}

JsonDocument describe_game(StudioParts& studio, const JsonNode& /*request*/) {
  const StudioConfig::State state = studio.config.state();
  const StudioGame& game = *state.game;
  const Config& config = game.config();
  JsonDocument kinds = JsonDocument::array();
  std::vector<std::string> variables = config.variables;
  for (const RoomKind& kind : config.chosen_kind.empty() ? config.kinds : config.kinds_to_make()) {
    kinds.push_back({{"name", kind.name},
                     {"about", kind.about},
                     {"quota", rounded(as_number(kind.weight))},
                     {"size", size_document(*kind.config, game)}});
    for (const std::string& name : kind.config->variables) {
      if (std::ranges::count(variables, name) == 0) variables.push_back(name);
    }
  }
  JsonDocument meanings;
  for (const MeasureInfo& measure : measure_info)
    meanings[std::string(measure.name)] = measure.meaning;
  const JsonDocument extended =
      state.problem.empty() ? studio.config.overlay().value("extends", JsonDocument()) : nullptr;
  const bool has_file = studio.config.has_overlay_file();
  return {{"kinds", kinds},
          {"hasOverlay", has_file},
          {"isOverlayPassedOver",
           has_file && state.problem.empty() && !studio.config.uses_overlay_file()},
          {"size", size_document(config.nearest_kind(""), game)},
          {"variables", variables},
          {"meanings", meanings},
          {"hasDungeons", !config.game().joins_chunks},
          {"formats", export_format_choices()},
          {"presets", studio.config.is_given() ? JsonDocument::object() : presets_document()},
          {"configs", extended.is_array() ? extended : JsonDocument::array()},
          {"warnings", JsonDocument(game.project.warnings())}};
}

JsonDocument list_controls(StudioParts& studio, const JsonNode& request) {
  const std::shared_ptr<const StudioGame> game = studio.config.game();
  const Config& own = game->config().of_kind(request["kind"].text());
  JsonDocument targets = JsonDocument::object();
  for (const MeasureRange& band : own.run.pool.targets)
    targets[band.name] = {band.least, band.most};
  return {{"tables", to_document(own.tables)},
          {"targets", targets},
          {"run",
           {{"keep", own.run.pool.keep},
            {"batches", own.run.batches},
            {"batch_size", own.run.batch_size}}}};
}

// The page can set numbers under these keys alone, and so never a path.
JsonDocument::json_pointer place_of_control(const JsonNode& request) {
  constexpr std::array<std::string_view, 4> sections{"tables", "targets", "run", "quota"};
  constexpr std::array<std::string_view, 3> run_keys{"keep", "batches", "batch_size"};
  const std::string section(sections[choice_in(request["section"], sections)]);
  const std::string name = request["name"].text();
  const std::string kind = request["kind"].text_or("");
  const JsonDocument::json_pointer top;
  if (section == "quota") return top / "kinds" / name / "weight";
  if (section == "run")
    return top / "run" / std::string(run_keys[choice_in(request["name"], run_keys)]);
  const JsonDocument::json_pointer part =
      (kind.empty() ? top : top / "kinds" / kind / "config") / section;
  return section == "tables" ? part / request["table"].text() / name : part / name;
}

// Unlike a JSON pointer, this makes an object also for a key that is a number, such as "30".
JsonDocument& member_at(JsonDocument& document, const JsonDocument::json_pointer& place) {
  return place.empty() ? document : member_at(document, place.parent_pointer())[place.back()];
}

JsonDocument set_control(StudioParts& studio, const JsonNode& request) {
  const JsonDocument::json_pointer place = place_of_control(request);
  const JsonNode given = request["value"];
  JsonDocument value;
  if (given.is_list()) {
    for (const JsonNode& bound : given.elements()) value.push_back(rounded(bound.number()));
  } else if (given.present()) {
    value = rounded(given.number());
  }
  studio.config.change_overlay([&](JsonDocument& overlay) { member_at(overlay, place) = value; });
  return {};
}

JsonDocument choose_preset(StudioParts& studio, const JsonNode& request) {
  const std::vector<std::string> presets = preset_choices();
  const std::string name = presets[choice_in(
      request["name"], std::vector<std::string_view>(presets.begin(), presets.end()))];
  if (studio.config.is_given())
    throw InputError("The studio was started with --config; start it without to choose a preset");
  studio.config.change_overlay([&](JsonDocument& overlay) {
    // The weights of one game mean nothing in another.
    if (studio.config.has_overlay_file())
      studio.folder.keep_old({studio.folder.path_of(StudioConfig::overlay_name)});
    overlay = document_of(config_format);
    overlay["extends"].push_back(name);
  });
  return {};
}

JsonDocument reset_controls(StudioParts& studio, const JsonNode& /*request*/) {
  studio.config.reset_overlay();
  return {};
}

struct SampleRoom {
  Room room;
  double engagement = 0;
  bool is_on_target = true;
};

SampleRoom played_sample(Room room, const StudioGame& game) {
  const PlaytestResult result = game.players.playtest({&room, 1}, game.config().seed)[0];
  const std::vector<double> values = variable_values(result);
  const auto is_met = [&](const MeasureRange& band) {
    return band.holds(band.variable == MeasureRange::engagement ? result.engagement
                                                                : values[band.variable]);
  };
  const bool is_on_target =
      std::ranges::all_of(game.players.config_for(room).run.pool.targets, is_met);
  return {std::move(room), result.engagement, is_on_target};
}

// With targets, it looks for a while for rooms that meet them.
JsonDocument sample_rooms(StudioParts& studio, const JsonNode& request) {
  constexpr size_t shown = 6;
  constexpr size_t most_tried = 40 * shown;
  const std::shared_ptr<const StudioGame> game = studio.config.game();
  const std::string kind = request["kind"].text();
  const Seed seed = read_seed(request["seed"]);
  const Stopwatch stopwatch;
  std::vector<SampleRoom> samples;
  RejectionCounts rejections;
  const auto on_target = [&] {
    return static_cast<size_t>(std::ranges::count(samples, true, &SampleRoom::is_on_target));
  };
  for (size_t tried = 0; tried < most_tried && on_target() < shown && stopwatch.seconds() < 0.6;
       tried += shown) {
    std::array<GenerationResult, shown> made;
    std::array<std::optional<SampleRoom>, shown> played;
    tbb::parallel_for(size_t{0}, shown, [&](size_t i) {
      made[i] = game->generators.make(seed, tried + i, kind);
      if (const std::optional<Room>& room = made[i].room) played[i] = played_sample(*room, *game);
    });
    for (size_t i = 0; i < shown; ++i) {
      add_rejections(rejections, made[i].rejections);
      if (std::optional<SampleRoom>& sample = played[i]) samples.push_back(std::move(*sample));
    }
  }
  std::ranges::stable_sort(samples, std::greater{}, &SampleRoom::is_on_target);
  JsonDocument rooms = JsonDocument::array();
  for (const SampleRoom& sample : std::span(samples).first(std::min(shown, samples.size()))) {
    rooms.push_back(picture_document(sample.room));
    rooms.back().update({{"kind", sample.room.kind_name},
                         {"engagement", rounded(sample.engagement)},
                         {"isOnTarget", sample.is_on_target}});
  }
  return {{"rooms", rooms},
          {"tried", samples.size()},
          {"onTarget", on_target()},
          {"problem", samples.empty() ? describe(rejections) : ""}};
}

}  // namespace

PageRequests tune_requests() {
  return {{"game", describe_game},   {"controls", list_controls}, {"set", set_control},
          {"preset", choose_preset}, {"reset", reset_controls},   {"samples", sample_rooms}};
}

}  // namespace roomsmith::app
