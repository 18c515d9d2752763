// What the JSON writers share. Only they include it.
#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "core/formats.h"
#include "core/tables.h"
#include "metrics/engagement.h"

namespace roomsmith {

using JsonDocument = nlohmann::ordered_json;

JsonDocument document_of(const FileFormat& format);
// To six decimals, and whole numbers as such.
JsonDocument rounded(double number);
// "#40e0d0"
std::string hex_of(Color color);

JsonDocument to_document(const WeightTables& tables);
JsonDocument to_document(const PlaytestResult& playtest, const std::vector<Persona>& personas);

std::string one_line(const JsonDocument& document);
// Indented, with whatever fits on one line left so. Ends with a line break.
std::string laid_out(const JsonDocument& document);

}  // namespace roomsmith
