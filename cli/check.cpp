#include <tbb/parallel_for.h>

#include "cli/flags.h"
#include "cli/room_io.h"
#include "cli/terminal.h"
#include "input/waivers.h"
#include "output/overlays.h"
#include "output/room_picture.h"
#include "sim/proof.h"

namespace roomsmith::cli {
namespace {

Proof check_room(const RoomFile& file, const std::vector<Waiver>& waivers, int64_t budget) {
  if (!file.room) return {Verdict::unreadable, {{"unreadable", {0, 0}, file.error}}};
  return prove(*file.room, {budget, waived_codes(waivers, file.label, *file.room)});
}

std::string in_words(const RoomFile& file, const Proof& proof) {
  if (proof.verdict == Verdict::proved || proof.verdict == Verdict::unreadable) return "";
  std::string text = fmt::format("{}: {}\n", printable(file.label), name_of(proof.verdict));
  if (proof.verdict == Verdict::unproved) {
    text += proof.doubt.empty() ? "  the search ran out; raise check.budget\n"
                                : fmt::format("  {}, though there may be one\n", proof.doubt);
  }
  for (const Fault& fault : proof.faults)
    text += fmt::format("  {}: {}\n", fault.code, fault.message);
  return text;
}

ExitStatus check(const Invocation& invocation) {
  const Node root = invocation.config.layers.root();
  const int64_t budget = root["check"]["budget"].wide_integer();
  const bool as_json = invocation.has("--json");
  std::optional<OutputFolder> pictures;
  if (!invocation.out.empty())
    pictures.emplace(invocation.out, invocation.has("--force"), invocation.safeguard);
  std::array<int64_t, verdict_names.size()> counts{};

  for_each_chunk(invocation, [&](const std::vector<RoomFile>& files) {
    std::vector<Proof> proofs(files.size());
    tbb::parallel_for(size_t{0}, files.size(), [&](size_t i) {
      proofs[i] = check_room(files[i], invocation.config.waivers, budget);
    });
    for (size_t i = 0; i < files.size(); ++i) {
      const std::optional<Room>& room = files[i].room;
      ++counts[static_cast<size_t>(proofs[i].verdict)];
      if (!room) complain(files[i].error);
      print_result(as_json ? check_line(files[i].label, proofs[i]) : in_words(files[i], proofs[i]));
      if (!pictures || !room || proofs[i].faults.empty()) continue;
      Image picture = draw_room(*room);
      draw_faults(picture, proofs[i].faults);
      const std::string name = room->id() + "-faults.png";
      pictures->write(name, room_png(picture, root["export"]["scale"].integer()));
      if (!as_json)
        print_result(fmt::format("  marked on {}\n", (pictures->path() / name).string()));
    }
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
  return {"check",
          "Prove that rooms can be finished, or say why not",
          "roomsmith check my-rooms --config game.json --out faults",
          Paths::required,
          "A folder for a PNG of each faulty room, with its faults marked",
          false,
          {slice_flag()},
          {{"--json", "One JSON object a line, a room each"}},
          check};
}

}  // namespace roomsmith::cli
