#include "input/json_node.h"

#include <climits>
#include <cmath>
#include <nlohmann/json.hpp>
#include <set>

#include "core/limits.h"

namespace roomsmith {
namespace {

// Scans a document without building it, to catch what the parser would accept: repeated keys, and
// sizes or nesting beyond the limits.
class JsonValidator final : public nlohmann::json_sax<Json> {
 public:
  JsonValidator(std::string_view text, const std::string& source) : text_(text), source_(source) {}

  bool null() override { return count(); }
  bool boolean(bool /*value*/) override { return count(); }
  bool number_integer(number_integer_t /*value*/) override { return count(); }
  bool number_unsigned(number_unsigned_t /*value*/) override { return count(); }
  bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return count(); }
  bool string(string_t& /*value*/) override { return count(); }
  bool binary(binary_t& /*value*/) override { return count(); }
  bool start_object(size_t /*size*/) override { return descend(); }
  bool start_array(size_t /*size*/) override { return descend(); }
  bool end_object() override { return ascend(); }
  bool end_array() override { return ascend(); }

  bool key(string_t& key) override {
    if (keys_.back().size() == limits::max_entries)
      throw InputError("{}: an object has more keys than the limit of {}; split it", source_,
                       limits::max_entries);
    if (keys_.back().insert(key).second) return true;
    throw InputError("{}: the key \"{}\" stands twice in one object; join the two", source_, key);
  }

  bool parse_error(size_t position, const std::string& /*token*/,
                   const nlohmann::detail::exception& error) override {
    const std::string_view before = text_.substr(0, position > 0 ? position - 1 : 0);
    const size_t line_start = before.rfind('\n') + 1;
    const std::string_view message = error.what();
    const size_t dash = message.find(" - ");
    std::string why(
        message.substr(dash == std::string_view::npos ? message.find("] ") + 2 : dash + 3, 160));
    const size_t last = before.find_last_not_of(" \t\r\n");
    if (last != std::string_view::npos && before[last] == ',' &&
        text_.find_first_of("}]", before.size()) == before.size()) {
      why = "a comma before the closing bracket; remove it";
    }
    throw InputError("{}: line {}, column {}: not valid JSON: {}", source_,
                     std::ranges::count(before, '\n') + 1, before.size() - line_start + 1, why);
  }

 private:
  bool count() {
    if (++values_ <= limits::max_json_values) return true;
    throw InputError("{}: holds more values than the limit of {}; split it", source_,
                     limits::max_json_values);
  }

  bool descend() {
    count();
    keys_.emplace_back();
    if (keys_.size() <= limits::max_nesting) return true;
    throw InputError("{}: nested deeper than the limit of {}; flatten it", source_,
                     limits::max_nesting);
  }
  bool ascend() {
    keys_.pop_back();
    return true;
  }

  std::string_view text_;
  const std::string& source_;
  std::vector<std::set<std::string>> keys_;
  size_t values_ = 0;
};

}  // namespace

JsonNode::JsonNode(std::shared_ptr<const Json> document, SourceOf source_of)
    : document_(std::make_shared<SharedDocument>(
          SharedDocument{std::move(document), std::move(source_of)})),
      value_(document_->root.get()) {}

JsonNode JsonNode::parse(std::string_view text, const std::string& source) {
  JsonValidator inspector(text, source);
  Json::sax_parse(text, &inspector, Json::input_format_t::json, true, true);
  return {std::make_shared<Json>(Json::parse(text, nullptr, true, true)),
          [source](const std::vector<std::string>&) { return source; }};
}

bool JsonNode::present() const { return value_ != nullptr && !value_->is_null(); }
bool JsonNode::is_text() const { return present() && value_->is_string(); }
bool JsonNode::is_list() const { return present() && value_->is_array(); }
bool JsonNode::is_object() const { return present() && value_->is_object(); }

JsonNode JsonNode::child(const Json* value, std::string key) const {
  JsonNode node = *this;
  node.value_ = value;
  node.keys_.push_back(std::move(key));
  return node;
}

JsonNode JsonNode::operator[](std::string_view key) const {
  if (!present()) return child(nullptr, std::string(key));
  expect(is_object(), "an object, in { }");
  const auto found = value_->find(key);
  return child(found == value_->end() ? nullptr : &*found, std::string(key));
}

std::vector<JsonNode> JsonNode::members() const {
  std::vector<JsonNode> members;
  if (!present()) return members;
  expect(is_object(), "an object, in { }");
  for (auto member = value_->begin(); member != value_->end(); ++member) {
    members.push_back(child(&member.value(), member.key()));
  }
  return members;
}

std::vector<JsonNode> JsonNode::elements() const {
  std::vector<JsonNode> elements;
  if (!present()) return elements;
  expect(is_list(), "a list, in [ ]");
  if (value_->size() > limits::max_entries)
    throw error("is longer than the limit of {}; split it", limits::max_entries);
  for (const Json& element : *value_) {
    elements.push_back(child(&element, fmt::format("[{}]", elements.size())));
  }
  return elements;
}

std::vector<JsonNode> JsonNode::one_or_many() const {
  return present() && !is_list() ? std::vector{*this} : elements();
}

void JsonNode::expect(bool holds, std::string_view what) const {
  if (!present()) throw error("is missing; give it {}", what);
  if (!holds) throw error("is {:.40}; it must be {}", dump(), what);
}

std::string JsonNode::text() const {
  expect(is_text(), "text, in quotes");
  return value_->get<std::string>();
}

std::string JsonNode::text_or(std::string_view otherwise) const {
  return present() ? text() : std::string(otherwise);
}

double JsonNode::number() const {
  expect(present() && value_->is_number(), "a number");
  return value_->get<double>();
}

int64_t JsonNode::wide_integer() const {
  const double value = present() && value_->is_number() ? number() : 0.5;
  expect(value == std::floor(value) && std::abs(value) < 9e18, "a whole number");
  return value_->get<int64_t>();
}

int JsonNode::integer() const {
  expect(std::abs(wide_integer()) <= INT_MAX, "a smaller number");
  return static_cast<int>(wide_integer());
}

bool JsonNode::flag() const {
  expect(present() && value_->is_boolean(), "true or false");
  return value_->get<bool>();
}

std::vector<float> JsonNode::floats() const {
  const auto fits = [](const Json& element) {
    return element.is_number() && std::abs(element.get<double>()) < 1e6;
  };
  expect(is_list() && std::all_of(value_->begin(), value_->end(), fits),
         "a list of numbers of ordinary size");
  return value_->get<std::vector<float>>();
}

const Json& JsonNode::json() const {
  static const Json absent;
  return value_ != nullptr ? *value_ : absent;
}

std::string JsonNode::dump() const {
  return json().dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string JsonNode::place() const {
  std::string place = source();
  for (size_t i = 0; i < keys_.size(); ++i) {
    place += (i == 0 ? ": " : keys_[i].starts_with('[') ? "" : ".") + keys_[i];
  }
  return place;
}

void JsonNode::expect_format(const FormatNameAndVersion& format) const {
  const std::string found =
      is_object() && (*this)["format"].is_text() ? (*this)["format"].text() : "";
  if (found != format.name) {
    throw error("this is {}; give a file whose \"format\" is \"{}\"",
                found.empty() ? "not one of roomsmith's files" : "a " + found + " file",
                format.name);
  }
  const int version = (*this)["version"].integer();
  if (version < 1 || version > format.version) {
    throw(*this)["version"].error("is {}, and this roomsmith reads up to {}; use a newer one",
                                  version, format.version);
  }
}

}  // namespace roomsmith
