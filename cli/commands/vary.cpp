#include <sstream>

#include "app/curation/vary.h"
#include "cli/flags.h"
#include "cli/printing.h"
#include "core/limits.h"
#include "core/text/parsing.h"

namespace roomsmith::cli {
namespace {

ExitStatus do_vary(const Invocation& invocation) {
  const app::VaryJobTotals outcome = app::vary_rooms(invocation.project, invocation.paths,
                                                     invocation.room_destination(), invocation.job);
  if (invocation.out != "-" && outcome.made > 0)
    print_result(fmt::format("Wrote {} to {}\n", counted(outcome.made, "room"), invocation.out));
  const ExitStatus status = status_for_shortfall(outcome.shortfall);
  return outcome.unreadable > 0 ? bad_input : status;
}

std::vector<std::string> region_settings(std::string text) {
  const std::string typed = text;
  std::erase(text, ' ');
  std::istringstream parts(text);
  std::vector<std::string> numbers;
  bool are_whole = true;
  for (std::string part; std::getline(parts, part, ',');) {
    const std::optional<int> number = parse_whole_number(part, limits::max_side);
    are_whole = are_whole && number;
    numbers.push_back(std::to_string(number.value_or(0)));
  }
  if (!are_whole || numbers.size() != 4)
    throw InputError("--region {}: write X,Y,W,H with 0,0 at the top left, as in 1,1,8,7", typed);
  return {fmt::format("vary.region=[{}]", join(numbers))};
}

ConfigFlag distance_flag(const std::string& distance, const std::string& help) {
  return {"--" + distance, "", help + " [vary.distance]",
          [distance](const std::string&) { return std::vector{"vary.distance=" + distance}; }};
}

}  // namespace

Command vary_command() {
  return {.name = "vary",
          .summary = "Make proved variations of rooms, in whole or only within a region",
          .example = "roomsmith vary room.json --count 30 --region 8,1,8,7 --out variations",
          .paths = PathArgumentRequirement::required,
          .out_help = "A folder, or - for one JSON room a line on stdout",
          .needs_out = true,
          .config_flags = {config_flag("--count", "N", "vary.count", "Variations of each room"),
                           {"--region", "X,Y,W,H", "Change only this part [vary.region]",
                            region_settings},
                           distance_flag("near", "Make a few small changes; the default"),
                           distance_flag("far", "Make anew all that may change"),
                           kind_flag(),
                           format_flag(),
                           slice_flag()},
          .run = do_vary};
}

}  // namespace roomsmith::cli
