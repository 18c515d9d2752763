#pragma once

#include <memory>
#include <optional>
#include <string>

#include "app/studio/studio.h"

namespace roomsmith::studio {

// Serves a studio's page and requests to a browser on this machine.
class Server {
 public:
  // It takes the usual port if `port` is nothing, since a browser keeps unsaved drawings by port.
  // If that one is in use, or `port` is 0, it takes any. Throws if a port that was asked for is
  // taken.
  Server(app::Studio& studio, std::optional<int> port);
  ~Server();
  Server(const Server&) = delete;
  Server& operator=(const Server&) = delete;

  // It holds the token.
  std::string address() const;
  // Answers requests until the program ends.
  void serve();

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace roomsmith::studio
