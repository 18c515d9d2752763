#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "output/json.h"

namespace roomsmith {

// Writes Godot's text format. JSON's strings, numbers, lists and objects are all valid there.
class GodotResourceWriter {
 public:
  // Returns the value that refers to this file, and lists the file once.
  std::string external(std::string_view type, const std::string& path);
  // Starts a section, such as `[resource]`. Give what stands between the brackets.
  void begin(std::string_view heading);
  // The root has no parent, and its children have ".".
  void begin_node(const std::string& name, std::string_view type, const std::string& parent = "");
  void begin_instance(const std::string& name, const std::string& scene, const std::string& parent);

  // `written` is already in Godot's syntax, as in `Vector2(8, 8)`.
  void set(std::string_view key, std::string_view written);
  // Godot allows only letters, digits and underscores in the name, so others become underscores.
  void set_metadata(const std::string& name, const JsonDocument& value);

  // `heading` is the file's first section.
  std::string text(std::string_view heading) const;

 private:
  std::vector<std::string> external_paths_;
  std::string externals_;
  std::string body_;
};

}  // namespace roomsmith
