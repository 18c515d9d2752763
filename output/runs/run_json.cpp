#include "output/runs/run_json.h"

#include "output/json.h"

namespace roomsmith {
namespace {

JsonDocument to_document(const ScoreDistribution& spread) {
  return {{"mean", rounded(spread.mean)}, {"p25", rounded(spread.p25)},
          {"p50", rounded(spread.p50)},   {"p75", rounded(spread.p75)},
          {"p90", rounded(spread.p90)},   {"deviation", rounded(spread.deviation)}};
}

}  // namespace

std::string history_line(const RoomBatchStatistics& record,
                         const std::vector<std::string>& variables,
                         const std::vector<FeedbackRule>& rules, const std::string& kind) {
  JsonDocument line = document_of(history_format);
  if (!kind.empty()) line["kind"] = kind;
  line["batch"] = record.batch;
  line["rooms"] = record.rooms;
  line["mutants"] = record.mutants;
  line["on_target"] = record.on_target;
  line["engagement"] = to_document(record.engagement);
  line["fresh_engagement"] = to_document(record.fresh_engagement);
  line["kept_engagement"] = rounded(record.kept_engagement);
  for (size_t i = 0; i < variables.size(); ++i) {
    line["measures"][variables[i]] = rounded(record.means[i]);
    line["deviations"][variables[i]] = rounded(record.deviations[i]);
  }
  line["tables"] = to_document(record.tables);
  line["rules"] = JsonDocument::array();
  for (const RuleFiring& firing : record.firings) {
    line["rules"].push_back({{"rule", firing.rule},
                             {"set", rules[firing.rule].set.key()},
                             {"from", rounded(firing.from)},
                             {"to", rounded(firing.to)},
                             {"cut_off", firing.cut_off}});
  }
  return one_line(line) + "\n";
}

std::string tables_json(std::span<const KindResult> kinds, const std::string& game) {
  JsonDocument config = document_of(config_format);
  // Without this, an entry that the run's config removed would be inherited again from the default.
  config["resolved"] = true;
  config["tables"] = to_document(kinds[0].result.tables);
  config.update(JsonDocument::parse(game));
  for (const KindResult& kind : kinds) {
    if (kind.name.empty()) continue;
    // The nulls that remove inherited entries must stay.
    JsonDocument& tables = config["kinds"][kind.name]["config"]["tables"];
    tables.update(to_document(kind.result.tables), true);
  }
  return pretty_json(config);
}

std::string run_json(std::span<const KindResult> kinds, const std::string& resolved_config,
                     const std::vector<std::string>& files, double seconds) {
  JsonDocument run = document_of(run_format);
  run["roomsmith"] = ROOMSMITH_VERSION;
  run["seconds"] = rounded(seconds);
  int64_t rooms_made = 0;
  RejectionCounts rejections;
  JsonDocument kept_rooms = JsonDocument::array();
  JsonDocument by_kind;
  for (const auto& [name, about, quota, result] : kinds) {
    rooms_made += result.rooms_made;
    add_rejections(rejections, result.rejections);
    for (const CandidateRoom& kept : result.kept) {
      kept_rooms.push_back(
          {{"id", kept.room.id()}, {"engagement", rounded(kept.playtest.engagement)}});
      if (!name.empty()) kept_rooms.back()["kind"] = name;
    }
    if (name.empty()) continue;
    by_kind[name] = {
        {"quota", quota}, {"kept", result.kept.size()}, {"rooms_made", result.rooms_made}};
  }
  run["rooms_made"] = rooms_made;
  run["rejections"] = rejections;
  if (!by_kind.is_null()) run["kinds"] = by_kind;
  run["kept"] = kept_rooms;
  run["files"] = files;
  run["config"] = JsonDocument::parse(resolved_config);
  return pretty_json(run);
}

std::string pretty_json_text(const std::string& json) {
  return pretty_json(JsonDocument::parse(json));
}

std::string difference_line(const RunDifference& difference) {
  JsonDocument interval;
  if (difference.interval)
    interval = {rounded(difference.interval->first), rounded(difference.interval->second)};
  JsonDocument line{{"group", difference.group},
                    {"name", difference.name},
                    {"a", rounded(difference.a)},
                    {"b", rounded(difference.b)},
                    {"difference", rounded(difference.b - difference.a)},
                    {"interval", interval},
                    {"clear", difference.is_clear()}};
  if (!difference.kind.empty()) line["kind"] = difference.kind;
  return one_line(line) + "\n";
}

}  // namespace roomsmith
