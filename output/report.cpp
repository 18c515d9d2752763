#include "output/report.h"

#include "metrics/explain.h"
#include "output/page.h"
#include "output/replay_json.h"
#include "output/run_json.h"

namespace roomsmith {
namespace {

Document room_document(const Candidate& kept, const Engagement& engagement) {
  const Playtest& playtest = kept.playtest;
  Document room{{"id", kept.room.id()},
                {"label", ""},
                {"generator", kept.origin.generator},
                {"width", kept.room.size().width},
                {"height", kept.room.size().height},
                {"picture", picture_url(kept.room)},
                {"engagement", rounded(playtest.engagement)},
                {"error", playtest.standard_error ? rounded(*playtest.standard_error) : Document()},
                {"cell", kept.cell},
                {"values", Document::array()},
                {"parts", Document::array()}};
  for (const double value : variable_values(playtest)) room["values"].push_back(rounded(value));
  for (const Contribution& part : contributions(engagement, playtest)) {
    room["parts"].push_back(rounded(part.term->gate ? part.response : part.effect));
  }
  return room;
}

Document scoring_document(const ReportSettings& settings) {
  const Engagement& engagement = settings.players.engagement;
  Document scoring{{"variables", settings.variables},
                   {"formula", engagement.formula ? engagement.formula->text() : ""},
                   {"terms", Document::array()}};
  for (const MeasureInfo& measure : measure_info) scoring["meanings"].push_back(measure.meaning);
  for (const Persona& persona : settings.players.personas)
    scoring["personas"].push_back(persona.name);
  for (const Term& term : engagement.terms) {
    scoring["terms"].push_back({{"name", term.name},
                                {"variable", term.variable},
                                {"gate", term.gate},
                                {"best", best_stretch(term.curve)},
                                {"reason", term.reason}});
  }
  return scoring;
}

Document archive_document(const ArchiveMap& map) {
  Document archive{{"axes", Document::array()}, {"cells", Document::object()}};
  for (const Axis& axis : map.axes) {
    archive["axes"].push_back(
        {{"name", axis.name}, {"least", axis.least}, {"most", axis.most}, {"bins", axis.bins}});
  }
  for (const auto& [cell, record] : map.cells) {
    archive["cells"][std::to_string(cell)] = {
        {"best", record.best ? rounded(*record.best) : Document()},
        {"kept", record.kept},
        {"existing", record.existing}};
  }
  return archive;
}

}  // namespace

std::string report_html(const RunResult& result, const std::vector<std::string>& labels,
                        const ReportSettings& settings) {
  std::vector<Room> rooms;
  for (const Candidate& kept : result.kept) {
    if (rooms.size() < most_rooms_in_report) rooms.push_back(kept.room);
  }
  std::vector<Document> gallery(rooms.size());
  playtest(rooms, settings.players, settings.run.seed,
           [&](size_t i, const std::vector<Episode>& episodes) {
             gallery[i] = room_document(result.kept[i], settings.players.engagement);
             gallery[i].update(play_document(rooms[i], episodes, settings.players));
             if (i < labels.size()) gallery[i]["label"] = labels[i];
           });

  Document data{{"made", result.rooms_made},
                {"kept", result.kept.size()},
                {"batches", result.history.size()},
                {"scoring", scoring_document(settings)},
                {"archive", archive_document(result.archive)},
                {"tables", to_document(result.tables)},
                {"history", Document::array()},
                {"rules", Document::array()},
                {"rooms", std::move(gallery)}};
  const std::vector<Rule>& rules = settings.run.feedback.rules;
  const size_t shown = std::min(result.history.size(), most_batches_in_report);
  for (size_t i = 0; i < shown; ++i) {
    const size_t batch = i * (result.history.size() - 1) / std::max<size_t>(1, shown - 1);
    data["history"].push_back(Document::parse(history_line(result.history[batch], {}, rules)));
  }
  for (const Rule& rule : rules)
    data["rules"].push_back(
        {{"when", rule.when.text()}, {"set", rule.set.key()}, {"to", rule.to.text()}});
  return page_html("report", data);
}

}  // namespace roomsmith
