// What a run may end with: no poor room for the sake of a cap, and no inherited room that breaks
// its rules.
#include <gmock/gmock.h>

#include "feedback/islands.h"
#include "tests/support/islands.h"
#include "tests/support/scenes.h"

namespace roomsmith::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

// Alike in all that a cap counts, but for their families.
std::vector<CandidateRoom> candidates_of_merit(const Config& config,
                                               const std::vector<double>& merits) {
  std::vector<CandidateRoom> rooms;
  for (Room& room : generate(config, static_cast<int>(merits.size()))) {
    CandidateRoom& candidate = rooms.emplace_back(CandidateRoom{std::move(room), {}, {}});
    candidate.origin.family = rooms.size();
    candidate.merit = merits[rooms.size() - 1];
  }
  return rooms;
}

TEST(Caps, EachLetsInAFairRoomButGivesWayToKeepOutAPoorOne) {
  using Change = void (*)(CandidateRoom&);
  const std::map<std::string, Change> unlike_the_others{
      {"generator", [](CandidateRoom& room) { room.origin.generator = "cave"; }},
      {"symmetry", [](CandidateRoom& room) { room.origin.symmetry = "both"; }},
      {"family", [](CandidateRoom& room) { room.origin.family = 9; }},
      {"cell", [](CandidateRoom& room) { room.cell = 1; }}};
  for (const auto& [cap, change] : unlike_the_others) {
    const bool is_share = cap == "generator" || cap == "symmetry";
    const Config config =
        config_of({is_share ? "pool.most_share=0.5" : "pool.most_share=1",
                   cap == "family" ? "pool.most_relatives=1" : "pool.most_relatives=9",
                   "archive.most_share=0.5",
                   // With one generator, its cap holds nobody back.
                   cap == "symmetry" ? R"(tables.generator={"cave": 0, "wfc": 0})" : "{}"});
    const DiverseRoomSelector selection(config.run, config.tables, 1);
    std::vector<CandidateRoom> rooms = candidates_of_merit(config, {0.9, 0.88, 0.8});
    for (CandidateRoom& room : rooms) room.origin.family = 0;
    change(rooms[2]);
    EXPECT_THAT(selection.choose_without_poor(rooms, 0, 2), ElementsAre(0, 2)) << cap;
    EXPECT_FALSE(displaces_better_room(rooms, {0, 2})) << cap;
    rooms[2].merit = 0.19;
    EXPECT_THAT(selection.choose_without_poor(rooms, 0, 2), ElementsAre(0, 1)) << cap;
    EXPECT_TRUE(displaces_better_room(rooms, {0, 2})) << cap;
  }
}

TEST(Caps, DoNotPreferTheWorseOfTwoPoorRooms) {
  const Config config = config_of();
  std::vector<CandidateRoom> rooms =
      candidates_of_merit(config, {0.9, 0.9, 0.9, 0.6, 0.59, 0.58, 0.19});
  rooms[6].origin.generator = "cave";
  EXPECT_TRUE(displaces_better_room(rooms, {0, 1, 2, 6}));
  EXPECT_THAT(DiverseRoomSelector(config.run, config.tables, 1).choose_without_poor(rooms, 0, 4),
              ElementsAre(0, 1, 2, 3));
}

class KeptRooms : public testing::Test, public Workspace {
 protected:
  static constexpr const char* brief = "run --batches 2 --batch-size 60 --keep 10 ";

  void succeeds(const std::string& arguments) const {
    const Finished finished = roomsmith(arguments);
    ASSERT_EQ(finished.status, 0) << arguments << "\n" << finished.err;
  }

  std::vector<double> scores_in(const std::string& folder) const {
    std::vector<double> scores;
    for (const JsonNode& room : json(folder + "/run.json")["kept"].elements())
      scores.push_back(room["engagement"].number());
    return scores;
  }

  std::vector<Room> rooms_in(const std::string& folder) const {
    std::vector<Room> rooms;
    for (const JsonNode& file : roomsmith("export --out - " + folder + "/rooms").lines()) {
      std::string text;
      for (const JsonNode& row : file["rows"].elements()) text += row.text() + "\n";
      rooms.push_back(draw(text));
    }
    return rooms;
  }

  int near_copies(const std::string& folder, const std::string& of) const {
    const std::vector<Room> theirs = rooms_in(of);
    return static_cast<int>(std::ranges::count_if(rooms_in(folder), [&](const Room& room) {
      return std::ranges::any_of(theirs, [&](const Room& other) {
        return NearCopyDetector(room, 1).is_near({other, 1}, 0.2);
      });
    }));
  }
};

// Half of the pool goes to the rooms without symmetry, so its spare quarter cannot make up for
// them.
TEST_F(KeptRooms, HoldNoneOfAKindThatAlwaysScoresPoorly) {
  write("even.json", R"({
    "tables": {"symmetry": {"none": 1, "both": 1, "left_right": 0, "top_bottom": 0, "rotate_180": 0}},
    "engagement": {"terms": null, "formula": "symmetry > 0.99 ? 0.89 : 0.19"}})");
  const std::string run = std::string(brief) + "--config even.json ";
  succeeds(run + "--shard 1/1 --out r");
  EXPECT_THAT(scores_in("r"), testing::Each(0.89));
  const auto unbroken = timeless(*this, "r");
  succeeds(run + "--shard 1/1 --resume --out r");
  EXPECT_TRUE(timeless(*this, "r") == unbroken);
  succeeds("merge r --out merged");
  EXPECT_THAT(scores_in("merged"), testing::Each(0.89));
}

TEST_F(KeptRooms, ComeWithAWordOnAQuotaThatOnlyPoorRoomsFill) {
  write("doors.json", R"({"tables": {"doors": {"north": 1, "east+west": 4}},
                          "engagement": {"terms": null, "formula": "0.4 * count.door"}})");
  EXPECT_THAT(roomsmith(std::string(brief) + "--config doors.json --out r").out,
              HasSubstr("Poor rooms fill the quotas of tables.doors for north (0.400)."));
}

TEST_F(KeptRooms, AreUnlikeTheExistingOnesEvenIfThoseAreInherited) {
  const std::string run = brief;
  succeeds(run + "--out first");
  succeeds(run + "--seed 1 --from first --out plain");
  EXPECT_GT(near_copies("plain", "first"), 0);
  succeeds(run + "--seed 1 --from first --existing first/rooms --out next");
  EXPECT_EQ(near_copies("next", "first"), 0);
}

// Such checkpoints come from a release that did not hold inherited rooms to --existing.
TEST_F(KeptRooms, AreUnlikeTheExistingOnesEvenIfACheckpointHoldsThose) {
  const std::string run = brief;
  const std::string next =
      run + "--seed 5 --from first --existing first/rooms --shard 1/1 --out next";
  succeeds(run + "--out first");
  succeeds(next);
  shell(R"sh(grep '^{"pool"' first/checkpoint.jsonl | head -3 >extra
           lines=$(($(wc -l <next/checkpoint.jsonl) + 2))
           sed -i "1s/\"lines\":[0-9]*/\"lines\":$lines/" next/checkpoint.jsonl
           cat extra >>next/checkpoint.jsonl)sh");
  succeeds("merge next --out merged");
  EXPECT_EQ(near_copies("merged", "first"), 0);
  shell("mv first away");
  EXPECT_THAT(roomsmith("merge next --out elsewhere").err,
              HasSubstr("not compared with pool.existing"));
  shell("mv away first");
  EXPECT_GT(near_copies("elsewhere", "first"), 0);
  succeeds(next + " --resume --force");
  EXPECT_EQ(near_copies("next", "first"), 0);
}

TEST(InheritedRooms, AreDroppedUnlessProved) {
  const Config config = config_of();
  RunState state = RunState::at_start(config.tables, config.run);
  const Room open = draw("#####\nD...D\n#####");
  const Room locked = draw("#####\nD.L.D\n#####");
  state.pool = state.reserve = {{locked, {}, {}}, {open, {}, {}}};
  state.archive.elites[0] = state.pool[0];
  drop_unfit_rooms(state, 1, 100'000, config.run);
  ASSERT_EQ(state.pool.size(), 1);
  EXPECT_EQ(state.pool[0].room.id(), open.id());
  EXPECT_EQ(state.reserve.size(), 1);
  EXPECT_EQ(state.archive.elites.at(0).room.id(), open.id());
}

TEST(InheritedRooms, StayOneFamilyWithTheirMutantsInAMerge) {
  const Config config = config_of();
  RunState first = RunState::at_start(config.tables, config.run);
  first.pool = candidates_of_merit(config, {0.9});
  RunState second = next_round(first, 1, config.run);
  second.pool.push_back(second.pool[0]);
  second.pool[1].origin.seed = 5;
  const RunState merged = merge_islands({&second, 1}, config.run);
  EXPECT_EQ(merged.pool[0].origin.family, merged.pool[1].origin.family);
}

TEST_F(KeptRooms, MeetATargetOnEngagement) {
  using testing::AllOf, testing::Each, testing::Ge, testing::Le;
  const std::string run = brief;
  succeeds(run + "--target engagement=0.8..1 --out high");
  EXPECT_THAT(scores_in("high"), Each(Ge(0.8)));
  write("middling.json", R"({"targets": {"engagement": [0.5, 0.7]}})");
  succeeds(run + "--config middling.json --from high --out middling");
  EXPECT_THAT(scores_in("middling"), Each(AllOf(Ge(0.5), Le(0.7))));
  const Finished unmet = roomsmith(run + "--target engagement=0.999..1 --out none");
  EXPECT_EQ(unmet.status, 1);
  EXPECT_THAT(unmet.err,
              AllOf(HasSubstr("kept none; 0 on target"),
                    HasSubstr("the band engagement=0.999..1 (the last batch's mean was 0.")));
  EXPECT_THAT(roomsmith(run + "--target engagment=0..1 --out r").err,
              HasSubstr("did you mean \"engagement\""));
}

TEST_F(KeptRooms, ComeWithAWordOnAGeneratorThatMadeNone) {
  // All that its patterns can make is a copy of the example.
  write("bare.txt", "#######\n#.....#\n#.....#\n#.....#\n#######\n");
  const std::string run = std::string(brief) + "--shard 1/1 ";
  const auto says_why = testing::ContainsRegex("generator wfc made no room.*0 of 4: wfc.examples");
  const Finished mixed = roomsmith(run + "--size 7x5 --keep 3 --set wfc.examples=bare.txt --out r");
  EXPECT_EQ(mixed.status, 0);
  EXPECT_THAT(mixed.err, says_why);
  EXPECT_THAT(mixed.err, testing::Not(HasSubstr("generator cave")));
  EXPECT_THAT(roomsmith("merge r --out merged").err, says_why);
  EXPECT_THAT(roomsmith(run + "--out plain").err, testing::Not(HasSubstr("made no room")));
}

}  // namespace
}  // namespace roomsmith::test
