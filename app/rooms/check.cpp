#include "app/rooms/check.h"

#include <tbb/parallel_for.h>

#include "app/rooms/room_chunks.h"
#include "core/paths.h"
#include "core/progress.h"
#include "input/agents/agent_reader.h"
#include "output/files/output_folder.h"
#include "output/pictures/overlays.h"
#include "output/pictures/room_picture.h"
#include "output/rooms/room_json.h"

namespace roomsmith::app {
namespace {

Proof check_file(const RoomOrReadError& file, const CheckSettings& settings, bool finds_solutions,
                 const MoveScorerFactory& guide) {
  if (!file.room) return {Verdict::unreadable, {{"unreadable", {0, 0}, file.error}}};
  ProofSettings own = settings.for_room(*file.room, file.label);
  own.find_solutions = finds_solutions;
  own.guide = guide;
  return prove(*file.room, own);
}

std::string write_fault_picture(OutputFolder& folder, const Room& room, const Proof& proof,
                                int scale) {
  Image picture = draw_room(room);
  draw_faults(picture, room, proof.faults);
  const std::string name = room.id() + "-faults.png";
  folder.write(name, room_png(picture, scale));
  return path_text(folder.path() / name);
}

}  // namespace

VerdictCounts check_rooms(const Project& project, const std::vector<std::string>& paths,
                          const OutputPath& pictures, bool finds_solutions, Job& job,
                          const std::function<void(const LabeledRoomProof&)>& on_room) {
  const Config& config = project.config();
  std::optional<OutputFolder> folder;
  if (!pictures.path.empty()) folder.emplace(pictures.path, pictures.force, job.guard());
  const MoveScorerFactory guide =
      config.check.agent
          ? guide_of(config,
                     std::make_shared<Agent>(read_agent(*config.check.agent, config.game())))
          : MoveScorerFactory();
  VerdictCounts counts{};
  for_each_chunk(paths, config, job, [&](const std::vector<RoomOrReadError>& files) {
    std::vector<Proof> proofs(files.size());
    ProgressStage stage("checking rooms", std::ssize(files));
    tbb::parallel_for(size_t{0}, files.size(), [&](size_t i) {
      proofs[i] = check_file(files[i], config.check, finds_solutions, guide);
      stage.advance();
    });
    for (size_t i = 0; i < files.size(); ++i) {
      const std::optional<Room>& room = files[i].room;
      LabeledRoomProof checked{files[i].label, std::move(proofs[i])};
      ++counts[static_cast<size_t>(checked.proof.verdict)];
      if (!room) job.note_unreadable(files[i].error);
      if (folder && room && !checked.proof.faults.empty())
        checked.picture = write_fault_picture(*folder, *room, checked.proof, config.exports.scale);
      on_room(checked);
    }
  });
  return counts;
}

std::string json_line(const LabeledRoomProof& room) { return check_line(room.label, room.proof); }

}  // namespace roomsmith::app
