#pragma once

#include <array>
#include <cstddef>
#include <initializer_list>
#include <span>
#include <utility>

#include "anim/art.hpp"
#include "anim/capacity.hpp"
#include "anim/clip.hpp"
#include "anim/function.hpp"
#include "anim/mask.hpp"
#include "anim/status.hpp"

namespace anim {

/// A verified blob, whose bytes somebody else keeps alive. A default one has no clips.
class BankView {
 public:
  constexpr BankView() = default;
  friend bool operator==(BankView, BankView) = default;

  /// An empty handle if there is no such clip, which a player refuses.
  Clip clip(Name name) const;
  bool holds(Clip clip) const;
  /// These are empty too if there is no such name. An empty Sheet has no frames.
  Rig rig(Name name) const;
  Mask mask(Name name) const;
  Sheet sheet(Name name) const;

  /// All in order of name. An index past a count gives an empty result.
  std::size_t clip_count() const;
  Clip clip_at(std::size_t index) const;
  std::size_t target_count() const;
  Name target_at(std::size_t index) const;
  std::size_t value_count() const;
  Name value_at(std::size_t index) const;
  std::size_t hook_count() const;
  Name hook_at(std::size_t index) const;
  std::size_t parameter_count() const;
  Name parameter_at(std::size_t index) const;
  std::size_t mask_count() const;
  Mask mask_at(std::size_t index) const;
  std::size_t rig_count() const;
  Rig rig_at(std::size_t index) const;
  std::size_t sheet_count() const;
  Name sheet_at(std::size_t index) const;
  std::size_t image_count() const;
  Image image_at(std::size_t index) const;

  /// The name of a sheet that came from this blob, or the empty name.
  Name sheet_name(Sheet sheet) const;

  /// Enough for a player to bind every target and play every clip. It may look at every clip, so keep the result.
  Capacity needs() const;

 protected:
  friend struct detail::ClipAccess;
  const schema::Blob* blob_ = nullptr;
  bool wide_vectors_ = false;
};

/// Enough for a player to bind the targets of these clips, and to play them and every clip that follows them by `next`.
Capacity needs(std::span<const Clip> clips);
inline Capacity needs(std::initializer_list<Clip> clips) { return needs(std::span(clips.begin(), clips.size())); }

struct OpenOptions {
  /// Detects any changed byte. Without it a damaged blob is still safe to play, but may play wrongly.
  bool checksum = true;
  /// Uses AVX2 where the processor has it. The results are the same bits either way.
  bool wide_vectors = true;
};

class OpenResult;

/// A verified blob and, if it was opened from a file, the owner of the mapping. Clips, names and event data point
/// into the blob: reload or stop the players that use it before it is destroyed. Stopping is not enough for a
/// Character, a layer's mask, or the exit of a window that a log has yet to get.
class Bank : public BankView {
 public:
  /// Maps a file read-only. The path is UTF-8. Replace the file only by renaming another over it, as animc does.
  static OpenResult open(const char* path, OpenOptions options = {});
  /// Copies a file into the game's memory, so that it no longer matters what happens to the file. `memory` is called
  /// once with the file's size, and gives at least that many bytes, aligned to 8, which must outlive the Bank.
  static OpenResult read(const char* path, Function<std::span<std::byte>, std::size_t> memory,
                         OpenOptions options = {});
  /// The same into a container of bytes, such as a `std::vector<std::byte>`, which is resized to fit.
  template <class Bytes>
  requires requires(Bytes bytes) { bytes.resize(1); }
  static OpenResult read(const char* path, Bytes& bytes, OpenOptions options = {});
  /// Uses the caller's bytes in place. They must be aligned to 8, and stay alive and unchanged.
  static OpenResult view(std::span<const std::byte> bytes, OpenOptions options = {});

  Bank() = default;
  Bank(Bank&& other) noexcept { swap(other); }
  Bank& operator=(Bank&& other) noexcept {
    Bank(std::move(other)).swap(*this);
    return *this;
  }
  ~Bank();

  std::span<const std::byte> bytes() const { return bytes_; }
  std::uint32_t format_version() const;

 private:
  void swap(Bank& other) noexcept {
    std::swap<BankView>(*this, other);
    std::swap(bytes_, other.bytes_);
    std::swap(mapped_, other.mapped_);
  }

  std::span<const std::byte> bytes_;
  bool mapped_ = false;
};

/// Why a blob did not open.
class OpenError {
 public:
  OpenError() = default;
  /// Each `%` in the text stands for the next number.
  OpenError(Error code, const char* text, std::uint64_t first = 0, std::uint64_t second = 0);

  Error code() const { return code_; }
  const char* message() const { return message_.data(); }

 private:
  Error code_ = Error::none;
  std::array<char, 111> message_{};
};

/// A Bank or an OpenError. After an error the Bank has no clips.
class [[nodiscard]] OpenResult {
 public:
  OpenResult(Bank bank) : bank_(std::move(bank)) {}
  OpenResult(const OpenError& error) : error_(error) {}

  explicit operator bool() const { return error_.code() == Error::none; }
  const OpenError& error() const { return error_; }
  Bank& operator*() & { return bank_; }
  const Bank& operator*() const& { return bank_; }
  Bank operator*() && { return std::move(bank_); }
  Bank* operator->() { return &bank_; }
  const Bank* operator->() const { return &bank_; }

 private:
  Bank bank_;
  OpenError error_;
};

template <class Bytes>
requires requires(Bytes bytes) { bytes.resize(1); }
OpenResult Bank::read(const char* path, Bytes& bytes, OpenOptions options) {
  static_assert(sizeof(bytes[0]) == 1, "read a blob into a container of bytes");
  const auto resize = [&bytes](std::size_t size) {
    bytes.resize(size);
    return std::as_writable_bytes(std::span(bytes));
  };
  return read(path, resize, options);
}

}  // namespace anim
