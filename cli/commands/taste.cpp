#include <algorithm>

#include "app/taste/taste.h"
#include "app/taste/taste_like.h"
#include "cli/flags.h"
#include "cli/printing.h"
#include "cli/screen.h"
#include "platform/keyboard.h"

namespace roomsmith::cli {
namespace {

std::optional<TasteChoice> read_pick(const Keyboard& keyboard) {
  while (true) {
    const char key = keyboard.key().value_or('\0');
    if (key == Keyboard::quit) return std::nullopt;
    if (key == Keyboard::left || key == '1') return TasteChoice::left;
    if (key == Keyboard::right || key == '2') return TasteChoice::right;
    if (key == Keyboard::down || key == ' ') return TasteChoice::neither;
  }
}

app::TasteJobSummary fit_in_terminal(const Invocation& invocation) {
  // The keyboard is taken over at the first question, and released before anything else is printed.
  std::optional<Keyboard> keyboard;
  const auto ask = [&](const app::TasteQuestion& question) {
    if (!keyboard) keyboard.emplace();
    show(
        fmt::format("Pair {} of {}. Which room would you rather have in your game?\n\n{}\n1 or "
                    "left, 2 or right, space for neither, q stops\n",
                    question.number, question.total, pair_of(question.left, question.right)));
    return read_pick(*keyboard);
  };
  return app::fit_taste(invocation.project, invocation.paths, invocation.out_place(),
                        invocation.job, ask);
}

ExitStatus announce_fit(const std::string& summary, const std::string& config) {
  print_result(summary);
  print_result(fmt::format(
      "Wrote {0}. Use it with `roomsmith run --config {0}`, after any config of your own.\n",
      config));
  return done;
}

ExitStatus do_taste(const Invocation& invocation) {
  const std::string& page = invocation.values.at("--page");
  if (invocation.paths.empty())
    throw InputError("taste: PATH is required; give rooms to choose between, or --like PATH");
  if (invocation.has("--like")) {
    if (!page.empty() || invocation.out.empty())
      throw InputError(
          "taste: --like asks nothing; give --out for the fitted config, and no --page");
    return announce_fit(app::fit_taste_like(invocation.project, invocation.paths,
                                            invocation.out_place(), invocation.job),
                        invocation.out);
  }
  if (page.empty() == invocation.out.empty())
    throw InputError("taste: give either --out for the fitted config, or --page");
  if (!page.empty()) {
    const size_t pairs = app::write_taste_page(invocation.project, invocation.paths,
                                               {page, invocation.has("--force")}, invocation.job);
    print_result(fmt::format(
        "Wrote {} with {}. Answer them, save the answers, and give that file to --answers.\n", page,
        counted(static_cast<int64_t>(pairs), "pair")));
    return done;
  }
  if (app::taste_needs_answers(invocation.project) && std::ranges::count(invocation.paths, "-") > 0)
    throw InputError("taste: the standard input is for answers; give the rooms as files");
  const app::TasteJobSummary outcome = fit_in_terminal(invocation);
  if (!outcome.answers_path.empty()) {
    print_progress(
        fmt::format("The answers are in {}; the same command with --force goes on from there.",
                    outcome.answers_path));
  }
  return announce_fit(outcome.summary, invocation.out);
}

}  // namespace

Command taste_command() {
  return {
      .name = "taste",
      .summary = "Fit the score to rooms that you admire, or to your choices or ratings",
      .example = "roomsmith taste rooms --out taste.json",
      .paths = PathArgumentRequirement::optional,
      .out_help = "The fitted config. Answers given in the terminal are saved beside it",
      .config_flags = {config_flag("--pairs", "N", "taste.pairs", "Pairs to ask about"),
                       kind_flag(),
                       config_flag("--answers", "FILE", "taste.answers",
                                   "Fit these saved answers, and ask nothing"),
                       config_flag("--ratings", "FILE", "taste.ratings",
                                   "Fit a CSV with the columns id and rating, and ask nothing"),
                       agent_flag(), episodes_flag(), slice_flag()},
      .run = do_taste,
      .value_flags = {{"--page", "Write a page that asks, in place of the terminal"}},
      .paths_flag = {
          {"--like", "Fit the score to these rooms, which you admire, and ask nothing", "PATH"}}};
}

}  // namespace roomsmith::cli
