#pragma once

#include <optional>
#include <string>

namespace httplib {
struct Request;
}  // namespace httplib

namespace roomsmith::studio {

struct Refusal {
  int status = 0;
  std::string reason;
};

// Decides which requests get in. The token keeps out other users of the machine. The checks of Host
// and Origin keep out other sites, also one whose name has been pointed at this machine.
class Gate {
 public:
  static constexpr std::string_view host = "127.0.0.1";
  static constexpr size_t most_request_bytes = size_t{4} << 20;

  // Draws a new token.
  explicit Gate(int port);

  std::string address() const;
  std::optional<Refusal> refusal_of(const httplib::Request& request) const;

 private:
  std::string authority_;  // the host and the port, as a browser writes them
  std::string token_;
};

}  // namespace roomsmith::studio
