#pragma once

#include <cstddef>
#include <optional>
#include <span>

#include "anim/data.hpp"
#include "anim/name.hpp"
#include "anim/pose.hpp"
#include "anim/time.hpp"

namespace anim {

namespace detail {
struct ClipAccess;
}

/// An event as its clip declares it.
struct ClipEvent {
  Name name;
  Ticks at{};
  Name hook;  ///< Empty for none.
  Data data;
};

/// A named span of a clip, such as the time in which a sword hurts.
struct Window {
  Name name;
  Ticks from{}, to{};
  Data data;
};

/// A named time in a clip.
struct Marker {
  Name name;
  Ticks at{};
};

struct BlendPoint;

/// A pointer-sized handle to an immutable clip, which any number of threads may share. It is valid as long as the
/// blob's bytes are, even if the Bank is moved. An empty handle acts as a clip with no name and nothing in it.
class Clip {
 public:
  constexpr Clip() = default;

  explicit operator bool() const { return handle_ != nullptr; }
  friend bool operator==(Clip, Clip) = default;

  Name name() const;
  /// For a blend, whose duration follows its parameters, this is that of its first point.
  Ticks duration() const;
  Loop loop() const;
  double speed() const;
  Name next() const;
  /// Of its tracks in the blob.
  std::size_t byte_size() const;

  /// Named targets; the player's own node is not one of them. An index past a count gives an empty result.
  std::size_t target_count() const;
  Name target_at(std::size_t index) const;
  std::size_t value_count() const;
  Name value_at(std::size_t index) const;
  std::size_t event_count() const;
  ClipEvent event_at(std::size_t index) const;
  std::size_t window_count() const;
  Window window_at(std::size_t index) const;
  std::size_t marker_count() const;
  Marker marker_at(std::size_t index) const;
  /// The time of the marker with that name, if the clip has one.
  std::optional<Ticks> marker(Name name) const;

  /// A blend has points and one or two parameters, and no tracks or events of its own. Other clips have neither.
  std::size_t point_count() const;
  BlendPoint point_at(std::size_t index) const;
  std::size_t parameter_count() const;
  Name parameter_at(std::size_t index) const;

  /// Samples the clip at a position, which is held within its duration. `nodes[0]` is the own node and `nodes[1 + i]`
  /// is `target_at(i)`; `values[i]` is `value_at(i)`. Whatever does not fit is skipped. `frames` is the sheets' size.
  void sample(Time position, std::span<Pose> nodes, std::span<Pose> values = {}, std::int32_t frames = 0) const;

 private:
  friend struct detail::ClipAccess;
  const std::byte* handle_ = nullptr;
};

/// One of a blend's clips, and the parameters at which it plays alone.
struct BlendPoint {
  Clip clip;
  double x = 0, y = 0;
};

}  // namespace anim
