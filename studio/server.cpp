#include "studio/server.h"

#include <httplib.h>

#include "core/error.h"
#include "platform/sockets.h"
#include "studio/gate.h"

namespace roomsmith::studio {
namespace {

constexpr int usual_port = 7666;
// A browser opens several connections at once, and a slow playtest holds one for a long time.
constexpr size_t most_connections = 32;

// The library would compress a plain body with Brotli, which takes longer than any request.
void send(httplib::Response& response, std::string body, const std::string& type) {
  const size_t size = body.size();
  response.set_content_provider(
      size, type, [body = std::move(body)](size_t offset, size_t length, httplib::DataSink& sink) {
        return offset <= body.size() && length <= body.size() - offset &&
               sink.write(body.data() + offset, length);
      });
}

int bind_port(httplib::Server& http, std::optional<int> wanted) {
  const std::string host(Gate::host);
  const int port = wanted.value_or(usual_port);
  if (port != 0 && http.bind_to_port(host, port)) return port;
  if (wanted.value_or(0) != 0)
    throw InputError("--port {}: is in use, or not allowed; choose another, or 0 for any", port);
  const int any = http.bind_to_any_port(host);
  if (any < 0) throw MachineError("cannot listen on " + host);
  return any;
}

void add_routes(httplib::Server& http, app::Studio& studio) {
  using httplib::Request;
  using httplib::Response;
  http.Get("/", [&](const Request&, Response& response) {
    response.set_header("Cache-Control", "no-store");
    send(response, studio.page(studio_files()), "text/html; charset=utf-8");
  });
  http.Get("/picture", [&](const Request& request, Response& response) {
    // The page puts the room's id into the address, so a changed room has another.
    response.set_header("Cache-Control", "private, max-age=600");
    send(response, studio.thumbnail(request.get_param_value("file")), "image/png");
  });
  // A request that fails is still answered with 200, since the page expects that and shows why.
  http.Post("/api/([a-z]{1,20})", [&](const Request& request, Response& response) {
    response.set_header("Cache-Control", "no-store");
    send(response, studio.answer(request.matches[1].str(), request.body), "application/json");
  });
}

}  // namespace

struct Server::Parts {
  httplib::Server http;
  std::optional<Gate> gate;
};

Server::Server(app::Studio& studio, std::optional<int> port) : parts_(std::make_unique<Parts>()) {
  httplib::Server& http = parts_->http;
  http.new_task_queue = [] { return new httplib::ThreadPool(most_connections); };
  http.set_socket_options(keep_port_to_ourselves);
  http.set_tcp_nodelay(true);
  // Otherwise the unread body of a refused request would be read as the next request.
  http.set_keep_alive_max_count(1);
  http.set_payload_max_length(Gate::most_request_bytes);
  http.set_default_headers({{"Content-Security-Policy", "frame-ancestors 'none'"},
                            {"Cross-Origin-Resource-Policy", "same-origin"},
                            {"Referrer-Policy", "same-origin"},
                            {"X-Content-Type-Options", "nosniff"}});
  const Gate& gate = parts_->gate.emplace(bind_port(http, port));
  http.set_pre_routing_handler([&](const httplib::Request& request, httplib::Response& response) {
    const std::optional<Refusal> refusal = gate.refusal_of(request);
    if (!refusal) return httplib::Server::HandlerResponse::Unhandled;
    response.status = refusal->status;
    send(response, refusal->reason + "\n", "text/plain; charset=utf-8");
    return httplib::Server::HandlerResponse::Handled;
  });
  add_routes(http, studio);
}

Server::~Server() = default;

std::string Server::address() const { return parts_->gate ? parts_->gate->address() : ""; }

void Server::serve() {
  if (!parts_->http.listen_after_bind()) throw MachineError("the studio's server has stopped");
}

}  // namespace roomsmith::studio
