#include "output/pages/report.h"

#include <fmt/format.h>
#include <tbb/parallel_for.h>

#include <cctype>
#include <cmath>
#include <numeric>
#include <utility>

#include "core/paths.h"
#include "core/progress.h"
#include "core/text/base64.h"
#include "output/pages/page.h"
#include "output/pages/replay_json.h"
#include "output/pages/score_json.h"
#include "output/pictures/room_picture.h"
#include "output/runs/run_json.h"

namespace roomsmith {
namespace {

// Escapes every character that a browser could read as part of a scheme, a query or a fragment.
std::string link_to(const std::filesystem::path& file) {
  std::string link;
  for (const unsigned char byte : path_text(file)) {
    const bool is_plain =
        std::isalnum(byte) != 0 || byte == '/' || byte == '.' || byte == '-' || byte == '_';
    link += is_plain ? std::string(1, static_cast<char>(byte)) : fmt::format("%{:02X}", byte);
  }
  return link;
}

JsonDocument room_document(const CandidateRoom& kept, const ReportedFile& file,
                           const EngagementScorer& engagement) {
  JsonDocument room{{"id", kept.room.id()},
                    {"label", file.label},
                    {"link", link_to(file.path)},
                    {"kind", kept.room.kind_name},
                    {"generator", kept.origin.generator},
                    {"width", kept.room.size().width},
                    {"height", kept.room.size().height},
                    {"picture", picture_url(draw_room(kept.room))},
                    {"cell", kept.cell}};
  room.update(score_document(kept.playtest, engagement));
  return room;
}

// A cell's count and best score cover only the rooms that the page shows.
JsonDocument archive_document(const ArchiveRoomCounts& map, std::span<const CandidateRoom> shown) {
  JsonDocument archive{{"axes", JsonDocument::array()}, {"cells", JsonDocument::object()}};
  for (const ArchiveAxis& axis : map.axes) {
    archive["axes"].push_back(
        {{"name", axis.name}, {"least", axis.least}, {"most", axis.most}, {"bins", axis.bins}});
  }
  std::map<int, std::vector<double>> scores_by_cell;
  for (const CandidateRoom& room : shown)
    scores_by_cell[room.cell].push_back(room.playtest.engagement);
  for (const auto& [cell, record] : map.cells) {
    const std::vector<double>& scores = scores_by_cell[cell];
    archive["cells"][std::to_string(cell)] = {
        {"best", scores.empty() ? JsonDocument() : rounded(std::ranges::max(scores))},
        {"kept", scores.size()},
        {"unshown", record.kept - std::ssize(scores)},
        {"existing", record.existing}};
  }
  return archive;
}

// Returns the first and last batch of each unbroken range in which a rule fired, or was cut off by
// a limit. It covers all batches, even those that the page does not show.
JsonDocument stretches_of(size_t rule, bool only_cut_off,
                          const std::vector<RoomBatchStatistics>& history) {
  JsonDocument stretches = JsonDocument::array();
  for (const RoomBatchStatistics& record : history) {
    const auto counts = [&](const RuleFiring& firing) {
      return firing.rule == rule && (firing.cut_off || !only_cut_off);
    };
    if (std::ranges::none_of(record.firings, counts)) continue;
    if (!stretches.empty() && stretches.back()[1] == record.batch - 1) {
      stretches.back()[1] = record.batch;
    } else {
      stretches.push_back(JsonDocument::array({record.batch, record.batch}));
    }
  }
  return stretches;
}

JsonDocument rules_document(const std::vector<FeedbackRule>& rules,
                            const std::vector<RoomBatchStatistics>& history) {
  JsonDocument document = JsonDocument::array();
  for (size_t i = 0; i < rules.size(); ++i) {
    document.push_back({{"when", rules[i].when.text()},
                        {"set", rules[i].set.key()},
                        {"to", rules[i].to.text()},
                        {"fired", stretches_of(i, false, history)},
                        {"cutOff", stretches_of(i, true, history)}});
  }
  return document;
}

JsonDocument history_document(const std::vector<RoomBatchStatistics>& history,
                              const std::vector<FeedbackRule>& rules) {
  JsonDocument document = JsonDocument::array();
  const size_t shown = std::min(history.size(), most_batches_in_report);
  for (size_t i = 0; i < shown; ++i) {
    const RoomBatchStatistics& record =
        history[i * (history.size() - 1) / std::max<size_t>(1, shown - 1)];
    document.push_back(JsonDocument::parse(history_line(record, {}, rules)));
    if (record.keeps_none) document.back()["kept_engagement"] = nullptr;
  }
  return document;
}

// A plot needs little precision, so each value is one byte between the least and the most.
JsonDocument tried_document(const TriedRoomSample& sample, const std::vector<std::string>& names) {
  JsonDocument columns = JsonDocument::object();
  for (size_t column = 0; column < sample.columns; ++column) {
    std::vector<double> values(sample.rows());
    for (size_t row = 0; row < values.size(); ++row)
      values[row] = sample.values[row * sample.columns + column];
    const auto [least, most] = std::ranges::minmax(values);
    std::string levels;
    for (size_t row = 0; row < values.size() && most > least; ++row)
      levels += static_cast<char>(std::lround(255 * (values[row] - least) / (most - least)));
    columns[names[column]] = {
        {"least", rounded(least)}, {"most", rounded(most)}, {"levels", to_base64(levels)}};
  }
  return {{"rooms", sample.rows()}, {"columns", columns}};
}

JsonDocument gallery_document(std::span<const CandidateRoom> rooms, const ReportedKind& kind) {
  std::vector<JsonDocument> gallery(rooms.size());
  ProgressStage stage("writing the report", std::ssize(rooms));
  tbb::parallel_for(size_t{0}, rooms.size(), [&](size_t i) {
    gallery[i] = room_document(rooms[i], kind.files[i], kind.players.engagement);
    gallery[i].update(
        play_document(rooms[i].room, replays_of(rooms[i].room, *rooms[i].playtest.kept)));
    stage.advance();
  });
  return gallery;
}

JsonDocument kind_document(const ReportedKind& kind) {
  const auto& [name, about, quota, result] = kind.outcome;
  const std::span<const CandidateRoom> shown = std::span(result.kept).first(kind.files.size());
  const std::vector<FeedbackRule>& rules = kind.run.feedback.rules;
  return {{"name", name},
          {"about", about},
          {"quota", quota},
          {"made", result.rooms_made},
          {"kept", result.kept.size()},
          {"batches", result.history.size()},
          {"islands", result.islands},
          {"hasFeedback", kind.run.feedback.enabled},
          {"hasRejected", !rejections_by_judge(result).empty()},
          {"scoring", scoring_document(kind.players, kind.variables)},
          {"archive", archive_document(result.archive, shown)},
          {"tables", to_document(result.tables)},
          {"history", history_document(result.history, rules)},
          {"rules", rules_document(rules, result.history)},
          {"tried", tried_document(result.tried, tried_room_columns(kind.variables,
                                                                    kind.players.personas.size()))},
          {"rooms", gallery_document(shown, kind)}};
}

}  // namespace

std::string report_html(const std::vector<ReportedKind>& kinds) {
  if (kinds.size() == 1 && kinds[0].outcome.name.empty())
    return page_html("report", kind_document(kinds[0]));
  JsonDocument data;
  for (const ReportedKind& kind : kinds) data["kinds"].push_back(kind_document(kind));
  return page_html("report", data);
}

}  // namespace roomsmith
