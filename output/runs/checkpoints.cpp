#include "output/runs/checkpoints.h"

#include "core/text/base64.h"
#include "output/agents/agent_json.h"
#include "output/json.h"
#include "output/rooms/room_json.h"

namespace roomsmith {
namespace {

JsonDocument header_of(const JobIdentity& job, const char* command) {
  JsonDocument document = document_of(checkpoint_format);
  document.update({{"command", command},
                   {"config", JsonDocument::parse(job.config)},
                   {"inputs", job.inputs},
                   {"shard", {job.shard.number, job.shard.count}}});
  if (job.has_judge) document["has_judge"] = true;
  return document;
}

JsonDocument weights_of(const WeightTables& tables) {
  JsonDocument document = JsonDocument::object();
  for (const auto& [name, table] : tables) {
    for (size_t i = 0; i < table.size(); ++i) document[name][table.names[i]] = table.weights[i];
  }
  return document;
}

JsonDocument saved(const CandidateRoom& room) {
  const RoomOrigin& origin = room.origin;
  const PlaytestResult& playtest = room.playtest;
  JsonDocument document{
      {"rows", room.room.rows()},
      {"generator", origin.generator},
      {"symmetry", origin.symmetry},
      {"doors", origin.doors},
      {"seed", std::to_string(origin.seed)},
      {"index", origin.index},
      {"parent", origin.parent},
      {"mutation", origin.mutation},
      {"family", origin.family},
      {"engagement", playtest.engagement},
      {"standard_error",
       playtest.standard_error ? JsonDocument(*playtest.standard_error) : JsonDocument()},
      {"episodes", playtest.episodes},
      {"values", variable_values(playtest)},
      {"cell", room.cell},
      {"merit", room.merit},
      {"on_target", room.on_target}};
  if (!origin.pieces.empty()) document["pieces"] = to_document(origin.pieces);
  if (playtest.judged)
    document["judge"] = {{"numbers", playtest.judged->numbers},
                         {"signature", playtest.judged->signature}};
  return document;
}

JsonDocument saved(const RoomBatchStatistics& record) {
  JsonDocument document{{"rooms", record.rooms},
                        {"mutants", record.mutants},
                        {"on_target", record.on_target},
                        {"means", record.means},
                        {"deviations", record.deviations},
                        {"tables", weights_of(record.tables)},
                        {"kept_engagement", record.kept_engagement}};
  if (record.keeps_none) document["keeps_none"] = true;
  for (const auto part : spread_parts) {
    document["engagement"].push_back(record.engagement.*part);
    document["fresh_engagement"].push_back(record.fresh_engagement.*part);
  }
  for (const RuleFiring& firing : record.firings) {
    document["firings"].push_back({{"rule", firing.rule},
                                   {"from", firing.from},
                                   {"to", firing.to},
                                   {"cut_off", firing.cut_off}});
  }
  return document;
}

// The first line is `document`, with the state's own figures added.
std::string state_lines(JsonDocument document, const RunState& state,
                        const std::vector<std::string>& variables) {
  const KeptRoomsAndHistory& result = state.result;
  document.update({{"variables", variables},
                   {"tables", weights_of(result.tables)},
                   {"rejections", result.rejections},
                   {"rooms_made", result.rooms_made},
                   {"like_existing", result.like_existing},
                   {"has_given_up", state.has_given_up},
                   {"target_scales", state.archive.target_scales}});
  for (const ArchiveAxis& axis : state.archive.axes)
    document["axes"].push_back(JsonDocument::array({axis.least, axis.most}));
  for (const auto& [cell, count] : state.archive.existing)
    document["existing"].push_back({{"cell", cell}, {"rooms", count}});
  for (const auto& [name, trial] : result.idle_generators)
    document["idle_generators"][name] = {{"made", trial.made}, {"rejections", trial.rejections}};
  if (result.islands > 0) document["islands"] = result.islands;
  if (const std::vector<float>& tried = result.tried.values; !tried.empty())
    document["tried"] =
        to_base64({reinterpret_cast<const char*>(tried.data()), tried.size() * sizeof(float)});
  document["lines"] = state.archive.elites.size() + state.pool.size() + state.reserve.size() +
                      result.history.size();
  std::string text = one_line(document) + "\n";
  const auto add = [&](const char* kind, const auto& part) {
    text += one_line(JsonDocument{{kind, saved(part)}}) + "\n";
  };
  for (const auto& [cell, elite] : state.archive.elites) add("elite", elite);
  for (const CandidateRoom& room : state.pool) add("pool", room);
  for (const CandidateRoom& room : state.reserve)
    text += one_line(JsonDocument{{"pool", saved(room)}, {"in_reserve", true}}) + "\n";
  for (const RoomBatchStatistics& record : result.history) add("batch", record);
  return text;
}

// Each room is stored whole, since the designer's files may have changed or gone by the next run.
std::string curation_lines(const Curation& curation) {
  std::string text;
  const auto add = [&](const char* key, const Room& room, const RoomMetadata& notes) {
    text += one_line({{key, JsonDocument::parse(room_json_line(room, notes))}}) + "\n";
  };
  for (const IncludedRoom& one : curation.included) add("included", one.room, {one.stored});
  for (const Room& room : curation.rejected) add("rejected", room, {});
  return text;
}

}  // namespace

std::string run_checkpoint(const JobIdentity& job, const std::vector<CheckpointedKind>& kinds,
                           const Curation& curation) {
  JsonDocument header = header_of(job, "run");
  if (!curation.empty()) header["curated"] = curation.included.size() + curation.rejected.size();
  if (kinds[0].name.empty())
    return state_lines(header, kinds[0].state, kinds[0].variables) + curation_lines(curation);
  header["kinds"] = kinds.size();
  std::string text = one_line(header) + "\n";
  for (const auto& [name, state, variables] : kinds)
    text += state_lines({{"kind", name}}, state, variables);
  return text + curation_lines(curation);
}

std::string train_checkpoint(const JobIdentity& job, const TrainState& state,
                             const std::string& curve) {
  const Adam::State& optimizer = state.optimizer;
  JsonDocument document = header_of(job, "train");
  document.update({{"rounds_done", state.rounds_done},
                   {"curve", curve},
                   {"agent", JsonDocument::parse(agent_json(state.agent))},
                   {"means", optimizer.means},
                   {"squares", optimizer.squares},
                   {"mean_bias", optimizer.mean_bias},
                   {"square_bias", optimizer.square_bias}});
  return one_line(document) + "\n";
}

}  // namespace roomsmith
