#include "studio/gate.h"

#include <fmt/format.h>
#include <httplib.h>

#include <random>

namespace roomsmith::studio {
namespace {

// It takes as long wherever the two differ, so the time gives no part of the token away.
bool is_same_secret(std::string_view given, std::string_view secret) {
  if (given.size() != secret.size()) return false;
  int difference = 0;
  for (size_t i = 0; i < secret.size(); ++i) difference |= given[i] ^ secret[i];
  return difference == 0;
}

}  // namespace

Gate::Gate(int port)
    : authority_(port == 80 ? std::string(host) : fmt::format("{}:{}", host, port)) {
  std::random_device entropy;
  for (int word = 0; word < 4; ++word) token_ += fmt::format("{:08x}", entropy());
}

std::string Gate::address() const { return fmt::format("http://{}/?token={}", authority_, token_); }

std::optional<Refusal> Gate::refusal_of(const httplib::Request& request) const {
  if (request.get_header_value_count("Host") != 1 || request.get_header_value("Host") != authority_)
    return Refusal{403, "The studio answers only at the address that it printed."};
  if (request.has_header("Origin") && request.get_header_value("Origin") != "http://" + authority_)
    return Refusal{403, "The studio answers only its own page."};
  if (!is_same_secret(request.get_param_value("token"), token_)) {
    return Refusal{403,
                   "This address lacks the studio's token, which is new at each start. Open the "
                   "address that `roomsmith studio` printed last."};
  }
  // The library holds a body to the size limit only if it is sent whole and as it is.
  const bool is_of_unknown_size = request.has_header("Transfer-Encoding") ||
                                  request.has_header("Content-Encoding") ||
                                  (request.method != "GET" && request.method != "HEAD" &&
                                   !request.has_header("Content-Length"));
  if (is_of_unknown_size)
    return Refusal{411, "A request must give its length, and must not be chunked or compressed."};
  return std::nullopt;
}

}  // namespace roomsmith::studio
