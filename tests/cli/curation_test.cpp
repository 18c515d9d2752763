#include <gmock/gmock.h>

#include <set>

#include "feedback/near_copies.h"
#include "generator/variation/adoption.h"
#include "input/rooms/room_files.h"
#include "tests/support/interruptions.h"
#include "tests/support/islands.h"
#include "tests/support/manual.h"
#include "tests/support/scenes.h"

namespace roomsmith::test {
namespace {

using testing::HasSubstr;
using testing::IsSupersetOf;
using testing::SizeIs;

class Curating : public testing::Test, public Workspace {
 protected:
  Curating() { write("game.json", R"({"run": {"batches": 5, "batch_size": 80, "keep": 12}})"); }

  Finished run_into(const std::string& out, const std::string& flags = "") const {
    Finished result = roomsmith(fmt::format("run --config game.json {} --out {}", flags, out));
    EXPECT_EQ(result.status, 0) << result.err;
    return result;
  }

  std::vector<Room> rooms_at(const std::string& name, const std::string& preset = "default") const {
    std::vector<Room> rooms;
    const Config config = config_of({preset});
    for (const RoomWithSourceLabel& file : read_all_rooms({path(name)}, config))
      rooms.push_back(in_tile_set(file.room, config.tiles));
    return rooms;
  }

  std::set<std::string> ids_at(const std::string& name,
                               const std::string& preset = "default") const {
    std::set<std::string> ids;
    for (const Room& room : rooms_at(name, preset)) ids.insert(room.id());
    return ids;
  }

  // Counts the rooms that are the same as one of the others, or a near copy of one.
  int64_t count_alike(const std::string& name, const std::string& others) const {
    const std::vector<Room> theirs = rooms_at(others);
    return std::ranges::count_if(rooms_at(name), [&](const Room& room) {
      return std::ranges::any_of(theirs, [&](const Room& other) {
        return NearCopyDetector(room, 1).is_near(NearCopyDetector(other, 1), 0.1);
      });
    });
  }

  // A first run's rooms are split, so that a second run on its seed would make the rejected again.
  void like_and_reject() const {
    run_into("first");
    shell(
        "mkdir liked rejected; ls first/rooms/*.json | head -3 | xargs cp -t liked;"
        "ls first/rooms/*.json | tail -6 | xargs cp -t rejected");
    write("liked/bare.txt", "###D###\n#.....#\n#.....#\n#.....#\n###D###");
  }

  void expect_choices_to_hold(const std::string& out) const {
    EXPECT_THAT(ids_at(out + "/rooms"), testing::AllOf(SizeIs(12), IsSupersetOf(ids_at("liked"))));
    EXPECT_EQ(count_alike(out + "/rooms", "rejected"), 0) << out;
    EXPECT_EQ(count_alike(out + "/rooms", "liked"), 4) << out;
  }

  const std::string choices_ = "--include liked --reject rejected";
};

TEST_F(Curating, KeepsEachIncludedRoomAndNoRejectedOne) {
  like_and_reject();
  const Finished result = run_into("second", choices_ + " --threads 1");
  expect_choices_to_hold("second");
  EXPECT_THAT(result.out, testing::ContainsRegex("4 of yours, and [2-8] bred from them"));
  EXPECT_THAT(result.err, HasSubstr("Kept but not bred from"));
  run_into("again", choices_ + " --threads 3");
  EXPECT_TRUE(timeless(*this, "second") == timeless(*this, "again"));
}

TEST_F(Curating, HoldsUnderFromAndIsInheritedByTheNextRun) {
  like_and_reject();
  run_into("plain", "--from first --seed 1 --batches 1");
  ASSERT_GT(count_alike("plain/rooms", "rejected"), 0);
  run_into("second", "--from first --seed 1 --batches 1 " + choices_);
  expect_choices_to_hold("second");
  shell("mv liked away");
  run_into("third", "--from second");
  shell("mv away liked");
  expect_choices_to_hold("third");
}

TEST_F(Curating, ALaterChoiceOverridesAnInheritedOne) {
  like_and_reject();
  run_into("second", choices_);
  run_into("third", "--from second --seed 1 --reject liked --include rejected");
  EXPECT_EQ(count_alike("third/rooms", "liked"), 0);
  EXPECT_THAT(ids_at("third/rooms"), IsSupersetOf(ids_at("rejected")));
}

TEST_F(Curating, KeepsOutANearCopyOfARejectedRoom) {
  like_and_reject();
  for (const Room& room : rooms_at("rejected")) {
    std::vector<std::string> rows = room.rows();
    for (std::string& row : rows) std::ranges::reverse(row);
    rows[1][1] = rows[1][1] == 'c' ? '.' : 'c';
    write("mirrored/" + room.id() + ".txt", join(rows, "\n"));
  }
  run_into("second", "--from first --seed 1 --batches 1 --reject mirrored");
  for (const std::string& id : ids_at("rejected"))
    EXPECT_FALSE(ids_at("second/rooms").contains(id));
}

TEST_F(Curating, HoldsThroughAMerge) {
  like_and_reject();
  for (const char* island : {"1", "2"})
    run_into(island, fmt::format("--shard {}/2 {}", island, choices_));
  ASSERT_EQ(roomsmith("merge 1 2 --out merged").status, 0);
  expect_choices_to_hold("merged");
}

TEST_F(Curating, ResumesToTheSameBytesAndNoticesAChangedChoice) {
  like_and_reject();
  expect_to_resume_after_kills(fmt::format("run --config {} --include {} --reject {} --out folder",
                                           path("game.json"), path("liked"), path("rejected")),
                               4);
  run_into("second", choices_);
  shell("rm liked/bare.txt");
  const Finished resumed = roomsmith("run --config game.json --resume --out second " + choices_);
  EXPECT_EQ(resumed.status, 2);
  EXPECT_THAT(resumed.err, HasSubstr("run.include"));
}

TEST_F(Curating, KeepsAnIncludedRoomThatMissesEveryRule) {
  write("faulty.json", R"({"format": "roomsmith.room", "version": 1, "tags": ["mine"],
                           "rows": ["#D#####", "#...#c#", "#...###", "#.....#", "#######"]})");
  const Finished result = run_into("out", "--include faulty.json --target engagement=0.5..1");
  EXPECT_THAT(result.err, HasSubstr("not proved"));
  const JsonNode kept = json("out/rooms/" + *ids_at("faulty.json").begin() + ".json");
  EXPECT_EQ(kept["tags"].dump(), R"(["mine"])");
  EXPECT_TRUE(kept["origin"]["included"].flag());
  EXPECT_LT(kept["playtest"]["engagement"].number(), 0.5);
}

TEST_F(Curating, KeepsAllIncludedRoomsPastTheNumberToKeep) {
  roomsmith("generate --count 14 --seed 9 --out liked");
  EXPECT_THAT(run_into("full", "--include liked").err, HasSubstr("raise --keep"));
  EXPECT_EQ(ids_at("full/rooms"), ids_at("liked"));
  run_into("more", "--include liked --set run.include_on_top=true");
  EXPECT_THAT(ids_at("more/rooms"), testing::AllOf(SizeIs(26), IsSupersetOf(ids_at("liked"))));
}

TEST_F(Curating, LeavesOutARoomThatIsBothIncludedAndRejected) {
  roomsmith("generate --count 2 --seed 9 --out both");
  EXPECT_THAT(run_into("out", "--include both --reject both").err, HasSubstr("Left out"));
  EXPECT_EQ(count_alike("out/rooms", "both"), 0);
}

TEST_F(Curating, CountsARoomTowardTheQuotaOfItsKind) {
  write("game.json", R"({"run": {"batches": 3, "batch_size": 80, "keep": 8}, "kinds": {
    "hall": {"config": {}}, "cellar": {"config": {"room": {"width": 9, "height": 7}}},
    "spare": {"weight": 0, "config": {}}}})");
  roomsmith("generate --config game.json --kind cellar --count 3 --seed 9 --out cellars");
  run_into("out", "--include cellars");
  EXPECT_THAT(ids_at("out/rooms"), testing::AllOf(SizeIs(8), IsSupersetOf(ids_at("cellars"))));
  EXPECT_EQ(std::ranges::count(rooms_at("out/rooms"), "cellar", &Room::kind_name), 4);
  roomsmith("generate --config game.json --kind spare --count 1 --out spares");
  run_into("both", "--include cellars --include spares");
  EXPECT_THAT(ids_at("both/rooms"), IsSupersetOf(ids_at("cellars")));
  EXPECT_THAT(ids_at("both/rooms"), IsSupersetOf(ids_at("spares")));
  write("mine.txt", "###D###\n#.....#\n#..c..#\n#.....#\n###D###");
  run_into("all", "--include cellars --include mine.txt");
  EXPECT_THAT(run_into("halls", "--from all --kind hall").err,
              HasSubstr("not of the kind hall: 3 included rooms"));
  EXPECT_THAT(ids_at("halls/rooms"), IsSupersetOf(ids_at("mine.txt")));
  EXPECT_EQ(std::ranges::count(rooms_at("halls/rooms"), "hall", &Room::kind_name), 8);
}

TEST_F(Curating, WorksInTheSideViewGame) {
  write("game.json", R"({"extends": "platformer", "room": {"width": 30, "height": 12},
                         "run": {"batches": 2, "batch_size": 16, "keep": 4}})");
  roomsmith("generate --config game.json --count 2 --seed 9 --out liked");
  run_into("out", "--include liked");
  EXPECT_THAT(ids_at("out/rooms", "platformer"), IsSupersetOf(ids_at("liked", "platformer")));
}

TEST_F(Curating, RefusesARoomThatItCannotRead) {
  write("liked/broken.txt", "###D###\n#..?..#\n#.....#\n#.....#\n#######");
  for (const char* flag : {"--include", "--reject"}) {
    const Finished result = roomsmith(fmt::format("run {} liked --out out", flag));
    EXPECT_EQ(result.status, 2);
    EXPECT_THAT(result.err, testing::AllOf(HasSubstr(flag), HasSubstr("broken.txt")));
  }
  EXPECT_FALSE(has("out"));
}

TEST_F(Curating, TheManualLeadsToVariationsAndARunThatKeepsThem) {
  const auto results = follow_page(*this, "docs/designing/curation.md");
  EXPECT_EQ(results.size(), 4);
  for (const auto& [line, result] : results) EXPECT_EQ(result.status, 0) << line << result.err;
  EXPECT_EQ(roomsmith("check hall.txt").status, 0);
  EXPECT_THAT(ids_at("halves"), SizeIs(30));
  EXPECT_THAT(ids_at("next/rooms"), IsSupersetOf(ids_at("hall.txt")));
}

}  // namespace
}  // namespace roomsmith::test
