#include "read/early_clips.hpp"

#include <optional>

#include "read/shapes.hpp"

namespace animc {
namespace {

using Seam = LiteralParser::Seam;

/// Whether an ignored name is a clip depends on the shape of the whole file, so it waits for that.
bool is_surely_clip(const Node* key, const Node& value) {
  return is_clip(value) && (key == nullptr || !is_ignored_field(key->text()));
}

/// Looks at one part, and takes none.
struct Probe : LiteralParser::Consumer {
  bool take(const Node* key, const Node& value) override {
    saw_clip = is_surely_clip(key, value);
    saw_key = key != nullptr;
    return false;
  }
  bool saw_clip = false, saw_key = false;
};

/// A `}` after which there seems to be a clip.
std::optional<Seam> guess_seam(std::string_view text) {
  constexpr std::size_t most_effort = 256 << 10, effort_per_try = 32;  // In bytes read.
  std::size_t effort = 0;
  for (std::size_t at = text.find('}', text.size() / 2); at < text.size() && effort < most_effort;
       at = text.find('}', at)) {
    const auto after = static_cast<std::uint32_t>(++at);
    Tree tree;
    Probe probe;
    LiteralParser parser(text, tree, &probe);
    parser.parse_parts(after);
    if (probe.saw_clip) return Seam{after, probe.saw_key};
    effort += effort_per_try + parser.offset() - after;
  }
  return {};
}

}  // namespace

void EarlyClips::start_second_half() {
  constexpr std::size_t least_size = 1 << 20;
  const auto seam = reading_.text.size() >= least_size ? guess_seam(reading_.text) : std::nullopt;
  if (!seam) return;
  middle_ = *seam;
  second_clips_ = reading_.clips.fork(second_faults_);
  second_end_ = std::async([this] { return read_second_half(); });
}

/// Gives the end of its last clip, or 0 if it met a fault, which the first thread will meet too.
std::uint32_t EarlyClips::read_second_half() {
  const Reading half{reading_.text, reading_.stem, reading_.file, second_faults_, *second_clips_};
  Tree tree;
  EarlyClips clips(half);
  LiteralParser parser(half.text, tree, &clips);
  const Seam end = parser.parse_parts(middle_.offset);
  return parser.slips().empty() && second_faults_.kept().empty() ? end.offset : 0;
}

bool EarlyClips::take(const Node* key, const Node& value) {
  if (!is_surely_clip(key, value)) return false;
  add_listed_clip(reading_, key, value);
  return took_any_ = true;
}

std::uint32_t EarlyClips::resume_at(Seam seam) {
  const std::uint32_t end = second_end_.valid() && seam == middle_ ? second_end_.get() : 0;
  if (end == 0) return seam.offset;
  reading_.clips.join(*second_clips_);
  return end;
}

}  // namespace animc
