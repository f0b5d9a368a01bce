#include "pipeline/interruptions.hpp"

#include <atomic>
#include <csignal>

namespace animc {
namespace {

#ifdef _WIN32
constexpr int interrupting_signals[] = {SIGINT, SIGTERM, SIGBREAK};
#else
constexpr int interrupting_signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGXCPU, SIGXFSZ};
#endif

std::atomic<int> waiting_signal = 0;

void keep_waiting(int signal) {
  waiting_signal = signal;
  std::signal(signal, keep_waiting);  // Windows forgets a handler that it has called.
}

}  // namespace

DeferredInterruptions::DeferredInterruptions() {
  for (const int signal : interrupting_signals) {
    const auto old_handler = std::signal(signal, keep_waiting);
    if (old_handler == SIG_IGN) std::signal(signal, SIG_IGN);  // As under `nohup`.
    old_handlers_.emplace_back(signal, old_handler);
  }
}

DeferredInterruptions::~DeferredInterruptions() {
  for (const auto& [signal, handler] : old_handlers_) std::signal(signal, handler);
  if (const int signal = waiting_signal.exchange(0)) std::raise(signal);
}

bool DeferredInterruptions::has_come() const { return waiting_signal != 0; }

}  // namespace animc
