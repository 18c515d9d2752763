#include "output/ldtk/auto_layer_rules.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace roomsmith {
namespace {

// In a pattern, a negative number forbids what the positive one demands.
constexpr int any_value = 1'000'001;
constexpr int per_group = 1000;

int positive(const JsonDocument& holder, const char* key) {
  return std::max(1, holder.at(key).get<int>());
}

// A rule, with the fields that are needed for every cell read from the JSON once.
struct AutoRule {
  const JsonDocument& document;
  std::vector<int> pattern = document.at("pattern");
  int size = document.at("size");
  JsonDocument outside = document.value("outOfBoundsValue", JsonDocument());
  float chance = document.at("chance");
  bool has_noise = document.at("perlinActive") == true;
  bool flips_x = document.at("flipX") == true;
  bool flips_y = document.at("flipY") == true;
  bool skips_cells = positive(document, "xModulo") > 1 || positive(document, "yModulo") > 1;
  JsonDocument::array_t tiles = {};
};

// Imitates LDtk's Perlin noise: cells form patches of about the noise's scale, and half of the
// patches pass.
bool passes_noise(const JsonDocument& rule, Cell cell, Seed seed) {
  const double scale = rule.at("perlinScale");
  const auto patch = [&](int place) {
    return static_cast<uint64_t>(std::clamp(place * scale, 0.0, 1e9));
  };
  return (derive(derive(derive(seed, one_line(rule.at("perlinSeed"))), patch(cell.x)),
                 patch(cell.y)) &
          1) != 0;
}

bool is_in_step(const JsonDocument& rule, Cell cell) {
  const int across = positive(rule, "xModulo");
  const int down = positive(rule, "yModulo");
  const int64_t x = rule.at("checker") == "Horizontal" ? cell.x + cell.y / down % 2
                                                       : cell.x - rule.at("xOffset").get<int64_t>();
  const int64_t y = rule.at("checker") == "Vertical" ? cell.y + cell.x / across % 2
                                                     : cell.y - rule.at("yOffset").get<int64_t>();
  return x % across == 0 && y % down == 0;
}

class AutoLayerRenderer {
 public:
  AutoLayerRenderer(const JsonDocument& layer, const JsonDocument& source,
                    const JsonDocument& tile_set, const Grid<int>& values, Seed seed)
      : layer_(layer),
        tile_set_(tile_set),
        values_(values),
        seed_(seed),
        random_(seed),
        covered_(values.size()) {
    for (const JsonDocument& value : source.at("intGridValues"))
      groups_[value.at("value")] = value.at("groupUid");
    const JsonDocument cache = tile_set.value("cachedPixelData", JsonDocument());
    if (cache.is_object()) opaque_ = cache.value("opaqueTiles", "");
  }

  void apply(AutoRule& rule) {
    const JsonDocument& document = rule.document;
    const bool stops = document.at("breakOnMatch");
    for (const Cell cell : values_.cells()) {
      if (covered_[cell] || (rule.skips_cells && !is_in_step(document, cell)) ||
          (rule.has_noise && !passes_noise(document, cell, seed_)))
        continue;
      if (random_.unit() >= rule.chance) continue;
      for (int flips = 0; flips < 4; ++flips) {
        const bool may_flip = (flips % 2 == 0 || rule.flips_x) && (flips < 2 || rule.flips_y);
        if (!may_flip || !matches(rule, cell, flips)) continue;
        draw(rule, cell, flips);
        if (!stops) continue;
        covered_[cell] = 1;
        break;
      }
    }
  }

 private:
  bool is(int wanted, int value) const {
    if (wanted == any_value) return value != 0;
    if (wanted < per_group) return value == wanted;
    return groups_.contains(value) && groups_.at(value) == wanted / per_group - 1;
  }

  bool matches(const AutoRule& rule, Cell cell, int flips) const {
    for (int i = 0; i < std::ssize(rule.pattern); ++i) {
      const int wanted = std::max(rule.pattern[i], -any_value);
      if (wanted == 0) continue;
      const Cell offset =
          Size{std::max(1, rule.size), 1}.cell(i) - Cell{rule.size / 2, rule.size / 2};
      const Cell at =
          cell + Cell{flips % 2 == 1 ? -offset.x : offset.x, flips >= 2 ? -offset.y : offset.y};
      if (!values_.contains(at) && rule.outside.is_null()) return false;
      if (is(std::abs(wanted), values_.contains(at) ? values_[at] : rule.outside.get<int>()) !=
          (wanted > 0))
        return false;
    }
    return true;
  }

  int shift(const JsonDocument& rule, const std::string& axis) {
    const auto of = [&](const std::string& key) {
      return std::clamp(rule.at(key).get<int>(), -4096, 4096);
    };
    const int least = of("tileRandom" + axis + "Min");
    return of("tile" + axis + "Offset") +
           random_.between(least, std::max(least, of("tileRandom" + axis + "Max")));
  }

  void draw(AutoRule& rule, Cell cell, int flips) {
    const JsonDocument& document = rule.document;
    const JsonDocument& choices = document.at("tileRectsIds");
    const std::vector<int> stamp = choices.at(random_.below_wide(choices.size()));
    if (stamp.empty()) return;
    const Size sheet{positive(tile_set_, "__cWid"), 1};
    const auto [left, right] =
        std::ranges::minmax(stamp, {}, [&](int id) { return id % sheet.width; });
    const Cell least{sheet.cell(left).x, sheet.cell(std::ranges::min(stamp)).y};
    const Cell span = Cell{sheet.cell(right).x, sheet.cell(std::ranges::max(stamp)).y} - least;
    const int shift_x = shift(document, "X");
    const int shift_y = shift(document, "Y");
    const double grid = layer_.at("gridSize");
    const int64_t pitch =
        tile_set_.at("tileGridSize").get<int64_t>() + tile_set_.at("spacing").get<int64_t>();
    const int padding = tile_set_.at("padding");
    for (const int id : stamp) {
      const Cell source = sheet.cell(id);
      const auto place = [&](int own, int within, int whole, const std::string& axis, int by,
                             bool is_flipped) {
        const double in_stamp = within - document.at("pivot" + axis).get<double>() * whole +
                                layer_.at("tilePivot" + axis).get<double>();
        return std::llround(
            own * grid +
            (is_flipped ? -1 : 1) *
                (by + (document.at("tileMode") == "Stamp" ? std::trunc(in_stamp * grid) : 0)));
      };
      rule.tiles.push_back(
          {{"px",
            {place(cell.x, source.x - least.x, span.x, "X", shift_x, flips % 2 == 1),
             place(cell.y, source.y - least.y, span.y, "Y", shift_y, flips >= 2)}},
           {"src", {padding + source.x * pitch, padding + source.y * pitch}},
           {"f", flips},
           {"t", id},
           {"d", {document.at("uid"), values_.size().index(cell)}},
           {"a", document.at("alpha")}});
      const bool is_opaque = static_cast<size_t>(id) < opaque_.size() && opaque_[id] == '1' &&
                             document.at("alpha") >= 1;
      if (is_opaque && shift_x == 0 && shift_y == 0) covered_[cell] = 1;
    }
  }

  const JsonDocument& layer_;
  const JsonDocument& tile_set_;
  const Grid<int>& values_;
  Seed seed_;
  Random random_;
  Mask covered_;
  std::map<int, int> groups_;
  std::string opaque_;
};

}  // namespace

JsonDocument auto_layer_tiles(const JsonDocument& layer, const JsonDocument& source,
                              const JsonDocument& tile_set, const Grid<int>& values, Seed seed) {
  AutoLayerRenderer tiler(layer, source, tile_set, values, seed);
  JsonDocument::array_t tiles;
  for (const JsonDocument& group : layer.at("autoRuleGroups")) {
    const bool needs_choosing = group.at("isOptional") == true ||
                                !group.value("requiredBiomeValues", JsonDocument()).empty();
    if (group.at("active") != true || needs_choosing) continue;
    for (const JsonDocument& document : group.at("rules")) {
      if (document.at("active") != true || document.at("tileRectsIds").empty()) continue;
      AutoRule rule{document};
      tiler.apply(rule);
      // The first rule's tiles are drawn last, on top.
      tiles.insert(tiles.begin(), std::make_move_iterator(rule.tiles.begin()),
                   std::make_move_iterator(rule.tiles.end()));
    }
  }
  return tiles;
}

}  // namespace roomsmith
