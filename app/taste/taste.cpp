#include "app/taste/taste.h"

#include <algorithm>

#include "app/taste/taste_models.h"
#include "app/taste/taste_summary.h"
#include "core/paths.h"
#include "core/text/utf8.h"
#include "core/text/wording.h"
#include "input/taste/taste_reader.h"
#include "output/files/output_file.h"
#include "output/taste/taste_files.h"

namespace roomsmith::app {
namespace {

// Holds all the answers and ratings that the designer has given so far.
struct Opinions {
  std::vector<RoomPreference> answers;
  std::vector<RoomPair> asked;
  std::vector<std::vector<std::optional<double>>> ratings;  // for each file, by room

  void add(const TasteAnswer& answer) {
    asked.push_back(answer.pair);
    if (answer.pick == TasteChoice::neither) return;
    const auto [left, right] = answer.pair;
    answers.push_back(answer.pick == TasteChoice::left ? RoomPreference{left, right}
                                                       : RoomPreference{right, left});
  }
};

// The opinions about the rooms of one kind.
struct KindOpinions {
  std::vector<RoomPreference> preferences;
  int answers = 0;
  int ratings = 0;

  KindOpinions(const Opinions& all, const KindTasteModel& model)
      : preferences(model.own_answers(all.answers)), answers(static_cast<int>(preferences.size())) {
    for (std::vector<std::optional<double>> rated : all.ratings) {
      for (size_t room = 0; room < rated.size(); ++room) {
        if (!model.has(room)) rated[room].reset();
        ratings += rated[room] ? 1 : 0;
      }
      std::ranges::copy(preferences_from(rated), std::back_inserter(preferences));
    }
  }
};

Opinions read_opinions(const TasteConfigSection& options, const RoomsByName& index) {
  Opinions opinions;
  for (const std::string& path : options.answer_files) {
    for (const TasteAnswer& answer : read_answers(path, index)) opinions.add(answer);
  }
  for (const std::string& path : options.rating_files)
    opinions.ratings.push_back(read_ratings(path, index));
  return opinions;
}

// Asks about pairs, going on from the answers in `file`. It saves the file after each new answer.
void ask_about_pairs(const std::vector<KindTasteModel>& models, const RoomsByName& index,
                     const Config& config, const AskDesigner& ask, OutputFile& file,
                     Opinions& opinions) {
  std::string lines;
  const auto note = [&](const TasteAnswer& answer) {
    opinions.add(answer);
    lines += answer_line(answer, index.rooms());
  };
  for (const TasteAnswer& answer : read_answers_so_far(path_text(file.path()), index)) note(answer);
  const size_t pairs = config.taste.pairs;
  while (opinions.asked.size() < pairs) {
    Random random(derive(config.seed, opinions.asked.size()));
    const std::optional<RoomPair> pair =
        next_pair(models, opinions.answers, opinions.asked, {}, random);
    if (!pair) return;
    const std::optional<TasteChoice> pick =
        ask({opinions.asked.size() + 1, pairs, index.rooms()[pair->first],
             index.rooms()[pair->second]});
    if (!pick) return;
    note({*pair, *pick});
    file.write(lines);
  }
}

// Returns words such as "40 answers and 12 ratings".
std::string describe_opinions(const KindOpinions& opinions) {
  std::vector<std::string> parts;
  if (opinions.answers > 0 || opinions.ratings == 0)
    parts.push_back(counted(opinions.answers, "answer"));
  if (opinions.ratings > 0) parts.push_back(counted(opinions.ratings, "rating"));
  return join(parts, " and ");
}

}  // namespace

bool taste_needs_answers(const Project& project) { return !project.config().taste.has_files; }

TasteJobSummary fit_taste(const Project& project, const std::vector<std::string>& paths,
                          const OutputPath& config_file, Job& job, const AskDesigner& ask) {
  const Config& config = project.config();
  OutputFile file(config_file.path, config_format, config_file.force, job.guard());
  const RoomsByName index(read_all_rooms(paths, config));
  Opinions opinions = read_opinions(config.taste, index);
  const std::vector<KindTasteModel> models = taste_models(index.rooms(), config, job);
  TasteJobSummary outcome;
  if (taste_needs_answers(project)) {
    OutputFile answers(std::filesystem::path(config_file.path).replace_extension(".answers.jsonl"),
                       job.guard());
    ask_about_pairs(models, index, config, ask, answers, opinions);
    if (!opinions.asked.empty()) outcome.answers_path = path_text(answers.path());
  }
  std::vector<FittedScore> scores;
  for (const KindTasteModel& model : models) {
    const Config& own = model.config();
    const KindOpinions given(opinions, model);
    if (given.answers + given.ratings == 0 && models.size() > 1) continue;
    const auto [fit, agreement] = model.fit(given.preferences, given.answers, given.ratings);
    scores.push_back({own.kind_name, fit.engagement, own.variables});
    if (!own.kind_name.empty())
      outcome.summary += fmt::format("The kind {}:\n", printable(own.kind_name));
    outcome.summary +=
        describe_taste(fit, agreement, own.engagement, own.variables, describe_opinions(given));
  }
  if (scores.empty())
    outcome.summary = "No answer is about two rooms of one kind, so every score stays as it is.\n";
  file.write(terms_json(scores));
  return outcome;
}

size_t write_taste_page(const Project& project, const std::vector<std::string>& paths,
                        const OutputPath& page, Job& job) {
  const Config& config = project.config();
  OutputFile file(page.path, page_format, page.force, job.guard());
  const RoomsByName index(read_all_rooms(paths, config));
  Opinions opinions = read_opinions(config.taste, index);
  const std::vector<KindTasteModel> models = taste_models(index.rooms(), config, job);
  std::vector<RoomPreference> known;
  for (const KindTasteModel& model : models)
    std::ranges::copy(KindOpinions(opinions, model).preferences, std::back_inserter(known));
  std::vector<RoomPair> pending;
  for (Random random(config.seed); std::ssize(pending) < config.taste.pairs;) {
    const std::optional<RoomPair> pair = next_pair(models, known, opinions.asked, pending, random);
    if (!pair) break;
    pending.push_back(*pair);
    opinions.asked.push_back(*pair);
  }
  file.write(taste_html(pending, index.rooms()));
  return pending.size();
}

}  // namespace roomsmith::app
