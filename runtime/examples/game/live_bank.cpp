#include "live_bank.hpp"

#include <fstream>
#include <iostream>
#include <string>

bool LiveBank::refresh(const std::function<void()>& reload_players) {
  std::error_code error;
  const std::pair seen{std::filesystem::last_write_time(path_, error), std::filesystem::file_size(path_, error)};
  if (std::exchange(last_seen_, seen) == seen) return false;
  if (error) return refuse(error.message());
  if (seen.second >= std::uintmax_t{1} << 31) return refuse("it is too large to be a blob");

  std::vector<std::byte> bytes(seen.second);
  std::ifstream file(path_, std::ios::binary);
  if (!file.read(reinterpret_cast<char*>(bytes.data()), std::ssize(bytes))) return refuse("it cannot be read");
  const auto bank = anim::Bank::view(bytes);
  if (!bank) return refuse(bank.error().message());
  for (const anim::Name name : required_) {
    if (!bank->clip(name)) return refuse("it has no clip " + std::string(name.text()));
  }

  library_.clear_clips();
  library_.mount(*bank);
  reload_players();  // The old bytes must live until here.
  bytes_ = std::move(bytes);
  std::cout << "loaded " << bank->clip_count() << " clips\n";
  return true;
}

bool LiveBank::refuse(std::string_view reason) const {
  std::cerr << "refused " << path_ << ": " << reason << '\n';
  return false;
}
