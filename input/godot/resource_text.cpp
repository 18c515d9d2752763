#include "input/godot/resource_text.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/editors/godot_tiles.h"
#include "core/limits.h"
#include "core/paths.h"
#include "input/files.h"
#include "input/json_node.h"

namespace roomsmith {
namespace {

// Returns the place just after the string that opens at `from`, or npos if it is never closed.
size_t end_of_string(std::string_view text, size_t from) {
  for (size_t at = from + 1; at < text.size(); at += text[at] == '\\' ? 2 : 1) {
    if (text[at] == '"') return at + 1;
  }
  return std::string_view::npos;
}

// Godot's escapes are JSON's, except that it leaves line breaks as they are, and \' is a quote.
std::string unquoted(std::string_view quoted) {
  std::string json;
  for (size_t at = 0; at < quoted.size(); ++at) {
    const char letter = quoted[at];
    if (letter == '\\') {
      if (std::string_view("\"\\bfnrtu").find(quoted[++at]) != std::string_view::npos) json += '\\';
      json += quoted[at];
    } else if (letter != '\r') {
      json += letter >= 0 && letter < ' ' ? fmt::format("\\u{:04x}", int{letter})
                                          : std::string(1, letter);
    }
  }
  const Json text = Json::parse(json, nullptr, false);
  return text.is_string() ? text.get<std::string>()
                          : std::string(quoted.substr(1, quoted.size() - 2));
}

class SectionScanner {
 public:
  SectionScanner(std::string_view text, const GodotFile& file) : rest_(text), file_(file) {}

  std::vector<GodotSection> sections() {
    std::vector<GodotSection> found;
    while (skip_blanks()) {
      if (rest_[0] == '[') {
        if (found.size() == limits::max_entries) throw too_large();
        found.push_back(heading());
      } else if (found.empty()) {
        throw damaged("it does not start with [gd_scene or [gd_resource");
      } else {
        read_entry(found.back().properties, "\r\n;");
      }
    }
    return found;
  }

 private:
  InputError damaged(std::string_view how) const {
    return file_.error(line_, fmt::format("{}; open it in Godot 4 and save it again", how));
  }

  InputError too_large() const {
    return file_.error(line_, fmt::format("the file is past the limits of {} nodes and {} values; "
                                          "split it",
                                          limits::max_entries, limits::max_json_values));
  }

  std::string_view take(size_t count) {
    const std::string_view taken = rest_.substr(0, count);
    line_ += static_cast<int>(std::ranges::count(taken, '\n'));
    rest_.remove_prefix(taken.size());
    return taken;
  }

  // Skips comments too. Returns whether any text is left.
  bool skip_blanks() {
    take(rest_.find_first_not_of(" \t\r\n"));
    while (rest_.starts_with(';')) {
      take(rest_.find('\n'));
      take(rest_.find_first_not_of(" \t\r\n"));
    }
    return !rest_.empty();
  }

  // Takes the text up to the first of `ends` that is outside all strings and brackets.
  std::string_view take_until(std::string_view ends) {
    int depth = 0;
    size_t at = 0;
    while (at < rest_.size() && (depth > 0 || ends.find(rest_[at]) == std::string_view::npos)) {
      const char letter = rest_[at];
      if (letter == '(' || letter == '[' || letter == '{') ++depth;
      if (letter == ')' || letter == ']' || letter == '}') --depth;
      at = letter == '"' ? end_of_string(rest_, at) : at + 1;
    }
    if (depth != 0 || at == std::string_view::npos)
      throw damaged("a string or a bracket is never closed");
    const std::string_view taken = take(at);
    return taken.substr(0, taken.find_last_not_of(" \t") + 1);
  }

  void read_entry(GodotSection::Values& values, std::string_view ends) {
    if (++values_read_ > limits::max_json_values) throw too_large();
    const GodotValue key{take_until("=\n")};
    if (!rest_.starts_with('=')) throw damaged("this is not a line of a Godot file");
    take(1);
    skip_blanks();
    values[key.text()] = {take_until(ends)};
  }

  GodotSection heading() {
    take(1);
    GodotSection section{take_until(" \t\r\n]"), line_};
    while (skip_blanks() && rest_[0] != ']') read_entry(section.heading, " \t\r\n]");
    if (take(1).empty()) throw damaged("a heading is never closed");
    return section;
  }

  std::string_view rest_;
  const GodotFile& file_;
  int line_ = 1;
  size_t values_read_ = 0;
};

}  // namespace

std::vector<std::string> GodotValue::texts() const {
  std::vector<std::string> found;
  for (size_t from = written.find('"'); from != std::string_view::npos;) {
    const size_t end = end_of_string(written, from);
    found.push_back(unquoted(written.substr(from, end - from)));
    from = written.find('"', end);
  }
  return found;
}

std::string GodotValue::text() const {
  const size_t from = written.find('"');
  if (from == std::string_view::npos) return std::string(written);
  return unquoted(written.substr(from, end_of_string(written, from) - from));
}

std::string GodotSection::field(std::string_view key) const {
  const auto found = heading.find(key);
  return found != heading.end() ? found->second.text() : "";
}

GodotValue GodotSection::operator[](std::string_view key) const {
  const auto found = properties.find(key);
  return found != properties.end() ? found->second : GodotValue{};
}

GodotFile::GodotFile(std::string text, std::filesystem::path path)
    : text_(std::move(text)), path_(std::move(path)) {
  sections_ = SectionScanner(text_, *this).sections();
  if (sections_.empty() || !sections_[0].tag.starts_with("gd_"))
    throw error(1, "this is no scene or resource of Godot's; give a .tscn file that it saved");
  if (const std::string format = sections_[0].field("format"); format == "1" || format == "2")
    throw error(1, "this is a file of Godot 3; open the project in Godot 4 and save it again");
  for (size_t i = 0; i < sections_.size(); ++i) {
    const bool is_external = sections_[i].tag == "ext_resource";
    if (is_external || sections_[i].tag == "sub_resource")
      resources_[{is_external, sections_[i].field("id")}] = i;
  }
}

const GodotSection* GodotFile::resource(GodotValue reference) const {
  const auto found =
      resources_.find({reference.written.starts_with("ExtResource"), reference.text()});
  return found != resources_.end() ? &sections_[found->second] : nullptr;
}

std::filesystem::path GodotFile::file_of(const GodotSection& resource) const {
  const std::string name = resource.field("path");
  const std::filesystem::path folder = path_.parent_path();
  if (!name.starts_with(godot_project_root)) return (folder / name).lexically_normal();
  const std::filesystem::path project = godot_project_around(folder);
  return ((project.empty() ? folder : project) / name.substr(godot_project_root.size()))
      .lexically_normal();
}

std::vector<double> GodotFile::numbers(const GodotSection& section, std::string_view key,
                                       std::vector<double> otherwise) const {
  std::string_view list = section[key].written;
  if (list.empty()) return otherwise;
  if (const size_t open = list.find('('); open != std::string_view::npos)
    list = list.substr(open + 1, list.size() - open - 2);
  const bool is_flat = list.find_first_of("[{") == std::string_view::npos &&
                       std::cmp_less(std::ranges::count(list, ','), limits::max_json_values);
  const Json parsed = is_flat ? Json::parse(fmt::format("[{}]", list), nullptr, false) : Json();
  if (!parsed.is_array() ||
      !std::all_of(parsed.begin(), parsed.end(), std::mem_fn(&Json::is_number)) ||
      (!otherwise.empty() && parsed.size() != otherwise.size())) {
    throw error(
        section.line,
        fmt::format("{} does not hold the numbers that it should; set it again in Godot", key));
  }
  return parsed.get<std::vector<double>>();
}

int GodotFile::integer(const GodotSection& section, std::string_view key, int otherwise) const {
  return static_cast<int>(std::clamp(numbers(section, key, {1.0 * otherwise})[0], -1e9, 1e9));
}

InputError GodotFile::error(int line, std::string_view message) const {
  return InputError("{}:{}: {}", path_text(path_), line, message);
}

std::filesystem::path godot_project_around(const std::filesystem::path& folder) {
  std::filesystem::path above = std::filesystem::absolute(folder / ".").lexically_normal();
  for (; !is_file(above / "project.godot"); above = above.parent_path()) {
    if (!above.has_relative_path()) return {};
  }
  return above;
}

}  // namespace roomsmith
