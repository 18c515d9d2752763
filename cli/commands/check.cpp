#include "app/rooms/check.h"
#include "cli/flags.h"
#include "cli/printing.h"

namespace roomsmith::cli {
namespace {

std::string in_words(const app::LabeledRoomProof& room) {
  const Proof& proof = room.proof;
  std::string one_ways;
  for (const DoorPassage& passage : proof.passages) {
    if (passage.is_one_way)
      one_ways += fmt::format("  one way: from {} to {}; no way back was found\n",
                              describe(passage.from), describe(passage.to));
  }
  if ((proof.verdict == Verdict::proved && one_ways.empty()) ||
      proof.verdict == Verdict::unreadable)
    return "";
  std::string text = fmt::format("{}: {}\n", printable(room.label), name_of(proof.verdict));
  if (proof.verdict == Verdict::unproved) {
    if (!proof.unproved_reason.empty()) {
      text += fmt::format("  {}, though there may be one\n", proof.unproved_reason);
    } else {
      text += fmt::format("  {}; raise check.budget\n",
                          proof.why_too_large.empty() ? "the search ran out" : proof.why_too_large);
    }
  }
  for (const Fault& fault : proof.faults)
    text += fmt::format("  {}: {}\n", fault.code, fault.message);
  text += one_ways;
  if (!room.picture.empty()) text += fmt::format("  marked on {}\n", room.picture);
  return text;
}

ExitStatus do_check(const Invocation& invocation) {
  const bool as_json = invocation.has("--json");
  const app::VerdictCounts counts =
      app::check_rooms(invocation.project, invocation.paths, invocation.out_place(), as_json,
                       invocation.job, [&](const app::LabeledRoomProof& room) {
                         print_result(as_json ? app::json_line(room) : in_words(room));
                       });
  std::vector<std::string> tallies;
  for (size_t i = 0; i < counts.size(); ++i) {
    if (counts[i] > 0) tallies.push_back(fmt::format("{} {}", counts[i], verdict_names[i]));
  }
  as_json ? print_progress(join(tallies)) : print_result(join(tallies) + "\n");
  const auto count = [&](Verdict verdict) { return counts[static_cast<size_t>(verdict)]; };
  if (count(Verdict::unreadable) > 0) return bad_input;
  return count(Verdict::faulty) + count(Verdict::unproved) > 0 ? fell_short : done;
}

}  // namespace

Command check_command() {
  return {.name = "check",
          .summary = "Prove that rooms can be finished, or say why not",
          .example = "roomsmith check my-rooms --config game.json --out faults",
          .paths = PathArgumentRequirement::required,
          .out_help = "A folder for a PNG of each faulty room, with its faults marked",
          .config_flags = {config_flag("--agent", "FILE|default", "check.agent",
                                       "Let this agent's guide order the search"),
                           kind_flag(), slice_flag()},
          .switches = {{"--json", "One JSON object a line, a room each"}},
          .run = do_check};
}

}  // namespace roomsmith::cli
