#include "cli/command.h"

#include "cli/printing.h"
#include "platform/signals.h"

namespace roomsmith::cli {

app::RoomFolderOrStream Invocation::room_destination() const {
  if (out == "-") return {{}, print_result};
  return {out_place()};
}

ExitStatus status_for_shortfall(const std::string& shortfall) {
  if (shortfall.empty()) return done;
  complain(shortfall);
  return fell_short;
}

void mention_resume_when_stopped() {
  say_when_interrupted("\nroomsmith: stopped; the same command with --resume goes on\n");
}

}  // namespace roomsmith::cli
