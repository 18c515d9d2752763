#include <gmock/gmock.h>

#include "tests/support/measurements/crowded_rooms.h"
#include "tests/support/workspace.h"

namespace roomsmith::test {
namespace {

using testing::HasSubstr;

class CliMechanics : public testing::Test, public Workspace {};

TEST_F(CliMechanics, CheckNamesTheBlocksThatAreTooManyToSearch) {
  for (const auto& [size, crates] :
       {std::pair(Size{24, 20}, 50), std::pair(Size{256, 256}, 2000)}) {
    for (const CrowdedCheck& check : check_crowded_rooms(size, crates)) {
      SCOPED_TRACE(check.scene);
      EXPECT_EQ(check.status, 1);
      EXPECT_EQ(check.verdict, "unproved");
      EXPECT_THAT(check.doubt,
                  HasSubstr(fmt::format("more blocks than can be searched ({} of crate", crates)));
    }
  }
}

TEST_F(CliMechanics, CheckSaysInWordsWhichTilesUsedUpTheBudget) {
  write("crates.txt", "#########\n#@......#\n#.$.$.$.#\n#......XD\n#########\n");
  write("cracks.txt", "#########\n#@%%%%%%#\n#%%%%%%%#\n#%%%%%%XD\n#########\n");
  const Finished check =
      roomsmith("check crates.txt cracks.txt --config mechanics --set check.budget=2000");
  EXPECT_EQ(check.status, 1);
  EXPECT_THAT(check.out,
              HasSubstr("more blocks than can be searched (3 of crate); raise check.budget"));
  EXPECT_THAT(check.out,
              HasSubstr("more changing tiles than can be searched (19 of cracked_floor)"));
}

TEST_F(CliMechanics, CheckRefusesASignalOrASuccessorThatDoesNotExist) {
  write("room.txt", "#####\n#@..#\n#...D\n#...#\n#####\n");
  const std::vector<std::pair<std::string, std::string>> cases{
      {"tiles.gate.effects.open_when=green", R"(no tile sets the signal "green")"},
      {"gameplay.finish=green", R"(no tile sets the signal "green")"},
      {"tiles.cracked_floor.effects.becomes=chasm", R"(there is no tile "chasm")"}};
  for (const auto& [setting, words] : cases) {
    const Finished check = roomsmith("check room.txt --config mechanics --set " + setting);
    EXPECT_EQ(check.status, 2);
    EXPECT_THAT(check.err, HasSubstr(setting.substr(0, setting.find('='))));
    EXPECT_THAT(check.err, HasSubstr(words));
  }
}

TEST_F(CliMechanics, CheckGivesASolutionOrNullForEachStart) {
  write("ledge.txt", "#######\n#######\nD..E..D\n#######\n#######\n");
  const Finished check = roomsmith("check ledge.txt --config mechanics --json");
  EXPECT_THAT(check.out, HasSubstr(R"("solutions":["eeeee",null])"));
  const JsonNode line = check.lines().at(0);
  EXPECT_EQ(line["verdict"].text(), "faulty");
  EXPECT_GT(line["expansions"].integer(), 0);
  EXPECT_FALSE(line["doubt"].present());
}

}  // namespace
}  // namespace roomsmith::test
