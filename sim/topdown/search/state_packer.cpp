#include "sim/topdown/search/state_packer.h"

#include <algorithm>
#include <cstring>

namespace roomsmith::topdown {
namespace {

constexpr size_t fields_a_word = 4;
constexpr size_t field_bits = 16;

}  // namespace

StatePacker::StatePacker(const SearchLevel& level)
    : level_(level),
      has_toggles_(level.has([](const TileBehavior& tile) { return tile.mechanics.toggles; })) {
  for (CellIndex spot = 0; spot < level.size.area(); ++spot) {
    const TileBehavior& tile = level.behavior(spot);
    if (level.squares[spot].slot == no_slot ||
        !(tile.used_up || tile.mechanics.becomes || tile.ground == TileRole::pit))
      continue;
    changing_cells_.push_back(spot);
    slots_.push_back(level.squares[spot].slot);
  }
  for (int i = 0; i < level.resources; ++i) {
    const auto changes = [&](const TileBehavior& tile) {
      return tile.gain[i] > 0 || tile.price[i] > 0 || tile.hurt[i] > 0;
    };
    if (level.drain[i] > 0 || level.has(changes)) resources_.push_back(i);
  }
  const size_t fields = 3 + level.blocks.size() + (has_toggles_ ? 2 : 0) + resources_.size() +
                        (slots_.size() + 1) / 2 + (level.foes.size() + field_bits - 1) / field_bits;
  key_.resize((fields + fields_a_word - 1) / fields_a_word);
  fields_.resize(key_.size() * fields_a_word);
}

std::span<const uint64_t> StatePacker::pack(const SearchState& state) {
  std::ranges::fill(fields_, 0);
  uint16_t* next = fields_.data();
  const auto put = [&](auto value) { *next++ = static_cast<uint16_t>(value); };
  const Board& board = state.board;
  put(state.spot);
  put(state.required_left);
  put(2 * board.blocks.size() + (state.far_end == nowhere ? 0 : 1));
  for (const Block block : board.blocks) put(block.spot);
  std::sort(next - board.blocks.size(), next);
  if (has_toggles_) {
    put(board.toggled);
    put(board.toggled >> field_bits);
  }
  for (const int resource : resources_) put(state.amounts[resource]);
  for (size_t i = 0; i < slots_.size(); ++i) next[i / 2] |= board.tiles[slots_[i]] << (i % 2 * 8);
  next += (slots_.size() + 1) / 2;
  for (size_t i = 0; i < level_.foes.size(); ++i)
    next[i / field_bits] |= (state.defeated.has(static_cast<int>(i)) ? 1 : 0) << i % field_bits;
  std::memcpy(key_.data(), fields_.data(), key_.size() * sizeof(uint64_t));
  return key_;
}

void StatePacker::unpack(std::span<const uint64_t> key, SearchState& state) const {
  size_t next = 0;
  const auto field = [&](size_t index) {
    uint16_t value = 0;
    std::memcpy(&value, std::as_bytes(key).data() + index * sizeof value, sizeof value);
    return value;
  };
  Board& board = state.board;
  state.spot = field(next++);
  state.required_left = field(next++);
  if (field(next) % 2 == 0) state.far_end = nowhere;
  board.blocks.resize(field(next++) / 2);
  for (Block& block : board.blocks) block.spot = field(next++);
  if (has_toggles_) {
    board.toggled = field(next) | static_cast<uint32_t>(field(next + 1)) << field_bits;
    next += 2;
  }
  for (const int resource : resources_)
    state.amounts[resource] = static_cast<int16_t>(field(next++));
  for (size_t i = 0; i < slots_.size(); ++i)
    board.tiles[slots_[i]] = static_cast<Tile>(field(next + i / 2) >> (i % 2 * 8));
  next += (slots_.size() + 1) / 2;
  board.is_cleared = true;
  for (size_t i = 0; i < level_.foes.size(); ++i) {
    if ((field(next + i / field_bits) >> i % field_bits & 1) != 0) {
      state.defeated.add(static_cast<int>(i));
    } else {
      board.is_cleared = false;
    }
  }
}

}  // namespace roomsmith::topdown
