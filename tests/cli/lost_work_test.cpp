// No command destroys one of its inputs, or a file that the user has edited.
#include <gmock/gmock.h>

#include <set>

#include "core/random.h"
#include "tests/support/scenes.h"
#include "tests/support/workspace.h"

namespace roomsmith::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

const std::string tiny_run = "run --batches 1 --batch-size 24 --keep 8 --episodes 4 ";
const std::string tiny_dungeon =
    "dungeon --rooms 3 --set dungeon.locks=0 --set playtest.episodes=4 ";
const std::string tiny_training = "train --steps 9000 --set train.hidden=[8] ";

class LostWork : public testing::Test, public Workspace {
 protected:
  void succeeds(const std::string& arguments) const {
    const Finished finished = roomsmith(arguments);
    ASSERT_EQ(finished.status, 0) << arguments << "\n" << finished.err;
  }

  // The contents of every file beneath a folder, hidden ones too.
  std::set<std::string> all_contents(const std::string& folder) const {
    std::set<std::string> contents;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(path(folder))) {
      if (entry.is_regular_file()) contents.insert(read(entry.path().string()));
    }
    return contents;
  }

  // Without those that were kept aside.
  std::map<std::string, std::string> visible_files(const std::string& folder) const {
    std::map<std::string, std::string> visible = files(folder);
    std::erase_if(visible, [](const auto& file) {
      return file.first.find(".roomsmith-kept") != std::string::npos;
    });
    return visible;
  }
};

TEST_F(LostWork, ADungeonAndARunShareAFolder) {
  succeeds(tiny_run + "--out out");
  const auto run = files("out");
  succeeds(tiny_dungeon + "out/rooms --rooms 5 --out out --force");
  succeeds(tiny_dungeon + "out/rooms --out out --force");
  for (const auto& [name, bytes] : run) EXPECT_EQ(read("out/" + name), bytes) << name;
  EXPECT_EQ(shell("ls out/Room_*.tmx | wc -l").out, "3\n");
  EXPECT_FALSE(has("out/.roomsmith-kept"));

  const std::string dungeon = read("out/dungeon.json");
  succeeds(tiny_run + "--resume --out out");
  succeeds(tiny_run + "--seed 1 --out out --force");
  EXPECT_EQ(read("out/dungeon.json"), dungeon);
  EXPECT_TRUE(has("out/roomsmith-tiles.png"));
  EXPECT_EQ(files("out/rooms").size(), 2 * 8);
}

TEST_F(LostWork, ADungeonIsNoPartOfThePoolThatItLiesIn) {
  succeeds("generate --count 12 --format tmx --out pool");
  succeeds(tiny_dungeon + "pool --out pool --force");
  const std::string first = read("pool/dungeon.json");
  const Finished again = roomsmith(tiny_dungeon + "pool --format json --out pool --force");
  EXPECT_EQ(again.status, 0);
  EXPECT_THAT(again.err, testing::Not(HasSubstr("left out")));
  EXPECT_EQ(read("pool/dungeon.json"), first);
  EXPECT_FALSE(has("pool/.roomsmith-kept"));
  EXPECT_TRUE(has("pool/roomsmith-tiles.png"));
}

TEST_F(LostWork, AnEditedMapKeepsThePictureOfItsTiles) {
  succeeds("generate --count 2 --format tmx --out g");
  const std::string picture = read("g/roomsmith-tiles.png");
  shell("echo >> $(ls g/*.tmx | head -1)");
  succeeds("generate --count 2 --seed 9 --out g --force");
  EXPECT_EQ(read("g/roomsmith-tiles.png"), picture);
  succeeds("generate --count 2 --config adventure --format tmx --out g --force");
  EXPECT_EQ(read("g/.roomsmith-kept/1/roomsmith-tiles.png"), picture);
}

TEST_F(LostWork, ADungeonOfRelease1IsStillReplacedWhole) {
  succeeds(tiny_dungeon + "--set dungeon.candidates=3 --rooms 5 --out d");
  fs::remove(path("d/.roomsmith-dungeon-files"));
  succeeds(tiny_dungeon + "--set dungeon.candidates=3 --out d --force");
  EXPECT_EQ(shell("ls d/Room_*.tmx | wc -l").out, "3\n");
}

TEST_F(LostWork, ExistingRoomsInsideTheOutputStayWhereTheyAre) {
  succeeds(tiny_run + "--out out");
  const auto rooms = files("out/rooms");
  succeeds(tiny_run + "--seed 1 --existing out/rooms --out out --force");
  for (const auto& [name, bytes] : rooms) EXPECT_EQ(read("out/rooms/" + name), bytes) << name;
  EXPECT_EQ(files("out/rooms").size(), 2 * rooms.size());
}

TEST_F(LostWork, AMergeIntoAnIslandMergesItAndKeepsItWhole) {
  for (const char* island : {"1", "2"})
    succeeds(fmt::format("{0}--shard {1}/2 --out isles/{1}", tiny_run, island));
  const auto island = files("isles/1");
  succeeds("merge isles --out apart");
  const Finished merged = roomsmith("merge isles --out isles/1 --force");
  EXPECT_EQ(merged.status, 0);
  EXPECT_THAT(merged.err, HasSubstr("isles/1/.roomsmith-kept/1"));
  EXPECT_TRUE(files("isles/1/.roomsmith-kept/1") == island);
  EXPECT_TRUE(files("isles/1/rooms") == files("apart/rooms"));
}

TEST_F(LostWork, AnEditedFileIsKeptAsideEachTimeAndAnUneditedOneIsNot) {
  succeeds(tiny_run + "--out out");
  const std::string tables = read("out/tables.json");
  for (const std::string number : {"1", "2"}) {
    write("out/tables.json", fmt::format("{}// mine {}", tables, number));
    const Finished again = roomsmith(tiny_run + "--out out --force");
    EXPECT_EQ(again.status, 0);
    EXPECT_THAT(again.err,
                HasSubstr("out/tables.json was changed after roomsmith wrote it, so the old "
                          "file is kept as out/.roomsmith-kept/" +
                          number + "/tables.json"));
    EXPECT_EQ(read("out/tables.json"), tables);
  }
  succeeds(tiny_run + "--seed 1 --out out --force");
  EXPECT_EQ(files("out/.roomsmith-kept"),
            (std::map<std::string, std::string>{{"1/tables.json", tables + "// mine 1"},
                                                {"2/tables.json", tables + "// mine 2"}}));
}

TEST_F(LostWork, AnEditedRoomThatOutlivedOneJobIsKeptAsideByTheNext) {
  succeeds("generate --count 2 --out g");
  const std::string room = files("g").begin()->first;
  write("g/" + room, "mine");
  succeeds("generate --count 2 --seed 1 --out g --force");
  succeeds("generate --count 2 --out g --force");
  EXPECT_EQ(read("g/.roomsmith-kept/1/" + room), "mine");
}

TEST_F(LostWork, ASingleFileIsKeptAsideOnlyWhenEditedOrRead) {
  succeeds(tiny_training + "--out a.json");
  succeeds(tiny_training + "--seed 1 --out a.json --force");
  EXPECT_FALSE(has(".roomsmith-kept"));
  const std::string agent = read("a.json");
  succeeds(tiny_training + "--from a.json --out a.json --force");
  EXPECT_EQ(files(".roomsmith-kept"), (std::map<std::string, std::string>{{"1/a.json", agent}}));
}

// A command with its inputs: files, or folders of which all the rooms are read.
struct Writer {
  std::string arguments;
  std::vector<std::string> inputs;
};

// Each command that writes, with its inputs and its output drawn from the same few places.
Writer random_writer(int which, Random& random) {
  const auto any = [&](const std::vector<std::string>& choices) {
    return choices[random.below_wide(choices.size())];
  };
  const std::string pool = any({"run/rooms", "made", "run", "maps", "link", "isles/1/rooms"});
  // Half of the time the output is the pool's own folder.
  const std::string home = pool == "link" ? "run" : pool.substr(0, pool.rfind("/rooms"));
  const std::string out =
      " --out " +
      (random.one_in(2)
           ? home
           : any({"run", "made", "maps", "dungeon", "run/rooms", "isles/1", "./run/../made"}));
  const std::string config = any({"run/tables.json", "isles/1/tables.json", "taste.json"});
  const std::string seed = fmt::format(" --seed {}", random.below(2));
  const std::string formats = " --format " + any({"json", "json,txt,png", "tmx,ldtk", "tmj"});
  const std::string page = any({"page.html", "run/report.html"});
  const std::vector<Writer> writers{
      {tiny_run + seed + out, {}},
      {tiny_run + "--resume" + out, {}},
      {tiny_run + "--existing " + pool + seed + out, {pool}},
      {tiny_run + "--config " + config + seed + out, {config}},
      {tiny_run + "--from isles/1" + out, {"isles/1"}},
      {"generate --count 4" + seed + formats + out, {}},
      {"generate --count 2 --set wfc.examples=" + pool + seed + out, {pool}},
      {"export " + pool + formats + out, {pool}},
      {"export made --format ldtk --into maps/rooms.ldtk" + out, {"made", "maps/rooms.ldtk"}},
      {tiny_dungeon + pool + seed + out, {pool}},
      {tiny_dungeon + "dungeon/dungeon.json " + pool + seed + " --out dungeon",
       {"dungeon/dungeon.json", pool}},
      {"merge isles" + out, {"isles/1", "isles/2"}},
      {"check faulty.txt " + pool + out, {pool}},
      {"compare run isles/1" + out, {"run", "isles/1"}},
      {"playtest --episodes 4 " + pool + " --report " + page, {pool}},
      {"taste --episodes 4 --pairs 3 " + pool + " --page " + page, {pool}},
      {"taste made --episodes 4 --ratings ratings.csv --config " + config + " --out " +
           any({config, "taste.json"}),
       {"made", "ratings.csv", config}},
      {tiny_training + seed + any({"", " --from agent.json"}) + any({"", " --resume"}) +
           " --out agent.json",
       {}},
      {"play faulty.txt --agent random --delay 0" + seed + " --out " +
           any({"play.json", "made", "faulty.txt"}),
       {"faulty.txt"}},
      {"config --config " + config + " --out " + any({config, "taste.json"}), {config}}};
  Writer writer = writers[which % writers.size()];
  if (writer.arguments.find("--from agent.json") != std::string::npos)
    writer.inputs = {"agent.json"};
  if (!random.one_in(5)) writer.arguments += " --force";
  return writer;
}

class LostWorkProperty : public LostWork {
 protected:
  void SetUp() override {
    write("first/faulty.txt", "#######\n#cL.L.D\n###k###\n###@###\n#######\n");
    const std::vector<std::string> commands{
        tiny_run + "--out run",
        tiny_run + "--shard 1/2 --out isles/1",
        tiny_run + "--shard 2/2 --out isles/2",
        "generate --count 4 --format json,png --out made",
        R"(check made --json | awk -F'"' '{print $4 "," NR}' > ratings.csv)",
        "export made --format json,tmx,ldtk --out maps",
        tiny_dungeon + "run/rooms --out dungeon",
        tiny_training + "--out agent.json",
        "playtest made --episodes 4 --report page.html",
        "play faulty.txt --agent random --delay 0 --out play.json",
        "taste made --episodes 4 --ratings ratings.csv --out taste.json"};
    for (const std::string& command : commands)
      ASSERT_EQ(shell("cd first; roomsmith " + command).status, 0) << command;
    shell("ln -s run/rooms first/link");
  }

  // An edit that leaves the file readable, and unlike any other.
  std::set<std::string> edit_some_files(Random& random) const {
    std::set<std::string> edited;
    for (const auto& [name, bytes] : visible_files("now")) {
      if (!random.one_in(3)) continue;
      const std::string text = bytes + std::string(1 + edited.size(), '\n');
      write("now/" + name, text);
      edited.insert(text);
    }
    return edited;
  }

  std::set<std::string> contents_of(const std::string& input) const {
    if (!fs::is_directory(path(input))) return {read(input)};
    std::set<std::string> contents;
    for (const auto& [name, bytes] : visible_files(input)) {
      // Pictures and pages beside the rooms are not read.
      if (!name.ends_with(".png") && !name.ends_with(".html")) contents.insert(bytes);
    }
    return contents;
  }
};

TEST_F(LostWorkProperty, NoByteOfTheUsersIsLost) {
  constexpr int trials = 120;
  int worked = 0;
  int kept_aside = 0;
  for (int trial = 0; trial < trials; ++trial) {
    Random random(derive(13, trial));
    shell("rm -rf now; cp -a first now");
    std::set<std::string> precious =
        random.one_in(3) ? std::set<std::string>{} : edit_some_files(random);
    const Writer writer = random_writer(trial, random);
    for (const std::string& input : writer.inputs) precious.merge(contents_of("now/" + input));
    const Finished finished = shell("cd now; roomsmith " + writer.arguments);
    ASSERT_LE(finished.status, 2) << writer.arguments << "\n" << finished.err;
    const std::set<std::string> left = all_contents("now");
    for (const std::string& bytes : precious)
      ASSERT_TRUE(left.contains(bytes)) << writer.arguments << " lost:\n" << bytes.substr(0, 200);
    const bool has_kept = !shell("find now -name .roomsmith-kept").out.empty();
    EXPECT_EQ(has_kept, finished.err.find(".roomsmith-kept") != std::string::npos)
        << writer.arguments;
    worked += finished.status < 2 ? 1 : 0;
    kept_aside += has_kept ? 1 : 0;
  }
  // Refusing everything would lose nothing too.
  EXPECT_GE(worked, trials / 2);
  EXPECT_GE(kept_aside, trials / 6);
}

}  // namespace
}  // namespace roomsmith::test
