#include "output/ldtk_blanks.h"

#include "core/builtin_file.h"

namespace roomsmith {

const Document& ldtk_blank(const char* kind) {
  static const Document blanks = Document::parse(ldtk_files()[0].text);
  return blanks.at(kind);
}

}  // namespace roomsmith
