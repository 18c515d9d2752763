#include <algorithm>
#include <filesystem>

#include <cmath>
#include "cli/flags.h"
#include "cli/keyboard.h"
#include "cli/screen.h"
#include "cli/taste_words.h"
#include "cli/terminal.h"
#include "input/agent_reader.h"
#include "input/files.h"
#include "input/taste_reader.h"
#include "output/output_file.h"
#include "output/taste_files.h"

namespace roomsmith::cli {
namespace {

namespace fs = std::filesystem;

// All that the designer has said so far.
struct Opinions {
  std::vector<Preference> preferences;
  std::vector<RoomPair> asked;
  int answers = 0;
  int ratings = 0;

  void add(const Answer& answer) {
    asked.push_back(answer.pair);
    if (answer.pick == Pick::neither) return;
    const auto [left, right] = answer.pair;
    preferences.push_back(answer.pick == Pick::left ? Preference{left, right}
                                                    : Preference{right, left});
    ++answers;
  }
};

Opinions read_opinions(const Node& settings, const RoomIndex& index) {
  Opinions opinions;
  for (const Node& path : settings["answers"].one_or_many()) {
    for (const Answer& answer : read_answers(path.text(), index)) opinions.add(answer);
  }
  for (const Node& path : settings["ratings"].one_or_many()) {
    const std::vector<std::optional<double>> ratings = read_ratings(path.text(), index);
    opinions.ratings += static_cast<int>(std::ssize(ratings) -
                                         std::ranges::count(ratings, std::optional<double>()));
    std::ranges::copy(preferences_from(ratings), std::back_inserter(opinions.preferences));
  }
  return opinions;
}

std::optional<Pick> read_pick(const Keyboard& keyboard) {
  while (true) {
    const char key = keyboard.key().value_or('\0');
    if (key == Keyboard::quit) return std::nullopt;
    if (key == Keyboard::left || key == '1') return Pick::left;
    if (key == Keyboard::right || key == '2') return Pick::right;
    if (key == Keyboard::down || key == ' ') return Pick::neither;
  }
}

// Goes on from the answers in the file, and saves it again after each.
void ask_in_terminal(const Taste& taste, const RoomIndex& index, OutputFile& file, size_t pairs,
                     Seed seed, Opinions& opinions) {
  const fs::path& path = file.path();
  std::string lines;
  const auto note = [&](const Answer& answer) {
    opinions.add(answer);
    lines += answer_line(answer, index.rooms());
  };
  for (const Answer& answer : read_answers_so_far(path, index)) note(answer);

  const Keyboard keyboard;
  while (opinions.asked.size() < pairs) {
    Random random(derive(seed, opinions.asked.size()));
    const std::optional<RoomPair> pair =
        taste.next_pair(opinions.preferences, opinions.asked, {}, random);
    if (!pair) return;
    show(
        fmt::format("Pair {} of {}. Which room would you rather have in your game?\n\n{}\n1 or "
                    "left, 2 or right, space for neither, q stops\n",
                    opinions.asked.size() + 1, pairs,
                    pair_of(index.rooms()[pair->first], index.rooms()[pair->second])));
    const std::optional<Pick> pick = read_pick(keyboard);
    if (!pick) return;
    note({*pair, *pick});
    file.write(lines);
  }
}

void write_page(const Taste& taste, const RoomIndex& index, OutputFile& file, size_t pairs,
                Seed seed, Opinions opinions) {
  std::vector<RoomPair> pending;
  for (Random random(seed); pending.size() < pairs;) {
    const std::optional<RoomPair> pair =
        taste.next_pair(opinions.preferences, opinions.asked, pending, random);
    if (!pair) break;
    pending.push_back(*pair);
    opinions.asked.push_back(*pair);
  }
  file.write(taste_html(pending, index.rooms()));
  print_result(fmt::format(
      "Wrote {} with {}. Answer them, save the answers, and give that file to --answers.\n",
      file.path().string(), counted(std::ssize(pending), "pair")));
}

void write_fit(const Taste& taste, const Opinions& opinions, const Invocation& invocation,
               OutputFile& file) {
  const Config& config = invocation.config;
  std::vector<std::string> basis;
  if (opinions.answers > 0 || opinions.ratings == 0)
    basis.push_back(counted(opinions.answers, "answer"));
  if (opinions.ratings > 0) basis.push_back(counted(opinions.ratings, "rating"));
  TasteFit fit = taste.fit(opinions.preferences);
  const Agreement agreement = taste.cross_validate(opinions.preferences, opinions.ratings > 0);
  // A few ratings make many pairs, in which a fit can find a taste that is not there. Chance stays
  // below this on rooms held out, about 19 times in 20.
  const bool is_noise = opinions.ratings > opinions.answers &&
                        agreement.fitted < 0.5 + 0.9 / std::sqrt(opinions.ratings);
  if (is_noise && fit.doubt == TasteFit::Doubt::none)
    fit = {config.engagement, {}, TasteFit::Doubt::contradictory};
  file.write(terms_json(fit.engagement, config.variables));
  print_result(
      describe_taste(fit, agreement, config.engagement, config.variables, join(basis, " and ")));
  print_result(fmt::format(
      "Wrote {0}. Use it with `roomsmith run --config {0}`, after any config of your own.\n",
      invocation.out));
}

ExitStatus learn_taste(const Invocation& invocation) {
  const Config& config = invocation.config;
  const Node settings = config.layers.root()["taste"];
  const std::string& page = invocation.values.at("--page");
  if (page.empty() == invocation.out.empty())
    throw InputError("taste: give either --out for the fitted config, or --page");
  if (std::ranges::all_of(config.engagement.terms, &Term::gate)) {
    throw config.layers.root()["engagement"].error(
        "taste fits weighted terms, and this score has none; remove its formula, or add some");
  }
  const bool asks =
      page.empty() && !settings["answers"].present() && !settings["ratings"].present();
  if (asks && std::ranges::count(invocation.paths, "-") > 0)
    throw InputError("taste: the standard input is for answers; give the rooms as files");
  OutputFile file(page.empty() ? invocation.out : page, page.empty() ? config_format : page_format,
                  invocation.has("--force"), invocation.safeguard);

  const RoomIndex index(read_all_rooms(invocation.paths, config));
  if (index.rooms().size() < 2)
    throw InputError("taste: there is only one room; give at least two, and better a hundred");
  Opinions opinions = read_opinions(settings, index);
  const Taste taste(config.engagement,
                    playtest(index.rooms(), read_playtest_settings(config), config.seed));
  const size_t pairs = settings["pairs"].integer();
  if (!page.empty()) {
    write_page(taste, index, file, pairs, config.seed, opinions);
    return done;
  }
  if (asks) {
    OutputFile answers(fs::path(invocation.out).replace_extension(".answers.jsonl"),
                       invocation.safeguard);
    ask_in_terminal(taste, index, answers, pairs, config.seed, opinions);
    if (!opinions.asked.empty())
      print_progress(
          fmt::format("The answers are in {}; the same command with --force goes on from there.",
                      answers.path().string()));
  }
  write_fit(taste, opinions, invocation, file);
  return done;
}

}  // namespace

Command taste_command() {
  return {
      "taste",
      "Fit the score to your own choices or ratings of rooms",
      "roomsmith taste rooms --out taste.json",
      Paths::required,
      "The fitted config. Answers given in the terminal are saved beside it",
      false,
      {shorthand("--pairs", "N", "taste.pairs", "Pairs to ask about"),
       shorthand("--answers", "FILE", "taste.answers", "Fit these saved answers, and ask nothing"),
       shorthand("--ratings", "FILE", "taste.ratings",
                 "Fit a CSV with the columns id and rating, and ask nothing"),
       agent_flag(), episodes_flag(), slice_flag()},
      {},
      learn_taste,
      {{"--page", "Write a page that asks, in place of the terminal"}}};
}

}  // namespace roomsmith::cli
