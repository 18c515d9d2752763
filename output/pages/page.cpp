#include "output/pages/page.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/builtin_file.h"
#include "core/text/base64.h"

namespace roomsmith {
namespace {

std::string data_url(std::string_view type, std::string_view bytes) {
  return fmt::format("data:{};base64,{}", type, to_base64(bytes));
}

std::string_view web_file(std::string_view name) {
  const std::span<const BuiltinFile> files = web_files();
  return std::ranges::find(files, name, &BuiltinFile::name)->text;
}

// Escapes every "<", so that nothing in the text can close the script element.
std::string script_text(const JsonDocument& document) {
  std::string text;
  for (const char letter : one_line(document)) {
    if (letter == '<') {
      text += "\\u003c";
    } else {
      text += letter;
    }
  }
  return text;
}

}  // namespace

std::string page_html(const std::string& name, const JsonDocument& data) {
  JsonDocument modules;
  for (const BuiltinFile& file : web_files()) {
    if (file.name.ends_with(".js"))
      modules["imports"][std::string(file.name)] = data_url("text/javascript", file.text);
  }
  return fmt::format(
      fmt::runtime(web_file("frame.html")), fmt::arg("format", page_format.name),
      fmt::arg("version", page_format.version), fmt::arg("name", name),
      fmt::arg("style", web_file("page.css")), fmt::arg("body", web_file(name + ".html")),
      fmt::arg("data", script_text(data)), fmt::arg("modules", script_text(modules)));
}

std::string image_url(const Image& image, std::optional<Color> clear) {
  return data_url("image/png", encode_png(image, clear));
}

std::string picture_url(const Image& picture) {
  constexpr int most_pixels = 420'000;
  int shrink = 1;
  while (picture.size().area() / (shrink * shrink) > most_pixels) shrink *= 2;
  return image_url(shrink > 1 ? shrunk(picture, shrink) : picture);
}

}  // namespace roomsmith
