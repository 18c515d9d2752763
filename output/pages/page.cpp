#include "output/pages/page.h"

#include <fmt/format.h>

#include <map>

#include "core/text/base64.h"

namespace roomsmith {
namespace {

std::string data_url(std::string_view type, std::string_view bytes) {
  return fmt::format("data:{};base64,{}", type, to_base64(bytes));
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

std::string page_html(const std::string& name, const JsonDocument& data,
                      std::span<const BuiltinFile> served_files) {
  std::map<std::string, std::string> texts;
  std::string style;
  JsonDocument modules;
  for (const std::span<const BuiltinFile> files : {web_files(), served_files}) {
    for (const BuiltinFile& file : files) {
      texts[std::string(file.name)] = file.text;
      if (file.name.ends_with(".css")) style += file.text;
      if (file.name.ends_with(".js"))
        modules["imports"][std::string(file.name)] = data_url("text/javascript", file.text);
    }
  }
  return fmt::format(fmt::runtime(texts["frame.html"]), fmt::arg("format", page_format.name),
                     fmt::arg("version", page_format.version), fmt::arg("name", name),
                     fmt::arg("server", served_files.empty() ? "" : " 'self'; connect-src 'self'"),
                     fmt::arg("style", style), fmt::arg("body", texts[name + ".html"]),
                     fmt::arg("data", script_text(data)),
                     fmt::arg("modules", script_text(modules)));
}

std::string image_url(const Image& image, std::optional<Color> clear) {
  return data_url("image/png", encode_png(image, clear));
}

Image fitted(Image picture, int most_pixels) {
  int shrink = 1;
  while (picture.size().area() / (shrink * shrink) > most_pixels) shrink *= 2;
  return shrink > 1 ? shrunk(picture, shrink) : std::move(picture);
}

std::string picture_url(const Image& picture, int most_pixels) {
  return image_url(fitted(picture, most_pixels));
}

}  // namespace roomsmith
