// The commands for tuning a score: compare, taste, and a run's targets.
#include <gmock/gmock.h>

#include "input/taste/taste_reader.h"
#include "tests/support/scenes.h"
#include "tests/support/terminal.h"

namespace roomsmith::test {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

const std::string small =
    " --batches 3 --batch-size 60 --keep 15 --set feedback.mutation.share=0.5 ";

class Tuning : public testing::Test, public Workspace {
 protected:
  Tuning() {
    write("coins.json",
          R"({"feedback": {"rules": [{"set": "tables.contents.coin", "to": "weight * 2"}],
                                         "limits": {"tables.contents.coin": [1, 10]}}})");
  }

  std::vector<std::string> rises(const std::string& arguments) const {
    std::vector<std::string> names;
    for (const JsonNode& row : roomsmith("compare --json " + arguments).lines()) {
      if (row["clear"].flag() && row["difference"].number() > 0)
        names.push_back(row["group"].text() + " " + row["name"].text());
    }
    return names;
  }
};

TEST_F(Tuning, CompareFindsARuleThatDoublesTheCoinsBetweenConfigs) {
  EXPECT_THAT(rises("default coins.json --out both" + small),
              AllOf(Contains("last_batch count.coin"), Contains("tables tables.contents.coin")));
  EXPECT_TRUE(has("both/sheets.png"));
  EXPECT_THAT(roomsmith("compare coins.json coins.json --seeds 2" + small).out,
              HasSubstr("No difference"));
}

TEST_F(Tuning, CompareFindsItBetweenRuns) {
  ASSERT_EQ(roomsmith("run --out a" + small).status, 0);
  ASSERT_EQ(roomsmith("run --out b --config coins.json" + small).status, 0);
  EXPECT_THAT(rises("a b"),
              AllOf(Contains("last_batch count.coin"), Contains("tables tables.contents.coin")));
  EXPECT_THAT(roomsmith("compare a a").out, HasSubstr("No difference"));
  for (const char* arguments : {"a", "a coins.json", "a b/rooms", "default missing.json"}) {
    EXPECT_EQ(roomsmith(fmt::format("compare {}", arguments)).status, 2) << arguments;
  }
}

TEST_F(Tuning, ARunSaysWhenABandCannotBeFilled) {
  const Finished run = roomsmith("run --out r --target count.boss=2..3" + small);
  EXPECT_EQ(run.status, 1);
  EXPECT_THAT(
      run.err,
      HasSubstr("the band count.boss=2..3 (the last batch's mean was 0) could not be filled"));
}

TEST_F(Tuning, ATopDownRunRefusesATargetThatOnlyThePlatformerCanMeet) {
  for (const std::string measure : {"jumps", "falls", "rhythm", "forgiveness", "runner.jumps"}) {
    const Finished run = roomsmith(fmt::format("run --out r --target {}=0.1..1{}", measure, small));
    EXPECT_EQ(run.status, 2) << measure;
    EXPECT_THAT(run.err, HasSubstr(measure + " is 0 in every top-down room"));
  }
  EXPECT_THAT(roomsmith(R"(config --set 'archive.measures=["loops","rhythm"]')").err,
              HasSubstr("rhythm is 0 in every top-down room"));
  EXPECT_THAT(roomsmith("run --out r --target difficulty=0.3").err, HasSubstr("MEASURE=A..B"));
  EXPECT_EQ(roomsmith("run --out r --target falls=0..0.1" + small).status, 0);
  EXPECT_EQ(roomsmith("config --config platformer --set targets.jumps=2..4").status, 0);
}

TEST_F(Tuning, TasteSavesEachAnswerAsItIsGivenAndGoesOnFromThem) {
  ASSERT_EQ(roomsmith("generate --count 30 --out rooms").status, 0);
  {
    Terminal killed(*this, "taste rooms --out taste.json");
    ASSERT_TRUE(killed.shows("Pair 1 of 60"));
    killed.type("1\x1b[C ");
    ASSERT_TRUE(killed.shows("Pair 4 of 60"));
  }
  const Finished resumed = shell("echo 22 | roomsmith taste rooms --pairs 5 --out taste.json");
  EXPECT_THAT(resumed.out,
              AllOf(HasSubstr("Pair 4 of 5"), HasSubstr("4 answers"), HasSubstr("too few")));
  std::vector<std::string> picks;
  for (const JsonNode& line : shell("cat taste.answers.jsonl").lines())
    picks.push_back(line["chose"].text());
  EXPECT_THAT(picks, ElementsAre("left", "right", "neither", "right", "right"));
}

TEST_F(Tuning, TasteRefusesAFileWithNothingToFit) {
  ASSERT_EQ(roomsmith("generate --count 4 --out rooms").status, 0);
  write("ratings.csv", "id,rating\n");
  write("taste.answers.jsonl", "\n");
  for (const char* file : {"--ratings ratings.csv", "--answers taste.answers.jsonl"}) {
    const Finished refused = roomsmith(fmt::format("taste rooms {} --out taste.json", file));
    EXPECT_EQ(refused.status, 2) << file;
    EXPECT_THAT(refused.err, HasSubstr(": holds no "));
    EXPECT_FALSE(has("taste.json"));
  }
  EXPECT_EQ(shell("echo 1 | roomsmith taste rooms --pairs 1 --out taste.json").status, 0);
}

TEST_F(Tuning, TasteFitsRatingsIntoAConfigThatARunFollows) {
  ASSERT_EQ(roomsmith("generate --count 80 --out rooms").status, 0);
  std::string ratings = "id,rating\n";
  for (const JsonNode& room : roomsmith("playtest rooms --json").lines()) {
    ratings += fmt::format("{},{}\n", room["id"].text(),
                           std::round(-5 * room["measures"]["difficulty"].number()));
  }
  write("ratings.csv", ratings);
  EXPECT_THAT(roomsmith("taste rooms --ratings ratings.csv --out taste.json").out,
              AllOf(HasSubstr("80 ratings"), HasSubstr("Cross-validated"),
                    HasSubstr("You like difficulty lower")));
  const auto difficulty = [&](const std::string& layer) {
    const Config config =
        config_of({layer, R"(run={"batches": 2, "batch_size": 100, "keep": 10})"});
    return mean(play(kept_rooms(run(config)), config), config, "difficulty");
  };
  EXPECT_LT(difficulty(path("taste.json")), difficulty("default") / 2);
}

class Ratings : public testing::Test, public Workspace {
 protected:
  std::vector<std::optional<double>> ratings_in(std::string text) const {
    for (size_t at = text.find('$'); at != std::string::npos; at = text.find('$'))
      text.replace(at, 1, index_.rooms()[0].id());
    return read_ratings(write("ratings.csv", text), index_);
  }

 private:
  RoomsByName index_{{{"a/first.txt", draw("D.c.D")},
                      {"a/Cave.txt", draw("D.k.D")},
                      {"a/third.txt", draw("D.b.D")}}};
};

TEST_F(Ratings, ReadTheSameHoweverTheyWereSaved) {
  for (const char* text : {"id,rating\n$,4.5\ncave,2\n", "$,4.5\nCave.txt,2",
                           "\xEF\xBB\xBFID;Rating\r\n$;4,5\r\ncave;2\r\nthird;\r\n",
                           ("My rooms, 2026;;\n;;\nRoom ID;Notes;Stars (1-5)\n$;\"fine; "
                            "really,\n\"\"fine\"\"\";4,5\n;;\ncave;;2\n"),
                           "sep=;\nraum;note\n$;4,5\ncave;2\n", "rating\tid\r4.5\t$\r2\tcave\r",
                           "\"id\",\"rating\"\n\"$\",\"4,5\"\n cave , 2 \n",
                           ",id,rating\n,$,4\n,cave,2\n,first,5\n"}) {
    EXPECT_THAT(ratings_in(text), ElementsAre(4.5, 2, std::nullopt)) << text;
  }
}

TEST_F(Ratings, NameTheLineAndTheCause) {
  const auto mistake = [&](const char* text) { return refusal([&] { ratings_in(text); }); };
  EXPECT_THAT(mistake("id,rating\ncave,1\nfeedc0de,3\n"),
              HasSubstr("ratings.csv: line 3: no room given is \"feedc0de\""));
  EXPECT_THAT(mistake("feedc0de,3\ncave,1\n"), HasSubstr("line 1: no room given is"));
  EXPECT_THAT(mistake("id;rating\n1,2E+15;3\n"), HasSubstr("format that column as text"));
  EXPECT_THAT(mistake("id,rating\ncave,good\n"),
              HasSubstr("line 2: the rating \"good\" is no number"));
  EXPECT_THAT(mistake("id,rating\ncave,4,5\n"), HasSubstr("put a decimal comma in quotes"));
  for (const char* unrated : {"", "id,rating\n", "My rooms\nid;rating\n;\n", "id,rating\ncave,\n"})
    EXPECT_THAT(mistake(unrated), HasSubstr("holds no rating")) << unrated;
}

TEST(RandomRatings, ChangeNothingAndMayNamePictures) {
  const Workspace workspace;
  ASSERT_EQ(workspace.roomsmith("generate --count 60 --out rooms").status, 0);
  Random random(2);
  int changed = 0;
  for (int file = 0; file < 8; ++file) {
    std::string ratings = "id,rating\n";
    for (const auto& [name, bytes] : workspace.files("rooms")) {
      if (name.ends_with(".json"))
        ratings += fmt::format("{}.png,{}\n", name.substr(0, 16), random.below(5));
    }
    workspace.write("r.csv", ratings);
    const Finished fitted =
        workspace.roomsmith("taste rooms --ratings r.csv --episodes 4 --out t.json --force");
    ASSERT_EQ(fitted.status, 0) << fitted.err;
    changed += fitted.out.find("stays at the default") == std::string::npos ? 1 : 0;
  }
  EXPECT_LE(changed, 1);
}

}  // namespace
}  // namespace roomsmith::test
