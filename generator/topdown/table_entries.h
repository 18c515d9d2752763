#pragma once

#include "core/tables.h"
#include "generator/table_entries.h"

namespace roomsmith::topdown {

constexpr std::array<std::string_view, 3> own_tables{"placement", "shape", "winding"};
constexpr std::array<std::string_view, 8> optional_tables{
    "puzzle", "encounters", "chamber", "corridor", "loop", "furnishing", "doorway", "prize"};

enum class ObstacleShape : uint8_t { single, clump, line, block, corner, enclosure, pillars };
constexpr std::array<std::string_view, 7> shape_names{"single", "clump",     "line",   "block",
                                                      "corner", "enclosure", "pillars"};

enum class ContentPlacementStyle : uint8_t { open, route, alcove, guarded, hidden, anywhere };
constexpr std::array<std::string_view, 6> placement_names{"open",    "route",  "alcove",
                                                          "guarded", "hidden", "anywhere"};

enum class PathWindingStyle : uint8_t { straight, gentle, wild };
constexpr std::array<std::string_view, 3> winding_names{"straight", "gentle", "wild"};

enum class ChamberShape : uint8_t {
  hall,
  closet,
  round,
  ring,
  cross,
  corner,
  lobes,
  cavern,
  niche
};
constexpr std::array<std::string_view, 9> chamber_shape_names{
    "hall", "closet", "round", "ring", "cross", "corner", "lobes", "cavern", "niche"};

// `blocks` go onto plates, and `bridges` are blocks that go into pits.
enum class Mechanic : uint8_t { blocks, bridges, ice, switches, crumbling, conveyors, ledges };
constexpr std::array<std::string_view, 7> mechanic_names{
    "blocks", "bridges", "ice", "switches", "crumbling", "conveyors", "ledges"};

// Reads an entry of tables.puzzle, such as "ice" or "blocks+ice". It is empty if that is not one.
std::vector<Mechanic> parse_mechanics(std::string_view name);

void add_default_tables(WeightTables& tables);
std::string own_entry_problem(std::string_view table, std::string_view entry);

}  // namespace roomsmith::topdown
