#include "output/report.h"

#include <tbb/parallel_for.h>

#include <cctype>
#include <numeric>
#include <utility>

#include "metrics/explain.h"
#include "output/page.h"
#include "output/replay_json.h"
#include "output/room_picture.h"
#include "output/run_json.h"

namespace roomsmith {
namespace {

// Escapes all that a browser could take for a scheme, a query or a fragment.
std::string link_to(const std::filesystem::path& file) {
  std::string link;
  for (const unsigned char byte : file.generic_string()) {
    const bool is_plain =
        std::isalnum(byte) != 0 || byte == '/' || byte == '.' || byte == '-' || byte == '_';
    link += is_plain ? std::string(1, static_cast<char>(byte)) : fmt::format("%{:02X}", byte);
  }
  return link;
}

// The same score with each curve level at its peak, so that every room is at every term's best.
Engagement at_its_best(Engagement engagement) {
  for (Term& term : engagement.terms)
    term.curve.points = {std::ranges::max(term.curve.points, {}, &Curve::Point::y)};
  return engagement;
}

// What each term alone would take from the best score. Gates multiply, so these losses overlap, and
// they are scaled to add up to what the room lacks. Asking what each term alone would give back
// does not work: with two gates at 0, that is nothing for every term.
std::vector<double> term_costs(const Engagement& engagement, const std::vector<double>& values) {
  Engagement ideal = at_its_best(engagement);
  const double best = ideal(values);
  std::vector<double> costs(ideal.terms.size());
  for (size_t i = 0; i < costs.size(); ++i) {
    const Curve peak = std::exchange(ideal.terms[i].curve, engagement.terms[i].curve);
    costs[i] = best - ideal(values);
    ideal.terms[i].curve = peak;
  }
  const double scale = ratio(best - engagement(values), std::reduce(costs.begin(), costs.end()));
  for (double& cost : costs) cost *= scale;
  return costs;
}

Document room_document(const Candidate& kept, const ReportedFile& file,
                       const Engagement& engagement) {
  const Playtest& playtest = kept.playtest;
  Document room{{"id", kept.room.id()},
                {"label", file.label},
                {"link", link_to(file.path)},
                {"generator", kept.origin.generator},
                {"width", kept.room.size().width},
                {"height", kept.room.size().height},
                {"picture", picture_url(draw_room(kept.room))},
                {"engagement", rounded(playtest.engagement)},
                {"error", playtest.standard_error ? rounded(*playtest.standard_error) : Document()},
                {"cell", kept.cell},
                {"values", Document::array()},
                {"responses", Document::array()},
                {"costs", Document::array()}};
  const std::vector<double> values = variable_values(playtest);
  for (const double value : values) room["values"].push_back(rounded(value));
  for (const Term& term : engagement.terms)
    room["responses"].push_back(rounded(term.curve(values[term.variable])));
  for (const double cost : term_costs(engagement, values)) room["costs"].push_back(rounded(cost));
  return room;
}

Document scoring_document(const ReportSettings& settings) {
  const Engagement& engagement = settings.players.engagement;
  Document scoring{{"variables", settings.variables},
                   {"formula", engagement.formula ? engagement.formula->text() : ""},
                   {"terms", Document::array()}};
  scoring["formulaWords"] = Formula::words(engagement.formula ? engagement.formula->text() : "");
  const std::vector<double> any_values(settings.variables.size());
  scoring["bestScore"] =
      engagement.formula ? Document() : rounded(at_its_best(engagement)(any_values));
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

// A cell's count and score are those of the rooms on the page.
Document archive_document(const ArchiveMap& map, std::span<const Candidate> shown) {
  Document archive{{"axes", Document::array()}, {"cells", Document::object()}};
  for (const Axis& axis : map.axes) {
    archive["axes"].push_back(
        {{"name", axis.name}, {"least", axis.least}, {"most", axis.most}, {"bins", axis.bins}});
  }
  std::map<int, std::vector<double>> scores_by_cell;
  for (const Candidate& room : shown) scores_by_cell[room.cell].push_back(room.playtest.engagement);
  for (const auto& [cell, record] : map.cells) {
    const std::vector<double>& scores = scores_by_cell[cell];
    archive["cells"][std::to_string(cell)] = {
        {"best", scores.empty() ? Document() : rounded(std::ranges::max(scores))},
        {"kept", scores.size()},
        {"unshown", record.kept - std::ssize(scores)},
        {"existing", record.existing}};
  }
  return archive;
}

// The first and last batch of each stretch in which a rule fired, or was cut off, over all batches.
Document stretches_of(size_t rule, bool only_cut_off, const std::vector<BatchRecord>& history) {
  Document stretches = Document::array();
  for (const BatchRecord& record : history) {
    const auto counts = [&](const Firing& firing) {
      return firing.rule == rule && (firing.cut_off || !only_cut_off);
    };
    if (std::ranges::none_of(record.firings, counts)) continue;
    if (!stretches.empty() && stretches.back()[1] == record.batch - 1) {
      stretches.back()[1] = record.batch;
    } else {
      stretches.push_back(Document::array({record.batch, record.batch}));
    }
  }
  return stretches;
}

Document rules_document(const std::vector<Rule>& rules, const std::vector<BatchRecord>& history) {
  Document document = Document::array();
  for (size_t i = 0; i < rules.size(); ++i) {
    document.push_back({{"when", rules[i].when.text()},
                        {"set", rules[i].set.key()},
                        {"to", rules[i].to.text()},
                        {"fired", stretches_of(i, false, history)},
                        {"cutOff", stretches_of(i, true, history)}});
  }
  return document;
}

Document history_document(const std::vector<BatchRecord>& history, const std::vector<Rule>& rules) {
  Document document = Document::array();
  const size_t shown = std::min(history.size(), most_batches_in_report);
  for (size_t i = 0; i < shown; ++i) {
    const BatchRecord& record = history[i * (history.size() - 1) / std::max<size_t>(1, shown - 1)];
    document.push_back(Document::parse(history_line(record, {}, rules)));
    if (record.keeps_none) document.back()["kept_engagement"] = nullptr;
  }
  return document;
}

Document gallery_document(std::span<const Candidate> rooms, const std::vector<ReportedFile>& files,
                          const PlaytestSettings& players) {
  std::vector<Document> gallery(rooms.size());
  tbb::parallel_for(size_t{0}, rooms.size(), [&](size_t i) {
    const Candidate& room = rooms[i];
    PlaytestSettings as_measured = players;
    as_measured.episodes = room.playtest.episodes;
    as_measured.proof.reset();
    gallery[i] = room_document(room, files[i], players.engagement);
    playtest({&room.room, 1}, as_measured, room.playtest_seed,
             [&](size_t, const std::vector<Episode>& episodes) {
               gallery[i].update(play_document(room.room, episodes, players));
             });
  });
  return gallery;
}

// Of as many of the kept rooms as have files.
std::string report_html(const RunResult& result, const std::vector<ReportedFile>& files,
                        const ReportSettings& settings) {
  const std::span<const Candidate> shown = std::span(result.kept).first(files.size());
  const std::vector<Rule>& rules = settings.run.feedback.rules;
  return page_html("report", {{"made", result.rooms_made},
                              {"kept", result.kept.size()},
                              {"batches", result.history.size()},
                              {"islands", result.islands},
                              {"hasFeedback", settings.run.feedback.enabled},
                              {"scoring", scoring_document(settings)},
                              {"archive", archive_document(result.archive, shown)},
                              {"tables", to_document(result.tables)},
                              {"history", history_document(result.history, rules)},
                              {"rules", rules_document(rules, result.history)},
                              {"rooms", gallery_document(shown, files, settings.players)}});
}

}  // namespace

std::string run_report_html(const RunResult& result, const ReportSettings& settings) {
  std::vector<ReportedFile> files(std::min(result.kept.size(), most_rooms_in_report));
  for (size_t i = 0; i < files.size(); ++i)
    files[i].path = "rooms/" + result.kept[i].room.id() + ".json";
  return report_html(result, files, settings);
}

std::string playtest_report_html(std::vector<Candidate> rooms,
                                 const std::vector<ReportedFile>& files, int64_t played,
                                 const ReportSettings& settings) {
  Archive::State cells{settings.run.pool.axes};
  Archive archive(settings.run.pool, cells);
  archive.lay_out(rooms, {});
  for (Candidate& room : rooms) archive.judge(room);
  RunResult result;
  result.archive = archive.map(rooms);
  result.kept = std::move(rooms);
  result.rooms_made = played;
  return report_html(result, files, settings);
}

}  // namespace roomsmith
