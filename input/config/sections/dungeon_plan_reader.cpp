#include "input/config/sections/dungeon_plan_reader.h"

#include <algorithm>
#include <climits>

namespace roomsmith {
namespace {

class DungeonPlanReader {
 public:
  explicit DungeonPlanReader(const std::vector<std::string>& kinds) : kinds_(kinds) {}

  DungeonPlan read(const JsonNode& node, const DungeonSettings& settings) {
    for (const char* key : {"start", "path", "boss"}) {
      if (!node[key].present())
        throw node.error(R"(has no "{}"; a plan needs a start, a path and a boss)", key);
    }
    plan_.start = place(node["start"]);
    plan_.path = row(node["path"]);
    if (node["before_boss"].present()) plan_.before_boss = place(node["before_boss"]);
    plan_.boss = place(node["boss"]);
    if (node["treasure"].present())
      plan_.branches.push_back({"treasure", row(node["treasure"]), settings.treasure_rooms, true});
    std::vector<JsonNode> branches = node["branches"].members();
    std::ranges::stable_sort(
        branches, {}, [](const JsonNode& branch) { return branch["every"].integer_or(INT_MAX); });
    for (const JsonNode& branch : branches) read_branch(branch, settings.rooms);
    for (const JsonNode& sizes : node["sizes"].members()) read_sizes(sizes);
    return plan_;
  }

 private:
  std::string kind_named(const std::string& name, const JsonNode& node) const {
    if (std::ranges::count(kinds_, name) > 0) return name;
    throw node.error(R"(there is no kind "{}"; define it under "kinds", write {{"file": ...}} for )"
                     "a room of your own{}",
                     name, kinds_.empty() ? "" : ", or " + suggest(name, kinds_));
  }

  PlanPlace place(const JsonNode& node) {
    PlanPlace kinds;
    for (const JsonNode& choice : node.one_or_many()) {
      if (choice.is_text()) {
        kinds.push_back(kind_named(choice.text(), choice));
        continue;
      }
      if (!choice["file"].present()) throw choice.error(R"(has no "file"; name your room's file)");
      kinds.push_back(choice["file"].text());
      if (std::ranges::count(plan_.files, kinds.back()) > 0)
        throw choice.error(
            "the plan names this file twice, and no room is used twice; name another");
      plan_.files.push_back(kinds.back());
    }
    return kinds;
  }

  std::vector<PlanPlace> row(const JsonNode& node) {
    std::vector<PlanPlace> places;
    for (const JsonNode& element : node.elements()) places.push_back(place(element));
    return places;
  }

  void read_branch(const JsonNode& node, int rooms) {
    for (const char* part : {"start", "path", "side", "treasure", "before_boss", "boss"}) {
      if (node.key() == part) throw node.error("this name is taken; choose another");
    }
    if (!node["rooms"].present())
      throw node.error(R"(has no "rooms"; list its kinds, from the path to the dead end)");
    const int every = node["every"].integer_or(rooms);
    plan_.branches.push_back({node.key(), row(node["rooms"]), std::max(1, rooms / every)});
  }

  void read_sizes(const JsonNode& node) {
    WeightTable table;
    for (const JsonNode& size : node.members()) {
      table.names.push_back(size.key());
      table.weights.push_back(quantize(size.number()));
    }
    if (table.total() == 0) throw node.error(R"(has no weight; give one to a size, such as "1x1")");
    plan_.sizes[kind_named(node.key(), node)] = std::move(table);
  }

  const std::vector<std::string>& kinds_;
  DungeonPlan plan_;
};

}  // namespace

DungeonPlan read_dungeon_plan(const JsonNode& node, const DungeonSettings& settings,
                              const std::vector<std::string>& kinds) {
  return DungeonPlanReader(kinds).read(node, settings);
}

}  // namespace roomsmith
