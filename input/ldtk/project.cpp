#include "input/ldtk/project.h"

#include <algorithm>
#include <array>
#include <functional>

#include "core/editors/ldtk_json_filter.h"
#include "core/limits.h"
#include "core/paths.h"
#include "input/files.h"

namespace roomsmith {
namespace {

namespace fs = std::filesystem;

void for_each_block(const fs::path& path, const std::function<void(std::string_view)>& visit) {
  const std::unique_ptr<std::istream> file = open_file(path);
  std::array<char, 1 << 14> block{};
  while (file->read(block.data(), block.size()).gcount() > 0)
    visit({block.data(), static_cast<size_t>(file->gcount())});
}

std::string read_to_copy(const fs::path& path) {
  std::string bytes;
  for_each_block(path, [&](std::string_view block) {
    bytes += block;
    if (bytes.size() <= limits::max_ldtk_text_bytes) return;
    throw InputError(
        "{}: is larger than the limit of {} MiB for a file that --into copies; split it",
        path_text(path), limits::max_ldtk_text_bytes >> 20);
  });
  return bytes;
}

// Returns the path relative to the project's folder. Like LDtk, this also looks in the folder that
// is named after the project, since the two may have been renamed together.
fs::path level_file_of(const JsonNode& level) {
  const fs::path project = level.source();
  const JsonNode written = level["externalRelPath"];
  const fs::path path = written.text();
  for (const fs::path& file : {path, project.stem() / path.filename()}) {
    if (is_file(project.parent_path() / file)) return file;
  }
  throw written.error("the level's file {} is missing; keep its folder beside the project",
                      path_text(project.parent_path() / path));
}

bool is_kept_apart(const JsonNode& level) {
  return !level["layerInstances"].present() && level["externalRelPath"].present();
}

}  // namespace

JsonNode parse_ldtk_file(const fs::path& path) {
  std::error_code unknown;
  const uintmax_t size = fs::file_size(path, unknown);
  const bool is_too_large = !unknown && size > limits::max_ldtk_file_bytes;
  LdtkJsonFilter filter(size <= limits::max_file_bytes);
  for_each_block(path, [&](std::string_view block) {
    filter.feed(block);
    if (!is_too_large && !filter.is_past_byte_limits()) return;
    throw InputError(
        "{}: the file is larger than the limit of {} MiB, or of {} MiB without its auto-layer "
        "tiles; have LDtk save the levels to separate files",
        path_text(path), limits::max_ldtk_file_bytes >> 20, limits::max_ldtk_text_bytes >> 20);
  });
  return JsonNode::parse(as_text(filter.take_text(), path_text(path)), path_text(path));
}

std::vector<JsonNode> ldtk_levels_of(const JsonNode& project) {
  if (!project.is_object() || !project["defs"].present()) {
    throw project.error(
        "is no LDtk project; give the .ldtk file, which a level needs for its definitions");
  }
  std::vector<JsonNode> levels = project["levels"].elements();
  for (const JsonNode& world : project["worlds"].elements())
    std::ranges::copy(world["levels"].elements(), std::back_inserter(levels));
  return levels;
}

JsonNode ldtk_level_with_layers(const JsonNode& level) {
  if (!is_kept_apart(level)) return level;
  return parse_ldtk_file(fs::path(level.source()).parent_path() / level_file_of(level));
}

LdtkSourceProject read_ldtk_original(const fs::path& path) {
  LdtkSourceProject original{as_text(read_to_copy(path), path_text(path)), {}, {}};
  const JsonNode project = JsonNode::parse(original.text, path_text(path));
  const auto take = [&](const JsonNode& name, const fs::path& written) {
    const fs::path relative = written.lexically_normal();
    if (original.companions.contains(path_text(relative))) return;
    if (std::error_code ignored;
        stays_inside(relative) && fs::is_regular_file(path.parent_path() / relative, ignored)) {
      original.companions[path_text(relative)] = read_to_copy(path.parent_path() / relative);
    } else if (name.key() == "externalRelPath" && !stays_inside(relative)) {
      throw name.error(
          "{} lies outside the project's folder, so it cannot be copied into --out; move it there",
          name.dump());
    } else {
      original.missing.push_back(name.text());
    }
  };
  const auto take_named = [&](const JsonNode& name) {
    if (name.present()) take(name, name.text());
  };
  for (const JsonNode& level : ldtk_levels_of(project)) {
    ldtk_level_with_layers(level);  // so that a damaged file is reported, not copied
    if (is_kept_apart(level)) take(level["externalRelPath"], level_file_of(level));
    take_named(level["bgRelPath"]);
  }
  for (const JsonNode& tile_set : project["defs"]["tilesets"].elements())
    take_named(tile_set["relPath"]);
  for (const JsonNode& list : project["defs"]["externalEnums"].elements())
    take_named(list["externalRelPath"]);
  return original;
}

}  // namespace roomsmith
