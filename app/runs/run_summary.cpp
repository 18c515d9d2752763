#include "app/runs/run_summary.h"

#include <algorithm>
#include <cmath>

#include "core/running_statistics.h"
#include "core/text/text_difference.h"
#include "core/text/utf8.h"
#include "core/text/wording.h"
#include "feedback/curation.h"
#include "feedback/signatures.h"

namespace roomsmith::app {
namespace {

std::string describe_moved_weights(const WeightTables& before, const WeightTables& after) {
  constexpr double least_factor = 1.15;
  std::string lines;
  for (const auto& [name, table] : before) {
    std::vector<std::string> moved;
    for (size_t i = 0; i < table.size(); ++i) {
      const double from = as_number(table.weights[i]);
      const double to = as_number(after.at(name).weights[i]);
      if (std::max(from, to) <= least_factor * std::min(from, to)) continue;
      moved.push_back(fmt::format("{}: {:.3g} -> {:.3g}", table.names[i], from, to));
    }
    if (!moved.empty()) lines += fmt::format("  {:<11}{}\n", name, join(moved));
  }
  return lines.empty() ? "No weight moved by more than 15%.\n" : "Weights that moved:\n" + lines;
}

std::string describe_idle_rules(const KeptRoomsAndHistory& result,
                                const FeedbackSettings& feedback) {
  std::string lines;
  for (size_t index = 0; index < feedback.rules.size(); ++index) {
    int fired = 0;
    int cut_off = 0;
    for (const RoomBatchStatistics& record : result.history) {
      for (const RuleFiring& firing : record.firings) {
        fired += firing.rule == index ? 1 : 0;
        cut_off += firing.rule == index && firing.cut_off ? 1 : 0;
      }
    }
    if (cut_off < fired) continue;
    const FeedbackRule& rule = feedback.rules[index];
    lines +=
        fmt::format("feedback.rules[{}] (when {}, set {}) {}\n", index, rule.when.text(),
                    rule.set.key(), fired == 0 ? "never fired." : "was always cut off by a limit.");
  }
  return lines;
}

// Warns of door quotas that were filled with poor rooms. Unlike a cap, a quota is never relaxed.
std::string describe_poor_quotas(const std::vector<CandidateRoom>& kept) {
  const double least = poor_threshold(kept[kept.size() / 2].playtest.engagement);
  const std::set<std::string> included_ids = ids_of_included(kept);
  std::map<std::string, double> worst_by_doors;
  for (const CandidateRoom& room : kept) {
    if (!room.origin.doors.empty() && room.playtest.engagement < least &&
        !is_favored(room, included_ids))
      worst_by_doors[room.origin.doors] = room.playtest.engagement;
  }
  std::vector<std::string> sets;
  sets.reserve(worst_by_doors.size());
  for (const auto& [doors, score] : worst_by_doors)
    sets.push_back(fmt::format("{} ({:.3f})", doors, score));
  if (sets.empty()) return "";
  return fmt::format(
      "Poor rooms fill the quotas of tables.doors for {}. Make more rooms, or set a floor with "
      "--target engagement=A..B.\n",
      join(sets));
}

// Warns if the run had too few good rooms to keep the judge's signatures apart.
std::string describe_close_signatures(const std::vector<CandidateRoom>& kept,
                                      const PoolSettings& pool) {
  if (const int repeats = count_repeated_signatures(kept); repeats > 0) {
    return fmt::format(
        "The judge's signature repeats in {} of the kept rooms. Make more rooms, or keep fewer.\n",
        repeats);
  }
  if (pool.min_signature_difference == 0 || kept.size() < 2) return "";
  const std::optional<double> least = least_signature_difference(kept);
  if (!least)
    return "pool.min_signature_difference did nothing, since no judge gave a \"signature\".\n";
  if (*least > pool.min_signature_difference) return "";
  if (*least == 0) {
    return fmt::format(
        "Some signatures begin with the same {} bytes, and no more are compared. Have the judge "
        "give shorter ones.\n",
        most_bytes_compared);
  }
  return fmt::format(
      "The two closest signatures differ by {:.3f}, and pool.min_signature_difference asks for "
      "more than {}. Make more rooms, keep fewer, or lower it.\n",
      *least, pool.min_signature_difference);
}

// Returns a sentence without its full stop. The judge must have rejected some room.
std::string describe_judges_rejections(const RejectionCounts& rejections) {
  const auto most = std::ranges::max_element(rejections, {}, &RejectionCounts::value_type::second);
  return fmt::format("the judge rejected {}, {} of them with the same reason{}",
                     counted(total_of(rejections), "room"),
                     rejections.size() == 1 ? "all" : std::to_string(most->second),
                     most->first.substr(judges_rejection.size()));
}

std::string describe_included(const std::vector<KindResult>& kinds) {
  int64_t included = 0;
  int64_t favored = 0;
  for (const KindResult& kind : kinds) {
    const std::set<std::string> included_ids = ids_of_included(kind.result.kept);
    for (const CandidateRoom& room : kind.result.kept) {
      included += room.included_notes ? 1 : 0;
      favored += is_favored(room, included_ids) ? 1 : 0;
    }
  }
  if (included == 0) return "";
  return fmt::format("Among the kept rooms: {} of yours, and {} bred from them.\n", included,
                     favored - included);
}

std::string describe_plain_batch(const RoomBatchStatistics& record, const RunSettings& settings) {
  const std::string on_target =
      settings.pool.targets.empty() ? "" : fmt::format("; {} on target", record.on_target);
  const std::string kept =
      record.keeps_none ? "none" : fmt::format("{:.3f}", record.kept_engagement);
  return fmt::format("batch {:>{}}/{}  engagement: median {:.3f}, best tenth {:.3f}, kept {}{}",
                     record.batch + 1, std::to_string(settings.batches).size(), settings.batches,
                     record.engagement.p50, record.engagement.p90, kept, on_target);
}

std::string describe_plain_run(const KeptRoomsAndHistory& result, const Config& config,
                               const std::string& out) {
  std::map<std::string, int> by_generator;
  for (const CandidateRoom& kept : result.kept)
    ++by_generator[kept.included_notes ? "included" : kept.origin.generator];
  std::vector<std::string> shares;
  shares.reserve(by_generator.size());
  for (const auto& [name, count] : by_generator)
    shares.push_back(fmt::format("{} {}", count, name));
  std::string text;
  if (config.run.feedback.enabled) {
    text = describe_moved_weights(config.tables, result.tables) +
           describe_idle_rules(result, config.run.feedback);
  }
  if (config.has_existing_rooms) {
    int in_new_cells = 0;
    for (const auto& [cell, record] : result.archive.cells)
      in_new_cells += record.existing == 0 ? record.kept : 0;
    text += fmt::format(
        "{} of the kept rooms lie in cells of the archive that yours leave empty; {} were passed "
        "over as too like yours.\n",
        in_new_cells, result.like_existing);
  }
  return text + describe_poor_quotas(result.kept) +
         describe_close_signatures(result.kept, config.run.pool) +
         fmt::format("Kept {} of {} ({}), engagement {:.3f} to {:.3f}. Open {}/report.html\n",
                     result.kept.size(), counted(result.rooms_made, "room"), join(shares),
                     result.kept.back().playtest.engagement,
                     result.kept.front().playtest.engagement, out);
}

// The weights that moved are too many to list for every kind, so only the report has them.
std::string describe_kinds(const std::vector<KindResult>& kinds, const Config& config,
                           const std::string& out) {
  size_t width = 4;
  for (const KindResult& kind : kinds) width = std::max(width, kind.name.size());
  std::string table = fmt::format("{:<{}}  kept    made  engagement\n", "kind", width);
  std::string notes;
  int64_t kept = 0;
  int64_t made = 0;
  for (const auto& [name, about, quota, result] : kinds) {
    kept += std::ssize(result.kept);
    made += result.rooms_made;
    table += fmt::format("{:<{}}  {:>4}  {:>6}", printable(name), width, result.kept.size(),
                         result.rooms_made);
    if (!result.kept.empty()) {
      table += fmt::format("  {:.3f} to {:.3f}", result.kept.back().playtest.engagement,
                           result.kept.front().playtest.engagement);
    }
    table += "\n";
    const RunSettings& settings = config.of_kind(name).run;
    const std::string warnings =
        (settings.feedback.enabled ? describe_idle_rules(result, settings.feedback) : "") +
        describe_close_signatures(result.kept, settings.pool);
    if (!warnings.empty()) notes += fmt::format("In the kind {}:\n{}", printable(name), warnings);
  }
  if (kept == 0) return "";
  std::vector<std::string> left_out;
  for (const RoomKind& kind : config.kinds_to_make()) {
    if (std::ranges::count(kinds, kind.name, &KindResult::name) == 0)
      left_out.push_back(printable(kind.name));
  }
  if (!left_out.empty())
    notes +=
        fmt::format("Too few rooms are kept for {} to get one; raise --keep.\n", join(left_out));
  return fmt::format("{}{}Kept {} of {}, in {}. Open {}/report.html\n", table, notes, kept,
                     counted(made, "room"), counted(std::ssize(kinds), "kind"), out);
}

std::string describe_shortfall(const KeptRoomsAndHistory& result, const RunSettings& settings,
                               bool most_failed) {
  std::string why =
      "the others were near copies, or past their doors' quota; make more rooms, or lower "
      "pool.min_difference";
  if (settings.pool.min_route_difference > 0) why += " and pool.min_route_difference";
  if (2 * result.like_existing > result.rooms_made)
    why = "most were too like the existing rooms; lower pool.existing_difference";
  if (result.off_target > 0) {
    std::vector<std::string> bands;
    const RoomBatchStatistics& last = result.history.back();
    for (const MeasureRange& band : settings.pool.targets) {
      bands.push_back(fmt::format(
          "{}={}..{} (the last batch's mean was {:.3g})", band.name, band.least, band.most,
          band.variable == MeasureRange::engagement ? last.fresh_engagement.mean
                                                    : last.means[band.variable]));
    }
    why = fmt::format(
        "the band {} could not be filled; widen it, run more batches, or give the tables tiles "
        "that reach it",
        join(bands, " with "));
  }
  if (result.rooms_made < settings.pool.keep) why = "raise --batches or --batch-size";
  if (most_failed) {
    why = describe(result.rejections) + "; loosen it, or raise generate.attempts";
  }
  if (const RejectionCounts by_judge = rejections_by_judge(result);
      total_of(by_judge) > result.rooms_made) {
    why = describe_judges_rejections(by_judge) +
          "; have it give a low number instead, which the run can learn to raise";
  }
  return fmt::format("kept {} of the {} asked for, from {} made: {}", result.kept.size(),
                     counted(settings.pool.keep + std::ssize(settings.included), "room"),
                     result.rooms_made, why);
}

}  // namespace

std::string describe_batch(const std::vector<RunState>& states, const RunPlan& plan) {
  const std::vector<PlannedKind>& kinds = plan.kinds();
  if (kinds.size() == 1)
    return describe_plain_batch(states[0].result.history.back(), kinds[0].settings);
  RunningStatistics kept;
  const RoomBatchStatistics* largest = nullptr;
  std::string busiest;
  for (size_t i = 0; i < kinds.size(); ++i) {
    if (states[i].has_given_up) continue;
    const RoomBatchStatistics& record = states[i].result.history.back();
    if (!record.keeps_none)
      kept.merge({static_cast<double>(kinds[i].settings.pool.keep), record.kept_engagement});
    if (largest != nullptr && record.rooms <= largest->rooms) continue;
    largest = &record;
    busiest = kinds[i].kind.name;
  }
  if (largest == nullptr) return "";
  const int batches = plan.config().run.batches;
  return fmt::format("batch {:>{}}/{}  engagement: kept {:.3f}; most rooms went to {} ({})",
                     largest->batch + 1, std::to_string(batches).size(), batches, kept.mean,
                     printable(busiest), largest->rooms);
}

std::string describe_run(const std::vector<KindResult>& kinds, const Config& config,
                         const std::string& out) {
  RejectionCounts by_judge;
  for (const KindResult& kind : kinds) add_rejections(by_judge, rejections_by_judge(kind.result));
  const std::string preface =
      (by_judge.empty()
           ? ""
           : fmt::format("Along the way, {}.\n", describe_judges_rejections(by_judge))) +
      describe_included(kinds);
  if (kinds.size() > 1 || (!kinds[0].name.empty() && config.kinds_to_make().size() > 1))
    return preface + describe_kinds(kinds, config, out);
  if (kinds[0].result.kept.empty()) return "";
  return preface + describe_plain_run(kinds[0].result, config.of_kind(kinds[0].name), out);
}

std::vector<std::string> describe_idle_generators(const std::vector<KindResult>& kinds) {
  std::vector<std::string> lines;
  for (const KindResult& kind : kinds) {
    if (kind.result.history.empty()) continue;
    for (const auto& [name, trial] : kind.result.idle_generators) {
      lines.push_back(
          fmt::format("The generator {} made no room {}. Tried alone, it made {} of {}{}.", name,
                      kind.name.empty() ? "in this run" : "of the kind " + printable(kind.name),
                      trial.made, GeneratorTrial::rooms,
                      trial.made == GeneratorTrial::rooms
                          ? "; raise its weight in tables.generator, or make more rooms"
                          : fmt::format(": {}; loosen that, or set tables.generator.{} to 0",
                                        describe(trial.rejections), name)));
    }
  }
  return lines;
}

std::string describe_shortfalls(const std::vector<KindResult>& kinds, const RunPlan& plan) {
  std::vector<std::string> sentences;
  for (size_t i = 0; i < kinds.size(); ++i) {
    const auto& [name, about, quota, result] = kinds[i];
    if (std::ssize(result.kept) == quota) continue;
    const RunSettings& settings = plan.kinds()[i].settings;
    // One of several kinds gets only a part of each batch, and stops when that gives no room.
    const bool most_failed =
        kinds.size() == 1 ? 2 * result.rooms_made < int64_t{settings.batches} * settings.batch_size
                          : std::ssize(result.history) < settings.batches;
    sentences.push_back((name.empty() ? "" : fmt::format("the kind {} ", printable(name))) +
                        describe_shortfall(result, settings, most_failed));
  }
  return join(sentences, "\n");
}

}  // namespace roomsmith::app
