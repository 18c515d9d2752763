// What the JSON writers share. Only they include it.
#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "core/formats.h"
#include "core/tables.h"
#include "metrics/engagement.h"

namespace roomsmith {

using Document = nlohmann::ordered_json;

Document document_of(const Format& format);
// To six decimals, and whole numbers as such.
Document rounded(double number);
// "#40e0d0"
std::string hex_of(Color color);

Document to_document(const Tables& tables);
Document to_document(const Playtest& playtest, const std::vector<Persona>& personas);

std::string one_line(const Document& document);
// Indented, with whatever fits on one line left so. Ends with a line break.
std::string laid_out(const Document& document);

}  // namespace roomsmith
