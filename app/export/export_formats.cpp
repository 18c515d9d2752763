#include "app/export/export_format.h"

namespace roomsmith::app {

// Lists every export format by its name in export.formats. Each has a file in formats/ that defines
// the function make_NAME_format.
// clang-format off
#define EACH_FORMAT(REGISTER) \
  REGISTER(json) \
  REGISTER(txt) \
  REGISTER(png) \
  REGISTER(tmx) \
  REGISTER(tmj) \
  REGISTER(ldtk) \
  REGISTER(tscn) \
  REGISTER(xsb) \
  REGISTER(csv)
// clang-format on

#define DECLARE_FORMAT(name) \
  std::unique_ptr<ExportFormatWriter> make_##name##_format(const Config&);
EACH_FORMAT(DECLARE_FORMAT)

std::span<const std::string_view> export_format_names() {
#define FORMAT_NAME(name) std::string_view(#name),
  static constexpr std::array names{EACH_FORMAT(FORMAT_NAME)};
  return names;
}

std::unique_ptr<ExportFormatWriter> make_export_format(std::string_view name,
                                                       const Config& config) {
#define MAKE_FORMAT_IF_NAMED(format) \
  if (name == #format) return make_##format##_format(config);
  EACH_FORMAT(MAKE_FORMAT_IF_NAMED)
  throw config.error_at(
      "export.formats", "\"{}\" is unknown; {}", name,
      suggest(name, {export_format_names().begin(), export_format_names().end()}));
}

}  // namespace roomsmith::app
