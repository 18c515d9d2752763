#include "output/ldtk/auto_layer_rules.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <optional>

namespace roomsmith {
namespace {

// In a pattern, a negative number forbids what the positive one demands.
constexpr int any_value = 1'000'001;
constexpr int per_group = 1000;

int positive(const JsonDocument& holder, const char* key) {
  return std::max(1, holder.at(key).get<int>());
}

// How a rule moves its tiles along one axis, in pixels.
struct RuleAxis {
  RuleAxis(const JsonDocument& rule, const std::string& axis)
      : offset(pixels(rule, "tile" + axis + "Offset")),
        least_shift(pixels(rule, "tileRandom" + axis + "Min")),
        most_shift(std::max(least_shift, pixels(rule, "tileRandom" + axis + "Max"))),
        pivot(rule.at("pivot" + axis)) {}
  static int pixels(const JsonDocument& rule, const std::string& key) {
    return std::clamp(rule.at(key).get<int>(), -4096, 4096);
  }

  int offset;
  int least_shift;
  int most_shift;
  double pivot;
};

// What a rule draws. It is read from the JSON when the rule first matches.
struct RuleDrawing {
  const JsonDocument& document;
  std::vector<std::vector<int>> stamps = document.at("tileRectsIds");
  std::array<RuleAxis, 2> axes{{{document, "X"}, {document, "Y"}}};
  bool is_stamp = document.at("tileMode") == "Stamp";
  const JsonDocument& uid = document.at("uid");
  const JsonDocument& alpha = document.at("alpha");
};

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
  std::optional<RuleDrawing> drawing = std::nullopt;
  JsonDocument::array_t tiles = {};
};

JsonDocument pair_of(JsonDocument first, JsonDocument second) {
  JsonDocument::array_t pair(2);
  pair[0] = std::move(first);
  pair[1] = std::move(second);
  return JsonDocument(std::move(pair));
}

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
      : grid_(layer.at("gridSize")),
        pivots_{layer.at("tilePivotX"), layer.at("tilePivotY")},
        sheet_{positive(tile_set, "__cWid"), 1},
        pitch_(tile_set.at("tileGridSize").get<int64_t>() + tile_set.at("spacing").get<int64_t>()),
        padding_(tile_set.at("padding")),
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

  int shift(const RuleAxis& axis) {
    return axis.offset + random_.between(axis.least_shift, axis.most_shift);
  }

  void draw(AutoRule& rule, Cell cell, int flips) {
    if (!rule.drawing) rule.drawing.emplace(RuleDrawing{rule.document});
    const RuleDrawing& drawing = *rule.drawing;
    const std::vector<int>& stamp = random_.pick(drawing.stamps);
    if (stamp.empty()) return;
    const auto [left, right] =
        std::ranges::minmax(stamp, {}, [&](int id) { return id % sheet_.width; });
    const Cell least{sheet_.cell(left).x, sheet_.cell(std::ranges::min(stamp)).y};
    const Cell span = Cell{sheet_.cell(right).x, sheet_.cell(std::ranges::max(stamp)).y} - least;
    const int shift_x = shift(drawing.axes[0]);
    const int shift_y = shift(drawing.axes[1]);
    const auto place = [&](int own, int within, int whole, size_t axis, int by) {
      const double in_stamp = within - drawing.axes[axis].pivot * whole + pivots_[axis];
      const int way = (flips >> axis & 1) != 0 ? -1 : 1;
      return std::llround(own * grid_ +
                          way * (by + (drawing.is_stamp ? std::trunc(in_stamp * grid_) : 0)));
    };
    for (const int id : stamp) {
      const Cell source = sheet_.cell(id);
      // An initializer list would make and copy a list for each member.
      JsonDocument::object_t tile;
      tile.reserve(6);
      tile.emplace_back("px", pair_of(place(cell.x, source.x - least.x, span.x, 0, shift_x),
                                      place(cell.y, source.y - least.y, span.y, 1, shift_y)));
      tile.emplace_back("src", pair_of(padding_ + source.x * pitch_, padding_ + source.y * pitch_));
      tile.emplace_back("f", flips);
      tile.emplace_back("t", id);
      tile.emplace_back("d", pair_of(drawing.uid, values_.size().index(cell)));
      tile.emplace_back("a", drawing.alpha);
      rule.tiles.emplace_back(std::move(tile));
      const bool is_opaque =
          static_cast<size_t>(id) < opaque_.size() && opaque_[id] == '1' && drawing.alpha >= 1;
      if (is_opaque && shift_x == 0 && shift_y == 0) covered_[cell] = 1;
    }
  }

  double grid_;
  std::array<double, 2> pivots_;
  Size sheet_;
  int64_t pitch_;
  int padding_;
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
