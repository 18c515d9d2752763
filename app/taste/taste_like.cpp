#include "app/taste/taste_like.h"

#include <algorithm>
#include <set>

#include "app/taste/admired_rooms.h"
#include "core/text/utf8.h"
#include "core/text/wording.h"
#include "input/rooms/room_files.h"
#include "metrics/explain.h"
#include "output/files/output_file.h"
#include "output/taste/taste_files.h"

namespace roomsmith::app {
namespace {

// More rooms would teach little more, and the curves' cost grows with the square of their number.
constexpr size_t most_admired_rooms = 1000;
constexpr size_t most_terms_described = 10;

// A room that repeats another counts once, or it would be held out while its twin is fitted to.
std::map<std::string, std::vector<Room>> admired_by_kind(std::vector<Room> admired,
                                                         const Config& config, const Job& job) {
  std::map<std::string, std::vector<Room>> by_kind;
  std::set<uint64_t> known;
  int repeated = 0;
  for (Room& room : admired) {
    if (known.insert(room.hash()).second) {
      by_kind[config.of_kind(room.kind_name).kind_name].push_back(std::move(room));
    } else {
      ++repeated;
    }
  }
  if (repeated > 0) job.note(fmt::format("Left out as repeats: {}", counted(repeated, "room")));
  for (auto& [kind, rooms] : by_kind) {
    std::ranges::sort(rooms, {}, &Room::hash);
    if (rooms.size() <= most_admired_rooms) continue;
    job.note(fmt::format("The fit uses {} of {} rooms, taken at random", most_admired_rooms,
                         rooms.size()));
    rooms.resize(most_admired_rooms);
  }
  return by_kind;
}

// The archive keeps a run from settling on one sort of room. So its axes are measures on which the
// admired rooms fall into sorts, or else the weightiest on which they differ at all.
std::vector<ArchiveAxis> axes_for_sorts(const ExampleFit& fit, const MeasuredExamples& examples) {
  constexpr int bins = 4;
  std::vector<ScoreTerm> terms = fit.engagement.terms;
  std::ranges::stable_sort(terms, std::greater{}, [](const ScoreTerm& term) {
    return std::pair(peaks_of(term.curve).size() > 1, term.variable >= play_measure_count);
  });
  std::vector<ArchiveAxis> axes;
  for (const ScoreTerm& term : terms) {
    std::vector<double> values;
    values.reserve(examples.rooms.admired.size());
    for (const std::vector<double>& room : examples.rooms.admired)
      values.push_back(room[term.variable]);
    std::ranges::sort(values);
    const double least = values[values.size() / 10];
    const double most = values[values.size() - 1 - values.size() / 10];
    if (term.gate || most - least < 0.01) continue;
    axes.push_back({{examples.variables[term.variable], term.variable, least, most}, bins, true});
    if (axes.size() == 2) return axes;
  }
  return {};
}

std::string describe_agreement(const TasteAgreement& agreement, std::string_view rivals) {
  if (agreement.pairs == 0) return "";
  return fmt::format("  {:.0f}% of {} against {} ({:.0f}% unfitted)\n", 100 * agreement.fitted,
                     counted(agreement.pairs, "pair"), rivals, 100 * agreement.unfitted);
}

std::string describe_fitted_term(const ScoreTerm& term, const std::string& name) {
  const std::string meaning = term.variable < measure_info.size()
                                  ? fmt::format(" ({})", measure_info[term.variable].meaning)
                                  : "";
  return fmt::format("  {}{} is best {}{}.\n",
                     peaks_of(term.curve).size() > 1 ? "They come in sorts: " : "", name,
                     describe_peak(term.curve), meaning);
}

FitToRooms describe_fit(const ExampleFit& fit, const MeasuredExamples& examples,
                        const EngagementScorer& unfitted) {
  const size_t rooms = examples.rooms.admired.size();
  std::string text = fmt::format("Fitted to {}.", counted(static_cast<int64_t>(rooms), "room"));
  if (rooms < enough_admired_rooms)
    text += fmt::format(" That is few; give {} or more, or cut long levels up with --slice.",
                        enough_admired_rooms);
  const auto [with_spoiled, with_generated] =
      cross_validate_examples(examples.rooms, examples.candidates, unfitted);
  if (rooms > 1)
    text +=
        "\nHeld-out agreement, or how often a room of yours that the fit had not seen scores "
        "higher:";
  text += "\n" + describe_agreement(with_spoiled, "spoiled copies") +
          describe_agreement(with_generated, "generated rooms");
  const bool is_worse =
      with_spoiled.fitted + with_generated.fitted < with_spoiled.unfitted + with_generated.unfitted;
  if (is_worse)
    text += "That is worse than the unfitted score. Give more rooms, or do not use this fit.\n";
  text += "What it learned about your rooms, the weightiest first:\n";
  size_t weighted = 0;
  std::vector<std::string> unwanted_tiles;
  for (const ScoreTerm& term : fit.engagement.terms) {
    const std::string& name = examples.variables[term.variable];
    if (name.starts_with(share_prefix) && describe_peak(term.curve) == "at 0") {
      unwanted_tiles.push_back(name.substr(share_prefix.size()));
    } else if (!term.gate && ++weighted <= most_terms_described) {
      text += describe_fitted_term(term, name);
    }
  }
  if (!unwanted_tiles.empty())
    text += fmt::format("  They have few or none of these tiles: {}.\n", join(unwanted_tiles));
  if (weighted > most_terms_described)
    text +=
        fmt::format("  The config has {}.\n",
                    counted(static_cast<int64_t>(weighted - most_terms_described), "lighter term"));
  if (!fit.inapplicable.empty())
    text += fmt::format("Dropped, since they do not apply to your rooms: {}.\n",
                        join(fit.inapplicable));
  if (!fit.failed_gates.empty())
    text += fmt::format(
        "Dropped, since your rooms do not pass these gates: {}. A room that fails them no longer "
        "loses score.\n",
        join(fit.failed_gates));
  return {text, is_worse};
}

// A fit to rooms of no kind replaces the shared terms, and a kind may have changed some of those.
void keep_scores_of_other_kinds(std::vector<FittedScore>& scores, const Config& config) {
  const auto is_fitted = [&](const std::string& name) {
    return std::ranges::count(scores, name, &FittedScore::kind) > 0;
  };
  if (!is_fitted("")) return;
  for (const RoomKind& kind : config.kinds) {
    const JsonNode own = config.layers.root()["kinds"][kind.name]["config"]["engagement"];
    if (own["terms"].present() && !is_fitted(kind.name))
      scores.push_back({kind.name, kind.config->engagement, kind.config->variables});
  }
}

}  // namespace

std::string fit_taste_like(const Project& project, const std::vector<std::string>& paths,
                           const OutputPath& config_file, Job& job) {
  const Config& config = project.config();
  if (config.taste.has_files)
    throw InputError(
        "taste: --like fits a score of its own; give --answers or --ratings in a second command, "
        "with that score as a --config");
  OutputFile file(config_file.path, config_format, config_file.force, job.guard());
  std::vector<Room> admired;
  for (RoomWithSourceLabel& one : read_all_rooms(paths, config))
    admired.push_back(std::move(one.room));
  const FitToRooms fit = fit_to_rooms(project, std::move(admired), {}, job);
  file.write(fit.config_json);
  return fit.summary;
}

FitToRooms fit_to_rooms(const Project& project, std::vector<Room> admired,
                        const std::vector<Room>& rejected, const Job& job) {
  const Config& config = project.config();
  std::vector<FittedScore> scores;
  FitToRooms outcome;
  for (const auto& [kind, rooms] : admired_by_kind(std::move(admired), config, job)) {
    const Config& own = config.of_kind(kind);
    std::vector<Room> own_rejected = rejected;
    std::erase_if(own_rejected,
                  [&](const Room& room) { return &config.of_kind(room.kind_name) != &own; });
    const MeasuredExamples examples = measure_examples(rooms, own, job, own_rejected);
    const ExampleFit fit = fit_to_examples(examples.rooms, examples.candidates, own.engagement);
    if (std::ranges::all_of(fit.engagement.terms, &ScoreTerm::gate))
      throw InputError(
          "taste: no measure tells these rooms from spoiled or generated ones; give more rooms, or "
          "rooms with more in them");
    scores.push_back({kind, fit.engagement, examples.variables});
    if (ConfigLayers::is_from_preset(own.layers.at("archive.measures")))
      scores.back().axes = axes_for_sorts(fit, examples);
    if (!kind.empty()) outcome.summary += fmt::format("The kind {}:\n", printable(kind));
    const FitToRooms of_kind = describe_fit(fit, examples, own.engagement);
    outcome.summary += of_kind.summary;
    outcome.is_worse = outcome.is_worse || of_kind.is_worse;
  }
  keep_scores_of_other_kinds(scores, config);
  outcome.config_json = terms_json(scores);
  return outcome;
}

}  // namespace roomsmith::app
