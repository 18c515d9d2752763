#include "app/taste/taste.h"

#include <algorithm>

#include "app/taste/taste_summary.h"
#include "core/text/wording.h"
#include "input/agents/agent_reader.h"
#include "input/taste/taste_reader.h"
#include "output/files/output_file.h"
#include "output/taste/taste_files.h"

namespace roomsmith::app {
namespace {

// Holds all the answers and ratings that the designer has given so far.
struct Opinions {
  std::vector<RoomPreference> preferences;
  std::vector<RoomPair> asked;
  int answers = 0;
  int ratings = 0;

  void add(const TasteAnswer& answer) {
    asked.push_back(answer.pair);
    if (answer.pick == TasteChoice::neither) return;
    const auto [left, right] = answer.pair;
    preferences.push_back(answer.pick == TasteChoice::left ? RoomPreference{left, right}
                                                           : RoomPreference{right, left});
    ++answers;
  }
};

Opinions read_opinions(const TasteConfigSection& options, const RoomsByName& index) {
  Opinions opinions;
  for (const std::string& path : options.answer_files) {
    for (const TasteAnswer& answer : read_answers(path, index)) opinions.add(answer);
  }
  for (const std::string& path : options.rating_files) {
    const std::vector<std::optional<double>> ratings = read_ratings(path, index);
    opinions.ratings += static_cast<int>(std::ssize(ratings) -
                                         std::ranges::count(ratings, std::optional<double>()));
    std::ranges::copy(preferences_from(ratings), std::back_inserter(opinions.preferences));
  }
  return opinions;
}

void refuse_score_without_weights(const Config& config) {
  if (!std::ranges::all_of(config.engagement.terms, &ScoreTerm::gate)) return;
  throw config.error_at(
      "engagement",
      "taste fits weighted terms, and this score has none; remove its formula, or add some");
}

RoomsByName read_rooms_to_compare(const std::vector<std::string>& paths, const Config& config) {
  RoomsByName index(read_all_rooms(paths, config));
  if (index.rooms().size() < 2)
    throw InputError("taste: there is only one room; give at least two, and better a hundred");
  return index;
}

TasteLearner model_of(const RoomsByName& index, const Config& config, const Job& job) {
  const auto rooms = std::ssize(index.rooms());
  job.report({0, rooms});
  TasteLearner model(config.engagement,
                     playtest(index.rooms(), read_playtest_settings(config), config.seed));
  job.report({rooms, rooms});
  return model;
}

// Asks about pairs, going on from the answers in `file`. It saves the file after each new answer.
void ask_about_pairs(const TasteLearner& model, const RoomsByName& index, const Config& config,
                     const AskDesigner& ask, OutputFile& file, Opinions& opinions) {
  std::string lines;
  const auto note = [&](const TasteAnswer& answer) {
    opinions.add(answer);
    lines += answer_line(answer, index.rooms());
  };
  for (const TasteAnswer& answer : read_answers_so_far(file.path(), index)) note(answer);
  const size_t pairs = config.taste.pairs;
  while (opinions.asked.size() < pairs) {
    Random random(derive(config.seed, opinions.asked.size()));
    const std::optional<RoomPair> pair =
        model.next_pair(opinions.preferences, opinions.asked, {}, random);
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
std::string describe_opinions(const Opinions& opinions) {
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
  refuse_score_without_weights(config);
  OutputFile file(config_file.path, config_format, config_file.force, job.guard());
  const RoomsByName index = read_rooms_to_compare(paths, config);
  Opinions opinions = read_opinions(config.taste, index);
  const TasteLearner model = model_of(index, config, job);
  TasteJobSummary outcome;
  if (taste_needs_answers(project)) {
    OutputFile answers(std::filesystem::path(config_file.path).replace_extension(".answers.jsonl"),
                       job.guard());
    ask_about_pairs(model, index, config, ask, answers, opinions);
    if (!opinions.asked.empty()) outcome.answers_path = answers.path().string();
  }
  const auto [fit, agreement] =
      model.fit_and_validate(opinions.preferences, opinions.answers, opinions.ratings);
  file.write(terms_json(fit.engagement, config.variables));
  outcome.summary = describe_taste(fit, agreement, config.engagement, config.variables,
                                   describe_opinions(opinions));
  return outcome;
}

size_t write_taste_page(const Project& project, const std::vector<std::string>& paths,
                        const OutputPath& page, Job& job) {
  const Config& config = project.config();
  refuse_score_without_weights(config);
  OutputFile file(page.path, page_format, page.force, job.guard());
  const RoomsByName index = read_rooms_to_compare(paths, config);
  Opinions opinions = read_opinions(config.taste, index);
  const TasteLearner model = model_of(index, config, job);
  std::vector<RoomPair> pending;
  for (Random random(config.seed); std::ssize(pending) < config.taste.pairs;) {
    const std::optional<RoomPair> pair =
        model.next_pair(opinions.preferences, opinions.asked, pending, random);
    if (!pair) break;
    pending.push_back(*pair);
    opinions.asked.push_back(*pair);
  }
  file.write(taste_html(pending, index.rooms()));
  return pending.size();
}

}  // namespace roomsmith::app
