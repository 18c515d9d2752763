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
                         const std::vector<FeedbackRule>& rules) {
  JsonDocument line = document_of(history_format);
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

std::string tables_json(const WeightTables& tables, const std::string& game) {
  JsonDocument config = document_of(config_format);
  // Without this, an entry that the run's config removed would be inherited again from the default.
  config["resolved"] = true;
  config["tables"] = to_document(tables);
  config.update(JsonDocument::parse(game));
  return pretty_json(config);
}

std::string run_json(const KeptRoomsAndHistory& result, const std::string& resolved_config,
                     const std::vector<std::string>& files, double seconds) {
  JsonDocument run = document_of(run_format);
  run["roomsmith"] = ROOMSMITH_VERSION;
  run["seconds"] = rounded(seconds);
  run["rooms_made"] = result.rooms_made;
  run["rejections"] = result.rejections;
  run["kept"] = JsonDocument::array();
  for (const CandidateRoom& kept : result.kept) {
    run["kept"].push_back(
        {{"id", kept.room.id()}, {"engagement", rounded(kept.playtest.engagement)}});
  }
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
  return one_line({{"group", difference.group},
                   {"name", difference.name},
                   {"a", rounded(difference.a)},
                   {"b", rounded(difference.b)},
                   {"difference", rounded(difference.b - difference.a)},
                   {"interval", interval},
                   {"clear", difference.is_clear()}}) +
         "\n";
}

}  // namespace roomsmith
