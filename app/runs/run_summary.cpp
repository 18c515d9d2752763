#include "app/runs/run_summary.h"

#include <algorithm>
#include <cmath>

#include "core/text/wording.h"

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
  std::map<std::string, double> worst_by_doors;
  for (const CandidateRoom& room : kept) {
    if (!room.origin.doors.empty() && room.playtest.engagement < least)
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

}  // namespace

std::string describe_batch(const RoomBatchStatistics& record, const RunSettings& settings) {
  const std::string on_target =
      settings.pool.targets.empty() ? "" : fmt::format("; {} on target", record.on_target);
  const std::string kept =
      record.keeps_none ? "none" : fmt::format("{:.3f}", record.kept_engagement);
  return fmt::format("batch {:>{}}/{}  engagement: median {:.3f}, best tenth {:.3f}, kept {}{}",
                     record.batch + 1, std::to_string(settings.batches).size(), settings.batches,
                     record.engagement.p50, record.engagement.p90, kept, on_target);
}

std::string describe_run(const KeptRoomsAndHistory& result, const Config& config,
                         const std::string& out) {
  std::map<std::string, int> by_generator;
  for (const CandidateRoom& kept : result.kept) ++by_generator[kept.origin.generator];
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
         fmt::format("Kept {} of {} ({}), engagement {:.3f} to {:.3f}. Open {}/report.html\n",
                     result.kept.size(), counted(result.rooms_made, "room"), join(shares),
                     result.kept.back().playtest.engagement,
                     result.kept.front().playtest.engagement, out);
}

std::vector<std::string> describe_idle_generators(const KeptRoomsAndHistory& result) {
  std::vector<std::string> lines;
  if (result.history.empty()) return lines;
  for (const auto& [name, trial] : result.idle_generators) {
    lines.push_back(
        fmt::format("The generator {} made no room in this run. Tried alone, it made {} of {}{}.",
                    name, trial.made, GeneratorTrial::rooms,
                    trial.made == GeneratorTrial::rooms
                        ? "; raise its weight in tables.generator, or make more rooms"
                        : fmt::format(": {}; loosen that, or set tables.generator.{} to 0",
                                      describe(trial.rejections), name)));
  }
  return lines;
}

std::string describe_shortfall(const KeptRoomsAndHistory& result, const RunSettings& settings) {
  const int64_t planned = int64_t{settings.batches} * settings.batch_size;
  std::string why =
      "the others were near copies, or past their doors' quota; make more rooms, or lower "
      "pool.min_difference";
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
  if (2 * result.rooms_made < planned) {
    why = describe(result.rejections) + "; loosen it, or raise generate.attempts";
  }
  return fmt::format("kept {} of the {} asked for, from {} made: {}", result.kept.size(),
                     counted(settings.pool.keep, "room"), result.rooms_made, why);
}

}  // namespace roomsmith::app
