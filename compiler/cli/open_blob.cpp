#include "cli/blob_commands.hpp"
#include "cli/front_end.hpp"
#include "pipeline/files.hpp"

namespace animc::cli {

std::optional<anim::Bank> open_blob(const std::string& path) {
  anim::OpenResult bank = anim::Bank::open(path.c_str());
  if (bank) return *std::move(bank);
  const std::string message = path + ": " + bank.error().message();
  if (bank.error().code() == anim::Error::unreadable) throw UsageError(message);
  complain(message);
  return {};
}

}  // namespace animc::cli
