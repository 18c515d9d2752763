#include "generator/wfc/initial_wave.h"

#include <algorithm>

namespace roomsmith {
namespace {

Size wave_places(const WfcPatterns& patterns, const RoomCanvas& canvas) {
  const CellRect inside = canvas.frame().inside;
  const Symmetry symmetry = canvas.symmetry();
  const auto places = [&](int length, bool halved) {
    const int last = std::max(0, length + 2 - patterns.side());
    return (halved ? last / 2 : last) + 1;
  };
  return {places(inside.width, symmetry == Symmetry::left_right || symmetry == Symmetry::both),
          places(inside.height, symmetry != Symmetry::none && symmetry != Symmetry::left_right)};
}

class InitialWaveBuilder {
 public:
  InitialWaveBuilder(const WfcPatterns& patterns, const RoomCanvas& canvas, WfcWave wave)
      : patterns_(patterns),
        canvas_(canvas),
        origin_(wave_origin(canvas)),
        window_{{0, 0}, patterns.side(), patterns.side()},
        wave_(std::move(wave)) {}

  std::optional<WfcWave> build() {
    wave_.touch_all();
    if (!wave_.propagate()) return std::nullopt;
    const CellRect inside = canvas_.frame().inside;
    if_possible([&] {
      bool possible = true;
      for (const Cell cell : covered()) {
        if (inside.contains(cell)) continue;
        possible = possible && pin(cell, canvas_.settings().basics.rim);
      }
      return possible;
    });
    if_possible([&] { return match_images(); });
    return with_pins();
  }

  WfcWave with_pins() {
    for (const Cell cell : covered()) {
      if (!canvas_.frame().inside.contains(cell) || canvas_.is_paintable(cell)) continue;
      const bool on_floor = is_entity(canvas_.room().role(cell));
      if_possible([&] { return pin(cell, on_floor ? canvas_.floor() : canvas_[cell]); });
    }
    wave_.forget_log();
    return std::move(wave_);
  }

 private:
  CellRect covered() const {
    return {origin_, wave_.places().width + patterns_.side() - 1,
            wave_.places().height + patterns_.side() - 1};
  }

  template <class Change>
  void if_possible(Change change) {
    const size_t before = wave_.checkpoint();
    if (!change() || !wave_.propagate()) wave_.undo(before);
  }

  // Constrains one window that covers the cell. Propagation carries that to the others that overlap
  // it.
  bool pin(Cell cell, Tile tile) {
    const Cell local = cell - origin_;
    const Cell place{std::min(local.x, wave_.places().width - 1),
                     std::min(local.y, wave_.places().height - 1)};
    const auto agrees = [&](int pattern) { return patterns_.tile(pattern, local - place) == tile; };
    return wave_.restrict(wave_.places().index(place), patterns_where(patterns_, agrees));
  }

  // A window that crosses an axis of symmetry must hold the same tiles on both sides of it.
  bool match_images() {
    for (const Cell place : wave_.places().box()) {
      std::vector<std::pair<Cell, Cell>> twins;
      for (const Cell at : window_) {
        for (const Cell image : canvas_.orbit(origin_ + place + at)) {
          const Cell twin = image - origin_ - place;
          if (twin != at && window_.contains(twin)) twins.emplace_back(at, twin);
        }
      }
      const auto is_symmetric = [&](int pattern) {
        return std::ranges::all_of(twins, [&](const std::pair<Cell, Cell>& pair) {
          const auto [cell, twin] = pair;
          return canvas_.image_of(patterns_.tile(pattern, cell), cell, twin) ==
                 patterns_.tile(pattern, twin);
        });
      };
      if (!twins.empty() &&
          !wave_.restrict(wave_.places().index(place), patterns_where(patterns_, is_symmetric))) {
        return false;
      }
    }
    return true;
  }

  const WfcPatterns& patterns_;
  const RoomCanvas& canvas_;
  Cell origin_;
  CellRect window_;
  WfcWave wave_;
};

}  // namespace

std::optional<WfcWave> make_initial_wave(const WfcPatterns& patterns, const RoomCanvas& canvas) {
  if (patterns.count() == 0) return std::nullopt;
  return InitialWaveBuilder(patterns, canvas, {patterns, wave_places(patterns, canvas)}).build();
}

WfcWave fitted_to_pieces(WfcWave wave, const WfcPatterns& patterns, const RoomCanvas& canvas) {
  return InitialWaveBuilder(patterns, canvas, std::move(wave)).with_pins();
}

}  // namespace roomsmith
