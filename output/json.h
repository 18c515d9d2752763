// Helpers that the JSON writers share. Only those writers include this header.
#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "core/formats.h"
#include "core/room.h"
#include "core/tables.h"
#include "metrics/engagement.h"

namespace roomsmith {

using JsonDocument = nlohmann::ordered_json;

JsonDocument document_of(const FormatNameAndVersion& format);
// Rounds to six decimals, and writes a whole number as an integer.
JsonDocument rounded(double number);
// Writes a color as in "#40e0d0".
std::string hex_of(Color color);

JsonDocument to_document(const std::vector<PlacedPiece>& pieces);
JsonDocument to_document(const WeightTables& tables);
JsonDocument to_document(const PlaytestResult& playtest, const std::vector<Persona>& personas);

std::string one_line(const JsonDocument& document);
// Returns indented JSON that keeps short objects and lists on one line. It ends with a line break.
std::string pretty_json(const JsonDocument& document);

}  // namespace roomsmith
