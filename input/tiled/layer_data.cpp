#include "input/tiled/layer_data.h"

#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <charconv>
#include <nlohmann/json.hpp>

#include "core/limits.h"
#include "core/text/base64.h"

namespace roomsmith {
namespace {

constexpr std::string_view save_again = "save the map again from Tiled";

// Decompresses at most `expected` + 1 bytes, however large the data really is.
std::string unpacked(std::string packed, size_t expected, const JsonNode& compression) {
  const std::string method = compression.text_or("");
  if (method.empty()) return packed;
  std::string bytes(expected + 1, '\0');
  bool is_whole = false;
  if (method == "zstd") {
    const size_t size = ZSTD_decompress(bytes.data(), bytes.size(), packed.data(), packed.size());
    if (ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall) return bytes;
    is_whole = ZSTD_isError(size) == 0;
    if (is_whole) bytes.resize(size);
  } else if (method == "zlib" || method == "gzip") {
    constexpr int either_header = 32;
    z_stream stream{};
    stream.next_in = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
    stream.avail_out = static_cast<uInt>(bytes.size());
    if (inflateInit2(&stream, MAX_WBITS + either_header) != Z_OK) throw std::bad_alloc();
    is_whole = inflate(&stream, Z_FINISH) == Z_STREAM_END || stream.avail_out == 0;
    bytes.resize(stream.total_out);
    inflateEnd(&stream);
  } else {
    throw compression.error("\"{}\" is not supported; save the layers as CSV, zlib, gzip or zstd",
                            method);
  }
  if (!is_whole)
    throw compression.error("the {} data is cut off or damaged; {}", method, save_again);
  return bytes;
}

std::vector<Gid> gids_in_base64(const JsonNode& data, size_t count, const JsonNode& compression) {
  const std::string bytes = unpacked(from_base64(data.text()), count * sizeof(Gid), compression);
  if (bytes.size() > count * sizeof(Gid)) {
    throw data.error("unpacks past the limit of {} bytes that the layer's size sets; {}",
                     count * sizeof(Gid), save_again);
  }
  std::vector<Gid> gids(bytes.size() / sizeof(Gid));
  for (size_t i = 0; i < gids.size() * sizeof(Gid); ++i)
    gids[i / 4] |= Gid{static_cast<unsigned char>(bytes[i])} << (i % 4 * 8);
  return gids;
}

std::vector<Gid> from_csv(const JsonNode& data) {
  constexpr const char* between = ", \t\r\n";
  const std::string text = data.text();
  std::vector<Gid> gids;
  for (size_t at = text.find_first_not_of(between); at != std::string::npos;) {
    const std::from_chars_result read =
        std::from_chars(&text[at], text.data() + text.size(), gids.emplace_back());
    if (read.ec != std::errc{})
      throw data.error("tile {} is no tile's number; {}", gids.size(), save_again);
    at = text.find_first_not_of(between, read.ptr - text.data());
  }
  return gids;
}

std::vector<Gid> read_gids(const JsonNode& data, size_t count, const JsonNode& layer) {
  if (data.is_list()) {
    std::vector<Gid> gids;
    for (const Json& gid : data.json()) {
      if (!gid.is_number_unsigned())
        throw data.error("tile {} is no tile's number; {}", gids.size() + 1, save_again);
      gids.push_back(gid.get<Gid>());
    }
    return gids;
  }
  const std::string encoding = layer["encoding"].text_or("csv");
  if (encoding == "base64") return gids_in_base64(data, count, layer["compression"]);
  if (encoding == "csv") return from_csv(data);
  throw layer["encoding"].error("\"{}\" is not supported; save the layers as CSV or base64",
                                encoding);
}

}  // namespace

std::vector<TileLayerChunk> read_chunks(const JsonNode& layer, int64_t& bytes_left) {
  constexpr int farthest = 1 << 28;
  std::vector<TileLayerChunk> patches;
  const bool has_chunks = layer["chunks"].present();
  for (const JsonNode& part : has_chunks ? layer["chunks"].elements() : std::vector{layer}) {
    const auto place = [&](const char* axis, const char* start) {
      return int64_t{layer[axis].integer_or(0)} + part[has_chunks ? axis : start].integer_or(0);
    };
    const int64_t x = place("x", "startx");
    const int64_t y = place("y", "starty");
    const CellRect box{{static_cast<int>(x), static_cast<int>(y)},
                       part["width"].integer(),
                       part["height"].integer()};
    const int64_t count = int64_t{box.width} * box.height;
    if (std::min(box.width, box.height) < 0 || std::max(std::abs(x), std::abs(y)) > farthest)
      throw part.error("has no size or place that a layer can have; {}", save_again);
    if (count > bytes_left / 4) {
      throw part.error("the layers unpack past the limit of {} MiB; crop the map",
                       limits::max_file_bytes >> 20);
    }
    bytes_left -= 4 * count;
    std::vector<Gid> gids = read_gids(part["data"], count, layer);
    if (std::ssize(gids) != count) {
      throw part["data"].error("the layer \"{}\" {}: it has {} tiles, and {}x{} needs {}; {}",
                               layer["name"].text_or(""),
                               std::ssize(gids) < count ? "is cut off" : "is too long", gids.size(),
                               box.width, box.height, count, save_again);
    }
    if (count > 0) patches.push_back({box, std::move(gids)});
  }
  return patches;
}

}  // namespace roomsmith
