// Godot's text format, which scenes (.tscn) and resources (.tres) share. A file is a list of
// sections, each a heading in square brackets and then lines of `key = value`.
#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/error.h"

namespace roomsmith {

// A value as it is written, such as `Vector2(8, 8)`. It is empty if its key is absent.
struct GodotValue {
  std::string_view written;

  bool present() const { return !written.empty(); }
  bool is_true() const { return written == "true"; }
  // Returns each string in it, with the escapes undone.
  std::vector<std::string> texts() const;
  // Returns its first string, or the value as it is written if it has none.
  std::string text() const;
};

struct GodotSection {
  using Values = std::map<std::string, GodotValue, std::less<>>;

  std::string_view tag;  // such as "node" or "ext_resource"
  int line = 0;
  Values heading = {};
  Values properties = {};

  std::string field(std::string_view key) const;
  GodotValue operator[](std::string_view key) const;
};

class GodotFile {
 public:
  // Throws unless Godot 4 could have written the text.
  GodotFile(std::string text, std::filesystem::path path);
  GodotFile(const GodotFile&) = delete;
  GodotFile& operator=(const GodotFile&) = delete;

  const std::filesystem::path& path() const { return path_; }
  const std::vector<GodotSection>& sections() const { return sections_; }

  // Finds the section that an `ExtResource(...)` or a `SubResource(...)` names, or returns null.
  const GodotSection* resource(GodotValue reference) const;
  // Returns where an external resource's file is. `res://` is the folder of the project.
  std::filesystem::path file_of(const GodotSection& resource) const;

  // Returns the numbers of a property, such as a vector or an array. If it is absent, this returns
  // `otherwise`, and unless that is empty, the property must have as many.
  std::vector<double> numbers(const GodotSection& section, std::string_view key,
                              std::vector<double> otherwise = {}) const;
  // The same, for a whole number.
  int integer(const GodotSection& section, std::string_view key, int otherwise) const;

  InputError error(int line, std::string_view message) const;

 private:
  std::string text_;  // the sections point into it
  std::filesystem::path path_;
  std::vector<GodotSection> sections_;
  std::map<std::pair<bool, std::string>, size_t> resources_;  // by being external, and by id
};

// Returns the nearest folder at or above this one that holds a project.godot, or an empty path.
std::filesystem::path godot_project_around(const std::filesystem::path& folder);

}  // namespace roomsmith
