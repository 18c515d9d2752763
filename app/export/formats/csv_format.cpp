#include <algorithm>

#include "app/export/export_format.h"
#include "app/rooms/kind_players.h"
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

bool has_every_variable(const JsonNode& playtest, const Config& config) {
  return playtest["engagement"].present() &&
         std::ranges::all_of(config.variables, [&](const std::string& name) {
           return name.starts_with("count.") || stored_variable(playtest, name).present();
         });
}

// Returns null if the room was stored with no numbers from a judge.
SharedJudgeAnswer stored_judge_numbers(const JsonNode& playtest) {
  JudgeAnswer answer;
  for (const JsonNode& measure : playtest["measures"].members()) {
    if (measure.key().starts_with(judge_prefix)) answer.numbers[measure.key()] = measure.number();
  }
  if (playtest["rejected"].present()) answer.rejection = playtest["rejected"].text();
  return answer.numbers.empty() && !answer.rejection ? nullptr
                                                     : std::make_shared<const JudgeAnswer>(answer);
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

  void add_measures(const Room& room, const JsonNode& playtest) {
    table_.set_number("engagement", playtest["engagement"].number());
    for (const std::string& name : players_.config_for(room).variables) {
      if (const JsonNode value = stored_variable(playtest, name); value.present())
        table_.set_number(name, value.number());
    }
    const std::vector<int> counts = room.tile_counts();
    for (const TileDefinition& kind : players_.config_for(room).tiles->kinds())
      table_.set_number("count." + kind.name, 0);
    for (size_t tile = 0; tile < counts.size(); ++tile)
      table_.set_number("count." + room.tiles->kinds()[tile].name, counts[tile]);
    // The room may be stored with measures that this config does not name.
    for (const JsonNode& measure : playtest["measures"].members())
      table_.set_number(measure.key(), measure.number());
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
