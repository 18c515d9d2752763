#pragma once

#include <functional>
#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "core/error.h"
#include "core/formats.h"

namespace roomsmith {

using Json = nlohmann::json;

// A JSON value that knows its file and key, so that every error can name them. A missing key gives
// an absent node, and the error comes only when a value is read from that node.
class JsonNode {
 public:
  // Returns the file that the value under these keys came from.
  using SourceOf = std::function<std::string(const std::vector<std::string>& keys)>;

  JsonNode(std::shared_ptr<const Json> document, SourceOf source_of);
  // Accepts JSON with comments. Throws on bad syntax, a repeated key, or too deep nesting.
  static JsonNode parse(std::string_view text, const std::string& source);

  bool present() const;
  bool is_text() const;
  bool is_list() const;
  bool is_object() const;
  JsonNode operator[](std::string_view key) const;
  // Both are empty for an absent node.
  std::vector<JsonNode> members() const;
  std::vector<JsonNode> elements() const;
  // A list's elements, or a single value as a list of one.
  std::vector<JsonNode> one_or_many() const;

  std::string text() const;
  double number() const;
  int integer() const;
  int64_t wide_integer() const;
  bool flag() const;
  std::vector<float> floats() const;
  std::string text_or(std::string_view otherwise) const;
  double number_or(double otherwise) const { return present() ? number() : otherwise; }
  int integer_or(int otherwise) const { return present() ? integer() : otherwise; }
  bool flag_or(bool otherwise) const { return present() ? flag() : otherwise; }
  const Json& json() const;
  std::string dump() const;

  const std::string& key() const { return keys_.back(); }
  std::string source() const { return document_->source_of(keys_); }
  // Returns the file and the key, as in "game.json: tables.terrain.pit".
  std::string place() const;

  template <class... Args>
  InputError error(fmt::format_string<Args...> format, Args&&... args) const {
    return InputError("{}: {}", place(), fmt::format(format, std::forward<Args>(args)...));
  }

  // Throws unless this object has the given format, in a version that can be read.
  void expect_format(const FormatNameAndVersion& format) const;

 private:
  struct SharedDocument {
    std::shared_ptr<const Json> root;
    SourceOf source_of;
  };
  JsonNode child(const Json* value, std::string key) const;
  void expect(bool holds, std::string_view what) const;

  std::shared_ptr<const SharedDocument> document_;
  const Json* value_;
  std::vector<std::string> keys_;  // "[2]" for a list's element
};

}  // namespace roomsmith
