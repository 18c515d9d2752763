#include <algorithm>

#include "app/export/export_format.h"
#include "app/rooms/kind_players.h"
#include "input/config/variables.h"
#include "output/rooms/measure_table.h"

namespace roomsmith::app {
namespace {

// Finds a variable in a playtest as it is stored. The counts of tiles are not there.
JsonNode stored_variable(const JsonNode& playtest, const std::string& name) {
  const size_t dot = name.rfind('.');
  if (playtest["measures"][name].present() || dot == std::string::npos)
    return playtest["measures"][name];
  return playtest["personas"][name.substr(0, dot)][name.substr(dot + 1)];
}

bool is_formula(const std::string& name, const Config& config) {
  return config.layers.root()["measures"][name].present();
}

bool has_every_variable(const JsonNode& playtest, const Config& config) {
  if (playtest["rejected"].present()) return true;
  return playtest["engagement"].present() &&
         std::ranges::all_of(config.variables, [&](const std::string& name) {
           return name.starts_with("count.") || is_formula(name, config) ||
                  stored_variable(playtest, name).present();
         });
}

// The config's formulas are worked out afresh, since they may have changed since it was stored.
std::vector<std::optional<double>> variables_of(const Room& room, const JsonNode& playtest,
                                                const Config& config) {
  const std::vector<int> counts = room.tile_counts();
  const size_t first_custom = config.variables.size() - config.custom_measures.size();
  std::vector<std::optional<double>> known(config.variables.size());
  std::vector<double> values(known.size());
  for (size_t i = 0; i < known.size(); ++i) {
    const std::string& name = config.variables[i];
    if (name.starts_with("count.")) {
      const std::optional<Tile> tile = room.tiles->named(name.substr(name.find('.') + 1));
      known[i] = tile ? counts[*tile] : 0;
    } else if (is_formula(name, config) && !playtest["rejected"].present()) {
      known[i] = config.custom_measures[i - first_custom].formula.value()(values);
    } else if (const JsonNode stored = stored_variable(playtest, name); stored.present()) {
      known[i] = stored.number();
    }
    values[i] = known[i].value_or(0);
  }
  return known;
}

// Returns null if the room was stored with no numbers from a judge.
SharedJudgeAnswer stored_judge_numbers(const JsonNode& playtest) {
  JudgeAnswer answer;
  for (const JsonNode& measure : playtest["measures"].members()) {
    if (measure.key().starts_with(judge_prefix)) answer.numbers[measure.key()] = measure.number();
  }
  return answer.numbers.empty() ? nullptr : std::make_shared<const JudgeAnswer>(answer);
}

// Writes a row of measures for each room. A room keeps the measures that it was stored with, unless
// some are missing. Then it is played again.
class CsvFormat final : public ExportFormatWriter {
 public:
  explicit CsvFormat(const Config& config) : config_(config), players_(config) {}

  void gather_rooms(std::span<const Room> rooms, std::span<const RoomMetadata> metadata) override {
    std::vector<JsonNode> files;
    std::vector<bool> is_measured;
    std::vector<Room> unmeasured;
    std::vector<SharedJudgeAnswer> answers;
    for (size_t i = 0; i < rooms.size(); ++i) {
      files.push_back(JsonNode::parse(room_json_line(rooms[i], metadata[i]), metadata[i].label));
      is_measured.push_back(
          has_every_variable(files[i]["playtest"], players_.config_for(rooms[i])));
      if (is_measured[i]) continue;
      unmeasured.push_back(rooms[i]);
      answers.push_back(stored_judge_numbers(files[i]["playtest"]));
    }
    const std::vector<PlaytestResult> played = players_.playtest(unmeasured, config_.seed, answers);
    auto result = played.begin();
    for (size_t i = 0; i < rooms.size(); ++i) {
      add_description(rooms[i], metadata[i].label, files[i]);
      add_measures(
          rooms[i],
          is_measured[i]
              ? files[i]["playtest"]
              : JsonNode::parse(playtest_line("", rooms[i], *result++, config_.personas, ""), ""));
    }
  }

  void write_gathered(OutputFolder& folder, const std::string& name) const override {
    if (!table_.empty()) folder.write(name + ".csv", table_.csv());
  }

 private:
  void add_description(const Room& room, const std::string& label, const JsonNode& file) {
    std::vector<std::string> tags;
    for (const JsonNode& tag : file["tags"].elements()) tags.push_back(tag.text());
    table_.begin_row();
    table_.set_text("id", room.id());
    table_.set_text("room", label);
    table_.set_text("kind", room.kind_name);
    table_.set_text("generator", file["origin"]["generator"].text_or(""));
    table_.set_text("tags", join(tags, " "));
    table_.set_number("width", room.size().width);
    table_.set_number("height", room.size().height);
  }

  // A measure of the user's own must not overwrite a column that describes the room.
  void set_measure(const std::string& name, std::optional<double> value) {
    constexpr std::array taken{"id",   "room",  "kind",   "generator",
                               "tags", "width", "height", "episodes"};
    const std::string column = std::ranges::count(taken, name) > 0 ? "measures." + name : name;
    value ? table_.set_number(column, *value) : table_.set_text(column, "");
  }

  void add_measures(const Room& room, const JsonNode& playtest) {
    const Config& config = players_.config_for(room);
    const int episodes = playtest["episodes"].integer_or(0);
    table_.set_number("episodes", episodes);
    table_.set_number("engagement", playtest["engagement"].number());
    const std::vector<std::optional<double>> values = variables_of(room, playtest, config);
    for (size_t i = 0; i < values.size(); ++i) {
      const bool is_of_play = i < play_measure_count || is_of_a_persona(i, config.personas.size());
      set_measure(config.variables[i], is_of_play && episodes == 0 ? std::nullopt : values[i]);
    }
    // The room may be stored with measures that this config does not name.
    for (const JsonNode& measure : playtest["measures"].members()) {
      if (std::ranges::count(config.variables, measure.key()) == 0)
        set_measure(measure.key(), measure.number());
    }
    if (playtest["signature"].present())
      table_.set_text("judge.signature", playtest["signature"].text());
    if (playtest["rejected"].present())
      table_.set_text("judge.reject", playtest["rejected"].text());
  }

  const Config& config_;
  KindPlayers players_;
  MeasureTable table_;
};

}  // namespace

std::unique_ptr<ExportFormatWriter> make_csv_format(const Config& config) {
  return std::make_unique<CsvFormat>(config);
}

}  // namespace roomsmith::app
