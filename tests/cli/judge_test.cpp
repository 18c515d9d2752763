// The user's own program as the judge of `run`, `playtest` and `compare`.
#include <gmock/gmock.h>

#include <set>

#include "tests/support/interruptions.h"
#include "tests/support/manual.h"
#include "tests/support/scenes.h"

namespace roomsmith::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

// Its argument is a line of Python that may change the `answer` about each room.
constexpr const char* judge_script = R"(
import json, os, subprocess, sys, time
print(os.getpid(), file=open("pids", "a"), flush=True)
def start_helper():
    print(subprocess.Popen(["sleep", "99"]).pid, file=open("pids", "a"), flush=True)
    print(42, file=sys.stderr, flush=True)
for number, line in enumerate(sys.stdin):
    room = json.loads(line)
    text = "".join(room["rows"])
    hash = int(room["id"], 16)
    has_archer = "a" in text
    answer = {"pits": text.count("O"), "coins": text.count("c")}
    exec(sys.argv[1])
    print(json.dumps(answer), flush=True)
)";

class Judges : public testing::Test, public Workspace {
 protected:
  Judges() {
    write("my judge.py", judge_script);
    write("room.txt", "#######\nD.c.O.D\n#.....#\n#.....#\n#######\n");
  }

  static std::string judge(const std::string& change = "pass") {
    return fmt::format(R"( --judge "python3 'my judge.py' '{}'" )", change);
  }
  Finished small_run(const std::string& flags) const {
    return roomsmith("run --batches 4 --batch-size 40 --keep 10 " + flags);
  }
  std::vector<JsonNode> kept(const std::string& folder) const {
    std::vector<JsonNode> playtests;
    for (const JsonNode& room : roomsmith("export --out - " + folder).lines())
      playtests.push_back(room["playtest"]);
    return playtests;
  }
  std::map<std::string, std::string> results_in(const std::string& folder) const {
    std::map<std::string, std::string> all = files(folder);
    all.erase("run.json");
    return all;
  }
  // A process that was killed may linger as a zombie until the system collects it.
  bool has_judge_left() const {
    return shell(
               R"(alive() { for p in $(cat pids); do grep -qs 'State:.[^Z]' /proc/$p/status && return; done; false; }
                    for try in $(seq 100); do alive || exit 0; sleep 0.05; done; exit 1)")
               .status != 0;
  }
};

TEST_F(Judges, GiveNumbersThatPlaytestPrints) {
  const JsonNode result =
      roomsmith("playtest room.txt --json --set engagement.formula=judge.pits+judge.won" +
                judge("answer.update(won=True, note=[1], signature=text[7:14])"))
          .lines()
          .at(0);
  EXPECT_EQ(result["engagement"].number(), 2);
  EXPECT_EQ(result["measures"]["judge.coins"].number(), 1);
  EXPECT_EQ(result["signature"].text(), "D.c.O.D");
  EXPECT_FALSE(has_judge_left());
}

TEST_F(Judges, SteerARunThatIsTheSameOnAnyThreadCount) {
  write("game.json", R"({
      "measures": {"both": "judge.pits + judge.coins"}, "targets": {"judge.pits": [6, 30]},
      "engagement": {"terms": {"judge.coins": {"curve": [[0, 0], [9, 1]]}}},
      "archive": {"measures": ["both", "judge.pits"]}, "run": {"log": true},
      "feedback": {"rules": [{"when": "judge.pits < 99", "set": "tables.terrain.pit", "to": "weight + 1"}]}})");
  const std::string flags =
      "--config game.json" + judge("answer.update(signature=text[:40], reject=has_archer)");
  for (const int threads : {1, 3}) {
    shell("rm -f pids");
    const Finished run = small_run(fmt::format("{0} --threads {1} --out r{1}", flags, threads));
    ASSERT_EQ(run.status, 0) << run.err;
    EXPECT_THAT(run.out, HasSubstr("the judge rejected"));
    EXPECT_LE(std::ranges::count(read("pids"), '\n'), threads);
  }
  EXPECT_TRUE(results_in("r1") == results_in("r3"));
  for (const JsonNode& room : roomsmith("export r1 --out -").lines()) {
    EXPECT_GE(room["playtest"]["measures"]["judge.pits"].number(), 6);
    EXPECT_FALSE(room["legend"]["a"].present());
  }
}

TEST_F(Judges, HaveTheirSignaturesSpreadOverThePool) {
  const Finished run = small_run("--out r" + judge("answer.update(signature=str(hash % 5))"));
  ASSERT_EQ(run.status, 0) << run.err;
  EXPECT_THAT(run.out, HasSubstr("signature repeats in 5 of the kept rooms"));
  std::map<std::string, int> rooms;
  for (const JsonNode& playtest : kept("r")) ++rooms[playtest["signature"].text()];
  EXPECT_THAT(rooms, AllOf(testing::SizeIs(5), testing::Each(testing::Pair(testing::_, 2))));
}

// Each signature is one of ten letters eight times, and then one of two endings. So two of them
// differ by 0.2 if the letter is the same, and otherwise by 0.8 or 1.
TEST_F(Judges, KeepTheirSignaturesAsFarApartAsTheRoomsAllow) {
  const std::string flags =
      judge("answer.update(signature=chr(97 + hash % 10) * 8 + str(hash // 10 % 2) * 2)") +
      "--set pool.min_signature_difference=";
  const Finished run = small_run("--out too-far" + flags + "0.9");
  ASSERT_EQ(run.status, 0) << run.err;
  std::set<char> letters;
  for (const JsonNode& playtest : kept("too-far")) letters.insert(playtest["signature"].text()[0]);
  EXPECT_EQ(letters.size(), 10);
  EXPECT_THAT(run.out, HasSubstr("closest signatures differ by 0.800"));
  EXPECT_THAT(small_run("--out near" + flags + "0.5").out,
              AllOf(HasSubstr("Kept 10"), testing::Not(HasSubstr("signature"))));
}

TEST_F(Judges, HaveAPoorerRoomKeptRatherThanARepeatedSignature) {
  const Finished run =
      small_run("--out r --set engagement.formula=judge.fun" +
                judge("answer.update(signature=str(hash % 20), fun=1 if hash % 20 < 6 else 0.7)"));
  ASSERT_EQ(run.status, 0) << run.err;
  std::set<std::string> signatures;
  for (const JsonNode& playtest : kept("r")) signatures.insert(playtest["signature"].text());
  EXPECT_EQ(signatures.size(), 10);
}

TEST_F(Judges, AreToldWhenTheirSignaturesCannotBeCompared) {
  const std::string flags = "--force --out r --set pool.min_signature_difference=0.3";
  EXPECT_THAT(small_run(flags + judge()).out, HasSubstr("no judge gave a \"signature\""));
  EXPECT_THAT(small_run(flags + judge("answer.update(signature=str(0) * 256 + text)")).out,
              HasSubstr("begin with the same 256 bytes"));
}

TEST_F(Judges, ThatScoreAllRoomsAlikeGiveTheSameRunOnAnyThreadCount) {
  const std::string flags =
      judge("answer.update(signature=text[17:51], fine=1)") +
      "--set engagement.formula=judge.fine --set pool.min_signature_difference=0.5";
  for (const int threads : {1, 3})
    ASSERT_EQ(small_run(fmt::format("{0} --threads {1} --out r{1}", flags, threads)).status, 0);
  EXPECT_TRUE(results_in("r1") == results_in("r3"));
}

TEST_F(Judges, ServeAGameThatIsNeitherPlayedNorProved) {
  const std::string flags =
      " --config bare --set room.doors=[] --set engagement.formula=judge.coins+longest_path" +
      judge();
  EXPECT_EQ(small_run("--out r" + flags).status, 2);
  const Finished run = small_run("--out r --no-proof --no-playtest" + flags);
  ASSERT_EQ(run.status, 0) << run.err;
  EXPECT_EQ(kept("r").size(), 10);
  EXPECT_EQ(kept("r")[0]["episodes"].integer(), 0);
  EXPECT_EQ(roomsmith("check r/rooms").status, 1);
  EXPECT_THAT(small_run("--out s --no-playtest --target difficulty=0..1").err,
              HasSubstr("difficulty comes from play"));
}

TEST_F(Judges, TakePartInComparisonsOfConfigsAndOfFolders) {
  write("pitted.json", R"({"tables": {"terrain": {"pit": 90}}})");
  const std::string sizes = " --batches 1 --batch-size 30 --keep 10 ";
  EXPECT_THAT(roomsmith("compare default pitted.json --seeds 2 --all" + sizes + judge()).out,
              HasSubstr("judge.pits"));
  roomsmith("run --out a" + sizes);
  roomsmith("run --out b --config pitted.json" + sizes);
  EXPECT_THAT(roomsmith("compare a b --all" + judge()).out, HasSubstr("judge.pits"));
}

TEST_F(Judges, AreNotNeededToMergeIslands) {
  for (const int island : {1, 2})
    small_run(
        fmt::format("--shard {0}/2 --out i/{0} --set engagement.formula=judge.coins", island) +
        judge());
  ASSERT_EQ(roomsmith("merge i --out m").status, 0);
  for (const JsonNode& playtest : kept("m"))
    EXPECT_EQ(playtest["engagement"].number(), playtest["measures"]["judge.coins"].number());
}

TEST_F(Judges, ThatFailAreNamedWithTheRoomAndTheirLastWords) {
  const std::string id = roomsmith("export room.txt --out -").lines().at(0)["id"].text();
  const std::vector<std::pair<std::string, std::string>> failures{
      {"sys.exit(7)", "exited with status 7"},
      {"os.kill(os.getpid(), 9)", "killed by signal 9"},
      {"time.sleep(99)", "no answer within 2 s"},
      {"[print(42, file=sys.stderr) for _ in iter(int, 1)]", "no answer within 2 s"},
      {"[print(text, end=str()) for _ in iter(int, 1)]", "more than the limit of 1 MiB"},
      {"os.write(1, 2 * (json.dumps(answer) + chr(10)).encode())", "more than one line"},
      {"print(text, flush=True); time.sleep(99)", "no JSON object"},
      {"answer.update(pits=1e999)", "no JSON object"},
      {"answer.update(reject=[1])", "is no reason"},
      {"answer.clear()", R"(has no number "pits", which is needed by --set)"}};
  for (const auto& [change, words] : failures) {
    const Finished result =
        roomsmith("playtest room.txt --judge-timeout 2 --set engagement.formula=judge.pits" +
                  judge("start_helper(); " + change));
    EXPECT_EQ(result.status, 3) << change;
    EXPECT_THAT(result.err, AllOf(HasSubstr("room.txt: the judge `python3"), HasSubstr(id),
                                  HasSubstr(words), HasSubstr("\n    42")));
    EXPECT_FALSE(has_judge_left()) << change;
  }
}

TEST_F(Judges, EndWhenRoomsmithIsKilled) {
  shell("timeout 20 roomsmith playtest room.txt" +
        judge("start_helper(); os.kill(os.getppid(), 9); time.sleep(99)"));
  EXPECT_EQ(std::ranges::count(read("pids"), '\n'), 2);
  EXPECT_FALSE(has_judge_left());
}

TEST_F(Judges, ThatFailLeaveARunThatResumesToTheSameBytes) {
  const std::string flags = "--threads 1 --log --set engagement.formula=judge.coins+pickup --out ";
  ASSERT_EQ(small_run(flags + "whole" + judge()).status, 0);
  const Finished failed = small_run(flags + "r" + judge("assert number < 100"));
  EXPECT_EQ(failed.status, 3);
  EXPECT_THAT(failed.err, AllOf(HasSubstr("AssertionError"), HasSubstr("--resume")));
  EXPECT_THAT(small_run(flags + "r --resume").err, HasSubstr("it had a --judge"));
  const Finished resumed = small_run(flags + "r --resume" + judge());
  EXPECT_THAT(resumed.err, testing::ContainsRegex("Resuming after batch [12]"));
  EXPECT_TRUE(results_in("r") == results_in("whole"));
}

TEST_F(Judges, ThatRejectedAWholeBatchCanBeMended) {
  EXPECT_THAT(small_run("--threads 1 --out r" + judge("answer.update(reject=number >= 40)")).err,
              HasSubstr("Stopped after batch 1 of 4"));
  EXPECT_THAT(small_run("--out r --resume" + judge()).err, HasSubstr("batch 4/4"));
}

TEST_F(Judges, ThatFailAtOnceLeaveAnEarlierRunWhole) {
  small_run("--out r");
  const std::map<std::string, std::string> before = files("r");
  EXPECT_EQ(small_run("--out r --force --log --judge false").status, 3);
  EXPECT_TRUE(files("r") == before);
}

TEST(LoggedRuns, ResumeAfterKills) {
  expect_to_resume_after_kills("run --batches 6 --batch-size 40 --keep 8 --log --out folder", 5);
}

TEST_F(Judges, MistakesOnTheCommandLineAreNamed) {
  const auto expect = [&](const std::string& flags, int status, const std::string& words) {
    const Finished result = roomsmith("playtest room.txt " + flags);
    EXPECT_EQ(result.status, status) << flags;
    EXPECT_THAT(result.err, HasSubstr(words));
  };
  expect("--judge ./absent", 3, "cannot be started");
  expect(R"(--judge "game 'level")", 2, "a quote is left open");
  expect("--judge cat --judge-timeout soon", 2, "give a number of seconds");
  expect("--set engagement.formula=judge.fun", 2, "judge.fun comes from a judge");
  EXPECT_EQ(roomsmith("generate --count 1 --out - --set engagement.formula=judge.fun").status, 0);
  const Finished rejected = small_run("--out r" + judge("answer.update(reject=True)"));
  EXPECT_EQ(rejected.status, 1);
  EXPECT_THAT(rejected.err, HasSubstr("the judge rejected 40 rooms"));
}

TEST_F(Judges, TheManualsCommandsAndTheExampleWork) {
  shell(fmt::format("cp -r {} .", project_file("examples")));
  const auto results = follow_page(*this, "docs/judges.md");
  ASSERT_GE(results.size(), 3);
  for (const auto& [line, result] : results) EXPECT_EQ(result.status, 0) << line << result.err;
  std::set<std::string> flights;
  for (const JsonNode& playtest : kept("firefly")) flights.insert(playtest["signature"].text());
  EXPECT_EQ(flights.size(), 24);
}

}  // namespace
}  // namespace roomsmith::test
