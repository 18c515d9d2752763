#include "input/tiles/behavior_tree_reader.h"

#include <algorithm>

namespace roomsmith {
namespace {

using NodeKind = BehaviorTreeNode::Kind;

// Returns the first slot that is still free.
int add_node(const JsonNode& node, EnemyAiReader& parts, int free_slot) {
  // The keys are in the order of BehaviorTreeNode::Kind.
  static const std::vector<std::string> keys{"sequence", "selector",       "parallel", "invert",
                                             "repeat",   "always_succeed", "cooldown", "if",
                                             "do",       "subtree"};
  const std::string key = sole_key(node, keys);
  if (node["times"].present() && key != "repeat")
    throw node["times"].error("only a repeat has times; remove it");
  if (node["turns"].present() && key != "cooldown")
    throw node["turns"].error("only a cooldown has turns here; an action's go inside its \"do\"");
  if (key == "subtree") {
    parts.expand("subtrees", node[key],
                 [&](const JsonNode& subtree) { free_slot = add_node(subtree, parts, free_slot); });
    return free_slot;
  }
  parts.count_part(node);
  BehaviorTreeNode made{static_cast<NodeKind>(std::ranges::find(keys, key) - keys.begin())};
  made.first_slot = free_slot;
  if (made.kind == NodeKind::condition) made.index = parts.add_condition(node[key]);
  if (made.kind == NodeKind::action) made.index = parts.add_action(node[key]);
  if (made.kind == NodeKind::cooldown) made.index = parts.add_timer(node);
  made.count =
      made.kind == NodeKind::cooldown ? node["turns"].integer() : node["times"].integer_or(0);
  const bool keeps_progress =
      made.kind == NodeKind::sequence || made.kind == NodeKind::repeat ||
      made.kind == NodeKind::cooldown ||
      (made.kind == NodeKind::action && parts.ai().actions[made.index].turns > 1);
  if (keeps_progress && ++free_slot > EnemyAi::most_slots) {
    throw node.error(
        "the tree passes the limit of {} sequences, repeats, cooldowns and actions of several "
        "turns; simplify it",
        EnemyAi::most_slots);
  }
  std::vector<BehaviorTreeNode>& nodes = parts.ai().nodes;
  const size_t index = nodes.size();
  nodes.push_back(made);
  if (made.kind < NodeKind::condition) {
    for (const JsonNode& child : node[key].one_or_many())
      free_slot = add_node(child, parts, free_slot);
  }
  nodes[index].end = static_cast<int>(nodes.size());
  nodes[index].end_slot = free_slot;
  return free_slot;
}

}  // namespace

void read_tree(const JsonNode& tree, EnemyAiReader& parts) { add_node(tree, parts, 0); }

}  // namespace roomsmith
