#include "output/godot/resource_writer.h"

#include <fmt/format.h>

#include <algorithm>

namespace roomsmith {
namespace {

std::string node_name(std::string name) {
  const auto is_refused = [](char letter) {
    return std::string_view(".:@/\"%").find(letter) != std::string_view::npos;
  };
  std::ranges::replace_if(name, is_refused, '_');
  return one_line(name);
}

}  // namespace

std::string GodotResourceWriter::external(std::string_view type, const std::string& path) {
  const size_t id = 1 + (std::ranges::find(external_paths_, path) - external_paths_.begin());
  if (id > external_paths_.size()) {
    external_paths_.push_back(path);
    externals_ +=
        fmt::format("[ext_resource type=\"{}\" path={} id=\"{}\"]\n", type, one_line(path), id);
  }
  return fmt::format("ExtResource(\"{}\")", id);
}

void GodotResourceWriter::begin(std::string_view heading) {
  body_ += fmt::format("\n[{}]\n", heading);
}

void GodotResourceWriter::begin_node(const std::string& name, std::string_view type,
                                     const std::string& parent) {
  begin(fmt::format("node name={} type=\"{}\"{}", node_name(name), type,
                    parent.empty() ? "" : " parent=" + one_line(parent)));
}

void GodotResourceWriter::begin_instance(const std::string& name, const std::string& scene,
                                         const std::string& parent) {
  begin(fmt::format("node name={} parent={} instance={}", node_name(name), one_line(parent),
                    external("PackedScene", scene)));
}

void GodotResourceWriter::set(std::string_view key, std::string_view written) {
  body_ += fmt::format("{} = {}\n", key, written);
}

void GodotResourceWriter::set_metadata(const std::string& name, const JsonDocument& value) {
  std::string key = name.empty() || (name[0] >= '0' && name[0] <= '9') ? "_" : "";
  for (const char letter : name) key += letter > 0 && std::isalnum(letter) != 0 ? letter : '_';
  if (!value.is_null()) set("metadata/" + key, one_line(value));
}

std::string GodotResourceWriter::text(std::string_view heading) const {
  return fmt::format("[{}]\n\n{}{}", heading, externals_, body_);
}

}  // namespace roomsmith
