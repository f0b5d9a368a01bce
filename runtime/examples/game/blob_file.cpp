#include "blob_file.hpp"

#include <iostream>

#include "world.hpp"

std::optional<Blob> BlobFile::read_if_changed() {
  std::error_code ignored;  // `read` gives the reason.
  const std::pair now{std::filesystem::last_write_time(path_, ignored), std::filesystem::file_size(path_, ignored)};
  if (std::exchange(last_time_and_size_, now) == now) return std::nullopt;

  std::vector<std::byte> bytes;
  auto bank = anim::Bank::read(path_.c_str(), bytes);
  if (!bank) return refuse(bank.error().message());
  if (const auto name = World::missing_from(*bank)) return refuse("it lacks " + std::string(name->text()));

  std::cout << "loaded " << bank->clip_count() << " clips\n";
  return Blob{std::move(bytes), std::move(*bank)};
}

std::nullopt_t BlobFile::refuse(std::string_view reason) const {
  std::cerr << "refused " << path_ << ": " << reason << '\n';
  return std::nullopt;
}
