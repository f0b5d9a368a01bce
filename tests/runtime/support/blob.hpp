// Blobs for tests, each in a heap block of its exact size, so that a sanitizer sees any read past its end or life.
#pragma once

#include <span>
#include <stdexcept>
#include <string>
#include <vector>

#include "anim/anim.hpp"
#include "pipeline/compile.hpp"

namespace anim::test {

using Bytes = std::vector<std::byte>;

/// For checks that fuzzers share with tests.
inline void expect(bool holds, const char* claim) {
  if (!holds) throw std::logic_error(std::string("expected that ") + claim);
}

/// For a set-up call, whose refusal would leave a test checking nothing.
inline void must(Status status) {
  if (!status) throw std::logic_error(status.message());
}

/// `clips` is the entries of a map of name to clip, and `beside` is any `sheets`, `rigs` and `masks`.
inline Bytes compile(const std::string& clips, const std::string& beside = "") {
  const animc::Compilation compilation = animc::compile_text("clips.json", "{clips: {" + clips + "}, " + beside + "}");
  if (compilation.diagnostics.count(animc::Severity::error) != 0) {
    throw std::logic_error(compilation.diagnostics.kept().back().message);
  }
  return compilation.blob;
}

class Blob {
 public:
  explicit Blob(std::span<const std::byte> bytes, OpenOptions options = {})
      : bytes_(bytes.begin(), bytes.end()), opened_(Bank::view(bytes_, options)) {}
  explicit Blob(const std::string& clips, OpenOptions options = {}) : Blob(compile(clips), options) {
    expect(static_cast<bool>(opened_), "a compiled blob opens");
  }

  const OpenResult& opened() const { return opened_; }
  BankView bank() const { return *opened_; }
  Clip operator[](Name name) const { return opened_->clip(name); }

 private:
  Bytes bytes_;
  OpenResult opened_;
};

inline Bytes saved(const Player& player) {
  Bytes bytes(player.saved_size());
  expect(static_cast<bool>(player.save(bytes)), "a state fits saved_size()");
  return bytes;
}

}  // namespace anim::test
