// The calls of sandsweep.h that say how a dig was played, and check that.
#include "app/runtime/c_api/boundary.hpp"
#include "app/runtime/verification.hpp"
#include "presets/format/recording.hpp"

using namespace sandsweep;
using namespace sandsweep::boundary;

namespace {

const Gesture& recording_of(const sandsweep_player& handle) {
  require(handle.config.record != 0, "a recording or a receipt needs `record` in the config");
  if (!handle.recording)
    throw std::invalid_argument("a restored dig has no recording, unless it was saved with `record`");
  return *handle.recording;
}

}  // namespace

sandsweep_result sandsweep_get_recording(sandsweep_player* player, const char** gesture) {
  return with(player, [&](Player& /*dig*/) {
    require(gesture != nullptr, "gesture must not be null");
    player->recording_text = write_recording(recording_of(*player));
    *gesture = player->recording_text.c_str();
  });
}

sandsweep_result sandsweep_get_receipt(sandsweep_player* player, const char** receipt) {
  return with(player, [&](Player& dig) {
    require(receipt != nullptr, "receipt must not be null");
    player->receipt_text = write_receipt(receipt_of(dig, recording_of(*player)));
    *receipt = player->receipt_text.c_str();
  });
}

sandsweep_result sandsweep_verify(sandsweep_player* player, const void* receipt, size_t receipt_size,
                                  int64_t most_ticks) {
  return with(player, [&](Player& dig) {
    require(most_ticks >= 0, "most_ticks must not be negative");
    Warnings warnings;
    const Receipt claimed = read_receipt(JsonNode::parse(bytes_of(receipt, receipt_size)), warnings);
    const auto start_afresh = [&] {
      dig.restart();
      begin_dig(*player);
    };
    start_afresh();
    try {
      verify(dig, claimed, most_ticks);
    } catch (const InputError&) {
      start_afresh();
      throw;
    }
    player->input.begin(dig);
  });
}
