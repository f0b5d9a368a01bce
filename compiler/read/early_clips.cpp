#include "read/early_clips.hpp"

#include <utility>

#include "read/shapes.hpp"

namespace animc {

bool EarlyClips::take(const Node* key, const Node& value) {
  // Whether an ignored name is a clip depends on the shape of the whole file.
  if (!is_clip(value) || (key != nullptr && is_ignored_field(key->text()))) {
    filling_.is_needed_later = true;
    return false;
  }
  took_any_ = true;
  filling_.clips.push_back({key != nullptr ? *key : Node(), value});

  constexpr std::uint32_t batch_source_bytes = 1 << 20;
  if (value.offset() - filling_.clips.front().value.offset() >= batch_source_bytes) {
    wait_for_adder();
    if (adding_.is_needed_later) kept_.push_back(std::move(adding_.tree));
    adding_ = std::exchange(filling_, {});
    adder_ = std::async([this] { add_clips_of(adding_); });
  }
  return true;
}

void EarlyClips::finish() {
  wait_for_adder();
  add_clips_of(filling_);
}

void EarlyClips::add_clips_of(Batch& batch) const {
  for (const auto& [key, spec] : batch.clips)
    add_listed_clip(reading_, key.is(Node::Kind::string) ? &key : nullptr, spec);
  batch.clips.clear();
}

void EarlyClips::wait_for_adder() {
  if (adder_.valid()) adder_.get();
}

}  // namespace animc
