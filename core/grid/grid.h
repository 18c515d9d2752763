// Places on a grid. x grows to the east and y to the south, from 0 at the top left.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <string_view>
#include <vector>

namespace roomsmith {

struct Cell {
  int x = 0;
  int y = 0;

  friend constexpr bool operator==(Cell, Cell) = default;
  friend constexpr Cell operator+(Cell a, Cell b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Cell operator-(Cell a, Cell b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr Cell operator*(Cell a, int times) { return {a.x * times, a.y * times}; }
};

inline int manhattan(Cell a, Cell b) { return std::abs(a.x - b.x) + std::abs(a.y - b.y); }

// Returns the cell that lies `step` of `steps` along the line from 0,0 to `end`. Halves round
// toward zero.
inline Cell on_line(Cell end, int step, int steps) {
  const auto nearest = [&](int length) {
    return (length < 0 ? -1 : 1) * ((2 * std::abs(length) * step + steps - 1) / (2 * steps));
  };
  return {nearest(end.x), nearest(end.y)};
}

// Whether any cell on the line between two cells, excluding both ends, passes the test.
template <class Test>
bool any_between(Cell from, Cell to, Test test) {
  const Cell end = to - from;
  const int steps = std::max(std::abs(end.x), std::abs(end.y));
  for (int step = 1; step < steps; ++step) {
    if (test(from + on_line(end, step, steps))) return true;
  }
  return false;
}

enum class Side : uint8_t { north, east, south, west };

constexpr std::array<Side, 4> all_sides{Side::north, Side::east, Side::south, Side::west};
constexpr std::array<std::string_view, 4> side_names{"north", "east", "south", "west"};
constexpr std::array<Cell, 4> compass{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
// Clockwise from north, so that the even entries are the compass steps.
constexpr std::array<Cell, 8> ring_of_eight{
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

constexpr Cell toward(Side side) { return compass[static_cast<size_t>(side)]; }
constexpr std::string_view name_of(Side side) { return side_names[static_cast<size_t>(side)]; }
constexpr Side opposite(Side side) { return all_sides[(static_cast<size_t>(side) + 2) % 4]; }
constexpr bool is_horizontal_wall(Side side) { return side == Side::north || side == Side::south; }
// The step that runs along a wall on this side: east for north and south walls, otherwise south.
constexpr Cell along(Side side) { return is_horizontal_wall(side) ? Cell{1, 0} : Cell{0, 1}; }

// A rectangle; iterating it gives its cells in reading order.
struct CellRect {
  Cell corner;
  int width = 0;
  int height = 0;

  struct Iterator {
    Cell cell;
    int left;
    int right;

    Cell operator*() const { return cell; }
    bool operator!=(const Iterator& other) const { return cell.y != other.cell.y; }
    void operator++() {
      if (++cell.x == right) cell = {left, cell.y + 1};
    }
  };

  friend constexpr bool operator==(CellRect, CellRect) = default;
  Iterator begin() const { return {corner, corner.x, corner.x + width}; }
  Iterator end() const { return {corner + Cell{0, width > 0 && height > 0 ? height : 0}, 0, 0}; }
  int area() const { return width * height; }
  CellRect inset(int by) const { return {corner + Cell{by, by}, width - 2 * by, height - 2 * by}; }
  // The part that lies within `other`.
  CellRect within(CellRect other) const {
    const Cell first{std::max(corner.x, other.corner.x), std::max(corner.y, other.corner.y)};
    return {first, std::max(0, std::min(corner.x + width, other.corner.x + other.width) - first.x),
            std::max(0, std::min(corner.y + height, other.corner.y + other.height) - first.y)};
  }
  bool contains(Cell cell) const {
    const Cell local = cell - corner;
    return local.x >= 0 && local.y >= 0 && local.x < width && local.y < height;
  }
};

struct Size {
  int width = 0;
  int height = 0;

  friend constexpr bool operator==(Size, Size) = default;
  int area() const { return width * height; }
  CellRect box() const { return {{0, 0}, width, height}; }
  bool contains(Cell cell) const {
    return static_cast<unsigned>(cell.x) < static_cast<unsigned>(width) &&
           static_cast<unsigned>(cell.y) < static_cast<unsigned>(height);
  }
  int index(Cell cell) const { return cell.y * width + cell.x; }
  Cell cell(int index) const { return {index % width, index / width}; }
};

template <class T>
class Grid {
 public:
  Grid() = default;
  explicit Grid(Size size, T fill = {}) : size_(size), values_(size.area(), fill) {}

  friend bool operator==(const Grid&, const Grid&) = default;
  Size size() const { return size_; }
  CellRect cells() const { return size_.box(); }
  bool contains(Cell cell) const { return size_.contains(cell); }
  T& operator[](Cell cell) { return values_[size_.index(cell)]; }
  const T& operator[](Cell cell) const { return values_[size_.index(cell)]; }
  T& at_index(int index) { return values_[index]; }
  const T& at_index(int index) const { return values_[index]; }
  T at_or(Cell cell, T outside) const { return contains(cell) ? (*this)[cell] : outside; }
  const std::vector<T>& values() const { return values_; }

 private:
  Size size_;
  std::vector<T> values_;
};

// One flag for each cell. It uses bytes because vector<bool> cannot return references.
using Mask = Grid<uint8_t>;

}  // namespace roomsmith
