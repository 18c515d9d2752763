#include "input/config/schema.h"

#include <nlohmann/json.hpp>

#include "input/files.h"

namespace roomsmith {
namespace {

const Json& schema() {
  static const Json parsed = Json::parse(builtin_file("schema.json").value_or(""));
  return parsed;
}

const Json& resolved(const Json& rule) {
  if (!rule.contains("$ref")) return rule;
  return schema().at(Json::json_pointer(rule["$ref"].get<std::string>().substr(1)));
}

const Json* rule_for_key(const Json& rule, const std::string& key) {
  if (rule.contains("properties") && rule["properties"].contains(key)) {
    return &resolved(rule["properties"][key]);
  }
  const auto others = rule.find("additionalProperties");
  return others != rule.end() && others->is_object() ? &resolved(*others) : nullptr;
}

bool has_type(const JsonNode& node, const std::string& type) {
  if (type == "object") return node.is_object();
  if (type == "array") return node.is_list();
  if (type == "string") return node.is_text();
  return type == "boolean" ? node.json().is_boolean() : node.json().is_number();
}

void validate(const JsonNode& node, const Json& rule);

void validate_object(const JsonNode& node, const Json& rule) {
  for (const JsonNode& member : node.members()) {
    if (const Json* inner = rule_for_key(rule, member.key())) {
      if (member.present()) validate(member, *inner);
    } else if (member.key() == "judge") {
      throw member.error(
          "a config never names a command to run; remove this, and give --judge COMMAND");
    } else if (rule.contains("properties")) {
      std::vector<std::string> known;
      for (const auto& property : rule["properties"].items()) known.push_back(property.key());
      throw member.error("unknown key; {}", suggest(member.key(), known));
    }
  }
}

void validate_list(const JsonNode& node, const Json& rule) {
  const std::vector<JsonNode> elements = node.elements();
  const size_t least = rule.value("minItems", 0);
  const size_t most = rule.value("maxItems", SIZE_MAX);
  if (elements.size() < least || elements.size() > most) {
    throw node.error("has {} values; give it {} {}", elements.size(),
                     least == most             ? "exactly"
                     : elements.size() < least ? "at least"
                                               : "at most",
                     elements.size() < least ? least : most);
  }
  for (const JsonNode& element : elements) validate(element, resolved(rule["items"]));
}

void validate_number(const JsonNode& node, const Json& rule) {
  const double value = node.number();
  if (value < rule.value("minimum", value) || value > rule.value("maximum", value)) {
    throw node.error("is {}{}; give a number from {} to {}", node.dump(),
                     value < 0 ? ", which is negative" : "", rule["minimum"].dump(),
                     rule["maximum"].dump());
  }
  if (rule["type"] == "integer" && !node.json().is_number_unsigned()) node.wide_integer();
}

void validate_text(const JsonNode& node, const Json& rule) {
  const std::string text = node.text();
  if (!rule.contains("enum")) return;
  const auto choices = rule["enum"].get<std::vector<std::string>>();
  if (std::ranges::count(choices, text) == 0) {
    throw node.error("\"{}\" is unknown; {}", text, suggest(text, choices));
  }
}

void validate(const JsonNode& node, const Json& rule) {
  if (!node.present()) throw node.error("is null; give it a value");
  if (rule.contains("anyOf")) {
    const Json* fitting = &resolved(rule["anyOf"][0]);
    for (const Json& choice : rule["anyOf"]) {
      if (has_type(node, resolved(choice)["type"])) fitting = &resolved(choice);
    }
    return validate(node, *fitting);
  }
  const std::string type = rule["type"];
  if (type == "object") validate_object(node, rule);
  if (type == "array") validate_list(node, rule);
  if (type == "string") validate_text(node, rule);
  if (type == "number" || type == "integer") validate_number(node, rule);
  if (type == "boolean") node.flag();
}

void allow_null(Json& rule) {
  if (!rule.is_structured()) return;
  for (Json& inner : rule) allow_null(inner);
  if (!rule.is_object() || !rule.value("type", Json()).is_string()) return;
  rule["type"] = Json::array({rule["type"], "null"});
  if (rule.contains("enum")) rule["enum"].push_back(nullptr);
}

}  // namespace

void validate_config(const JsonNode& config) { validate(config, schema()); }

void validate_part(const JsonNode& part, std::string_view definition) {
  if (part.present()) validate(part, schema()["definitions"][std::string(definition)]);
}

bool expects_text(const std::vector<std::string>& keys) {
  const Json* rule = &schema();
  for (const std::string& key : keys) {
    rule = rule_for_key(*rule, key);
    if (rule == nullptr) return false;
  }
  return rule->value("type", "") == "string";
}

std::string schema_for_editors() {
  Json lenient = schema();
  allow_null(lenient);
  return lenient.dump(2);
}

}  // namespace roomsmith
