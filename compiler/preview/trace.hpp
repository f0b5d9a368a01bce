// Track -> the samples that stand for it on the page.
#pragma once

#include "clip/vocabulary.hpp"
#include "preview/polyline.hpp"
#include "preview/solo_tracks.hpp"

namespace animc::preview {

/// Whether each point's value holds until the next. Otherwise points are joined by straight lines.
constexpr bool is_held(TrackType type) { return type == TrackType::sprite || is_switch(type); }

struct Trace {
  Polyline points;
  bool is_reduced = false;  ///< The limit cost it some accuracy, keys or frames.
};

/// Samples the ends, the keys, both sides of each jump, and curves to within 0.25% of the track's range.
/// `limit` bounds the points, and is at least 4.
Trace trace(const TrackSampler& sampler, std::size_t limit);

}  // namespace animc::preview
