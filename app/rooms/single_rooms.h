#pragma once

#include <stdexcept>

#include "app/project.h"
#include "sim/proof.h"

namespace roomsmith::app {

// This is thrown when every attempt at a room was rejected. Another index may still give a room.
class GenerationFailed : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// A room with all that its JSON needs, so that it can outlive its project.
struct RoomWithMetadata {
  Room room;
  std::vector<std::string> tags;
  std::optional<RoomOrigin> origin;
  std::string stored = "{}";  // the tags and origin that it was parsed with, as JSON
};

std::string json_line(const RoomWithMetadata& room);

struct KindSummary {
  std::string name;
  std::string about;
  double weight = 0;
};

struct NamedRoomMeasures {
  double engagement = 0;
  std::vector<std::string> names;  // of the measures, as formulas write them
  std::vector<double> values;
};

struct VariationRequest {
  int count = 0;
  bool is_far = false;
  std::optional<CellRect> region;
};

// Makes, proves and playtests rooms in memory, on the caller's thread, with the same results as
// the operations on files. Any number of threads may share one.
class SingleRoomOperations {
 public:
  // Loads the agent and the examples.
  explicit SingleRoomOperations(Project project);
  ~SingleRoomOperations();
  SingleRoomOperations(const SingleRoomOperations&) = delete;
  SingleRoomOperations& operator=(const SingleRoomOperations&) = delete;

  // Throws GenerationFailed if every attempt at the room is rejected. With no `kind`, the index
  // decides it.
  RoomWithMetadata generate(Seed seed, uint64_t index, std::string_view kind = "") const;
  std::vector<KindSummary> kinds() const;
  // Reads a room from rows of glyphs, or from its JSON.
  RoomWithMetadata parse(std::string_view text) const;
  Proof check(const Room& room, bool finds_solutions = false) const;
  NamedRoomMeasures playtest(const Room& room, Seed seed) const;
  // These two return fewer rooms than were asked for if they find no more.
  std::vector<RoomWithMetadata> vary(const RoomWithMetadata& parent,
                                     const VariationRequest& request, Seed seed) const;
  std::vector<RoomWithMetadata> run(const std::vector<RoomWithMetadata>& included,
                                    const std::vector<RoomWithMetadata>& rejected, Seed seed) const;

 private:
  struct PlayersAndGenerator;

  Project project_;
  std::unique_ptr<const PlayersAndGenerator> loaded_;
};

}  // namespace roomsmith::app
