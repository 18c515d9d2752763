#include "input/runs/run_reader.h"

#include "core/paths.h"
#include "input/config/config.h"
#include "input/files.h"
#include "input/games.h"
#include "input/json_lines.h"
#include "input/rooms/room_json.h"

namespace roomsmith {
namespace {

namespace fs = std::filesystem;

JsonNode read_document(const fs::path& path, const FormatNameAndVersion& format) {
  JsonNode document = JsonNode::parse(read_text(path), path_text(path));
  document.expect_format(format);
  return document;
}

std::map<std::string, double> read_weights(const JsonNode& tables) {
  std::map<std::string, double> weights;
  for (const JsonNode& table : tables.members()) {
    for (const JsonNode& entry : table.members()) {
      if (entry.present()) weights[TableEntryKey{table.key(), entry.key()}.key()] = entry.number();
    }
  }
  return weights;
}

void read_last_batch(const JsonNode& last, RunComparisonData& digest) {
  const double rooms = rooms_measured(last["rooms"].number(), last["mutants"].number());
  digest.last_batch["engagement"] =
      RunningStatistics::of(rooms, last["fresh_engagement"]["mean"].number(),
                            last["fresh_engagement"]["deviation"].number());
  for (const JsonNode& mean : last["measures"].members()) {
    if (!is_compared(mean.key())) continue;
    digest.last_batch[mean.key()] =
        RunningStatistics::of(rooms, mean.number(), last["deviations"][mean.key()].number());
  }
}

ComparisonDataByKind read_history(const fs::path& path) {
  JsonLinesReader lines(path);
  ComparisonDataByKind digests;
  std::map<std::string, JsonNode> latest;
  while (const std::optional<JsonNode> line = lines.next()) {
    line->expect_format(history_format);
    const std::string kind = (*line)["kind"].text_or("");
    digests[kind].weights.push_back(read_weights((*line)["tables"]));
    latest.insert_or_assign(kind, *line);
  }
  if (latest.empty()) throw InputError("{}: holds no batch; do the run again", path_text(path));
  for (const auto& [kind, last] : latest) read_last_batch(last, digests[kind]);
  return digests;
}

void add_kept_room(const JsonNode& file, const Config& plain, RunComparisonData& digest) {
  const Room room = read_room_json(file, plain);
  const JsonNode playtest = file["playtest"];
  digest.rooms.emplace_back(room, playtest["engagement"].number());
  digest.kept["engagement"].add(playtest["engagement"].number());
  for (const JsonNode& measure : playtest["measures"].members())
    digest.kept[measure.key()].add(measure.number());

  const std::vector<int> counts = room.tile_counts();
  for (const auto& [name, moments] : digest.last_batch) {
    if (!name.starts_with("count.")) continue;
    const std::optional<Tile> tile = room.tiles->named(name.substr(name.find('.') + 1));
    digest.kept[name].add(tile ? counts[*tile] : 0);
  }
}

}  // namespace

ComparisonDataByKind read_run(const fs::path& folder) {
  if (!fs::exists(folder / "run.json")) {
    throw InputError("{}: has no run.json; give a folder that `roomsmith run` wrote",
                     path_text(folder));
  }
  const JsonNode run = read_document(folder / "run.json", run_format);
  if (run["kept"].elements().empty())
    throw InputError("{}: kept no room, so there is nothing to compare", path_text(folder));
  ComparisonDataByKind digests = read_history(folder / "history.jsonl");
  const JsonNode learned = read_document(folder / "tables.json", config_format);
  for (auto& [kind, digest] : digests)
    digest.weights.push_back(
        read_weights((kind.empty() ? learned : learned["kinds"][kind]["config"])["tables"]));

  const Game* game = find_game(run["config"]["game"].text());
  if (game == nullptr)
    throw run["config"]["game"].error("is no game that this roomsmith knows; use a newer one");
  const Config plain(ConfigLayers::of_game(*game));
  for (const JsonNode& kept : run["kept"].elements()) {
    const auto digest = digests.find(kept["kind"].text_or(""));
    if (digest == digests.end())
      throw kept.error("is of a kind that history.jsonl lacks; do the run again");
    add_kept_room(read_document(folder / "rooms" / (kept["id"].text() + ".json"), room_format),
                  plain, digest->second);
  }
  std::erase_if(digests, [](const auto& kind) { return kind.second.rooms.empty(); });
  return digests;
}

}  // namespace roomsmith
