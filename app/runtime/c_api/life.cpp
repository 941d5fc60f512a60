// The calls of sandsweep.h that start, save and end a dig.
#include "app/runtime/c_api/boundary.hpp"
#include "presets/format/gesture.hpp"

using namespace sandsweep;
using namespace sandsweep::boundary;

namespace {

sandsweep_result save_dig(sandsweep_player* player, Packing packing, const void** bytes, size_t* size) {
  return with(player, [&](Player& dig) {
    require(bytes != nullptr && size != nullptr, "bytes and size must not be null");
    player->saved = dig.save(player->polled, packing);
    *bytes = player->saved.data();
    *size = player->saved.size();
  });
}

}  // namespace

int32_t sandsweep_api_level(void) { return SANDSWEEP_API_LEVEL; }

const char* sandsweep_last_error(const sandsweep_player* player) {
  return player == nullptr ? "player must not be null" : player->error.data();
}

sandsweep_result sandsweep_restart(sandsweep_player* player) {
  return with(player, [&](Player& dig) {
    dig.restart();
    begin_dig(*player);
  });
}

sandsweep_result sandsweep_save(sandsweep_player* player, const void** bytes, size_t* size) {
  return save_dig(player, Packing::kPlain, bytes, size);
}

sandsweep_result sandsweep_save_compact(sandsweep_player* player, const void** bytes, size_t* size) {
  return save_dig(player, Packing::kCompact, bytes, size);
}

sandsweep_result sandsweep_restore(sandsweep_player* player, const void* bytes, size_t size) {
  return with(player, [&](Player& dig) {
    player->polled = dig.load(bytes_of(bytes, size));
    player->input.begin(dig);
    dig.record_into(nullptr);
    player->recording.reset();
  });
}

sandsweep_result sandsweep_get_recording(sandsweep_player* player, const char** gesture) {
  return with(player, [&](Player& /*dig*/) {
    require(gesture != nullptr, "gesture must not be null");
    require(player->config.record != 0, "a recording needs `record` in the config");
    require(player->recording.has_value(), "a restored dig has no recording");
    player->recording_text = write_gesture(*player->recording);
    *gesture = player->recording_text.c_str();
  });
}

sandsweep_result sandsweep_finish(sandsweep_player* player) {
  return with(player, [](Player& dig) { dig.run_to_rest(); });
}

sandsweep_result sandsweep_state_hash(sandsweep_player* player, uint64_t* hash) {
  return with(player, [&](Player& dig) {
    require(hash != nullptr, "hash must not be null");
    *hash = dig.hash();
  });
}
