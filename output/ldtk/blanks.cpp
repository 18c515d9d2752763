#include "output/ldtk/blanks.h"

#include "core/builtin_file.h"

namespace roomsmith {

const JsonDocument& ldtk_blank(const char* kind) {
  static const JsonDocument blanks = JsonDocument::parse(ldtk_files()[0].text);
  return blanks.at(kind);
}

}  // namespace roomsmith
