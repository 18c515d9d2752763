// libFuzzer's entry points. ROOMSMITH_FUZZ names the family of files; `./dev fuzz` runs them all.
#include <algorithm>
#include <cstdlib>
#include <nlohmann/json.hpp>

#include "core/error.h"
#include "core/random.h"
#include "input/files.h"
#include "tests/fuzz/readers.h"

// NOLINTBEGIN(readability-identifier-naming): libFuzzer's names
extern "C" size_t LLVMFuzzerMutate(uint8_t* data, size_t size, size_t most);

namespace roomsmith::test {
namespace {

using Json = nlohmann::json;

// A walk that stops anywhere, so that long lists of numbers do not get most of the changes.
Json& any_part(Json& value, Random& random) {
  if (!value.is_structured() || value.empty() || random.one_in(8)) return value;
  return any_part(*std::next(value.begin(), random.below(static_cast<int>(value.size()))), random);
}

// A key that the schema knows, at any depth.
std::string any_config_key(Random& random) {
  static const std::vector<std::string> keys = [] {
    std::vector<std::string> found;
    const Json flat = Json::parse(builtin_file("schema.json").value_or("")).flatten();
    for (const auto& entry : flat.items()) {
      Json::json_pointer place = Json::json_pointer(entry.key()).parent_pointer();
      if (!place.empty()) found.push_back(place.back());
    }
    return found;
  }();
  return random.pick(keys);
}

std::string changed_text(std::string text) {
  const size_t size = text.size();
  text.resize(size + 16);
  text.resize(LLVMFuzzerMutate(reinterpret_cast<uint8_t*>(text.data()), size, text.size()));
  return text;
}

// Random bytes are seldom JSON, so most changes keep the syntax and alter one value.
void change_one_part(Json& document, Random& random) {
  static const std::vector<Json> extremes = Json::parse(
      R"([0, 1, -1, 2, 5, 0.5, 1e-9, 255, 256, 513, 32768, 65536, 1000000, 2147483647, -2147483648,
          4294967296, 1e18, 1e308, -1e308, "", "none", null, true, false, [], {}, [0], [1, 0], [[0, 0]]])");
  const Json other = any_part(document, random);
  Json& part = any_part(document, random);
  const int way = random.below(8);
  if (way == 0) {
    part = other;
  } else if (way == 1 || part.is_null()) {
    part = random.pick(extremes);
  } else if (part.is_string()) {
    part = changed_text(part);
  } else if (part.is_boolean()) {
    part = !part.get<bool>();
  } else if (part.is_number()) {
    part = way < 5 ? Json(random.between(-2, 40)) : extremes[random.below(19)];
  } else if (way < 4 && !part.empty()) {
    part.erase(std::next(part.begin(), random.below(static_cast<int>(part.size()))));
  } else if (part.is_array()) {
    part.push_back(part.empty() ? other : Json(part.back()));
  } else {
    part[any_config_key(random)] = way < 6 ? other : random.pick(extremes);
  }
}

}  // namespace
}  // namespace roomsmith::test

extern "C" size_t LLVMFuzzerCustomMutator(uint8_t* data, size_t size, size_t most, unsigned seed) {
  using namespace roomsmith;
  Random random(seed);
  // The parser recurses in a copy or a dump, and libFuzzer can nest without end.
  const bool is_shallow =
      std::count(data, data + size, '[') + std::count(data, data + size, '{') < 3000;
  test::Json document =
      is_shallow ? test::Json::parse(data, data + size, nullptr, false, true) : test::Json();
  if (!document.is_structured() || random.one_in(8)) return LLVMFuzzerMutate(data, size, most);
  for (int left = random.between(1, 2); left > 0; --left) test::change_one_part(document, random);
  const std::string text = document.dump(-1, ' ', false, test::Json::error_handler_t::replace);
  if (text.size() > most) return LLVMFuzzerMutate(data, size, most);
  return std::ranges::copy(text, data).out - data;
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  using namespace roomsmith;
  static const test::Reader read = test::reader_of(std::getenv("ROOMSMITH_FUZZ"));
  try {
    read({reinterpret_cast<const char*>(data), size}, ".");
  } catch (const InputError&) {
    // A refusal is a right answer.
  }
  return 0;
}
// NOLINTEND(readability-identifier-naming)
