#pragma once

#include "app/editor/ui/track.hpp"
#include "app/tuning/timeline/cue_track.hpp"

namespace sandsweep::editor {

// The loop's level as a curve, sounds as marks and pulses as bars, in `lane`, which is as wide as the track's
// plot. The track's frame must be the last hotspot.
void draw_cue_lane(const Track& track, const Box& lane, const CueTrack& sound);

}  // namespace sandsweep::editor
