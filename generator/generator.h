#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>

#include "core/tables.h"
#include "generator/frame.h"
#include "generator/settings.h"

namespace roomsmith {

class Canvas;
struct Craft;
class Palette;
class Wfc;

// How many attempts each constraint or clause of the guarantee turned down.
using Rejections = std::map<std::string, int64_t>;

// "room.counts.coin rejected the most attempts (180 of 200)"
std::string describe(const Rejections& rejections);

// The entries of tables.generator and tables.symmetry that an attempt was made with.
struct Style {
  std::string generator;
  std::string symmetry;

  // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 sees the 0 that <=> is compared with
  friend auto operator<=>(const Style&, const Style&) = default;
};

struct Made {
  std::optional<Room> room;  // nothing when every attempt was rejected
  Origin origin;
  Draws draws;
  Rejections rejections;
  std::map<Style, Rejections> rejections_by_style;  // the same attempts
};

// Makes proved rooms. A room depends on the settings, the tables, the seed and its index alone.
// Any number of threads may share one.
class Generator {
 public:
  // Throws when the constraints conflict with each other or with the tables.
  Generator(GeneratorSettings settings, const Tables& tables);
  ~Generator();
  Generator(const Generator&) = delete;
  Generator& operator=(const Generator&) = delete;

  const GeneratorSettings& settings() const { return settings_; }
  Made make(const Tables& tables, Seed seed, uint64_t index) const;
  // `parent` was made by this generator. Unless it `regrows`, a part of it changes.
  Made mutate(const Room& parent, const Origin& origin, const Tables& tables, Seed seed,
              uint64_t index, bool regrows = false) const;

 private:
  enum class Ruling : uint8_t { kept, failed, failed_by_locks };

  Palette palette_for(const Origin& origin, const Tables& tables) const;
  Canvas blank_canvas(const Origin& origin) const;
  bool lay_terrain(Canvas& canvas, const Origin& origin, const Palette& palette, Dice& dice) const;
  // Why the room cannot be kept, or nothing. `parent` is a mutant's, or null.
  std::string objection_to(const Canvas& canvas, const Palette& palette, const Origin& origin,
                           const Room* parent) const;
  // Leaves every lock in front of something. Returns why the room cannot then be kept, or nothing.
  std::string move_idle_locks(Canvas& canvas, const Palette& palette, Dice& dice,
                              const Origin& origin, const Room* parent) const;
  // Keeps the room in `made`, or counts why not.
  Ruling judge(Canvas& canvas, const Palette& palette, Dice& dice, const Room* parent,
               Made& made) const;

  GeneratorSettings settings_;
  const Craft& craft_;
  std::map<std::string, Frame> frames_;  // by door set
  std::unique_ptr<const Wfc> wfc_;
};

}  // namespace roomsmith
