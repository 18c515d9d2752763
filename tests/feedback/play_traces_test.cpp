#include "feedback/play_traces.h"

#include <gtest/gtest.h>

#include "input/agents/agent_reader.h"
#include "tests/support/measurements/kinds.h"

namespace roomsmith::test {
namespace {

bool look_alike_in_play(const std::string& first, const std::string& second,
                        const std::string& generator, const std::string& setting) {
  const Config config = config_of({"mechanics", setting});
  std::vector<CandidateRoom> rooms(2);
  rooms[0].room = draw(first, config);
  rooms[1].room = draw(second, config);
  for (CandidateRoom& room : rooms) room.origin.generator = generator;
  trace_play(rooms, read_playtest_settings(config), config.run.pool);
  return are_played_alike(rooms[0], rooms[1], config.run.pool);
}

TEST(PlayTraces, PuzzlesWithOneSolutionAreAlikeUnderMirrorsAndTurns) {
  const std::string bend = "#######\n#@~~~##\n#~##~##\n####~##\n####D##";
  const std::string mirrored_with_other_walls = "#######\n##~~~@#\n##~####\n##~~###\n##D####";
  const std::string longer = "#######\n#@~~~##\n####~##\n##~~~##\n##D####";
  EXPECT_TRUE(look_alike_in_play(bend, mirrored_with_other_walls, "puzzle", "{}"));
  EXPECT_FALSE(look_alike_in_play(bend, longer, "puzzle", "{}"));
  const Config config = config_of({"mechanics"});
  EXPECT_EQ(pairs_solved_alike({draw(bend, config), draw(longer, config),
                                draw(mirrored_with_other_walls, config)}),
            1);
}

TEST(PlayTraces, RoomsThatAreWalkedAlikeAreAlikeWhateverLiesBesideTheWay) {
  const std::string north = "#########\n#.......#\nD.#####.D\n#########\n#########";
  const std::string south = "#########\n#OOOOOOO#\nD.OOOOO.D\n#.......#\n#########";
  const std::string straight = "#########\n#########\nD.......D\n#########\n#########";
  const std::string setting = "pool.min_route_difference=0.2";
  EXPECT_TRUE(look_alike_in_play(north, south, "scatter", setting));
  EXPECT_FALSE(look_alike_in_play(north, straight, "scatter", setting));
  EXPECT_FALSE(look_alike_in_play(north, south, "scatter", "{}"));
}

}  // namespace
}  // namespace roomsmith::test
