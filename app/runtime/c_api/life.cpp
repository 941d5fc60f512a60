// The calls of sandsweep.h that start, save and end a dig.
#include "app/runtime/c_api/boundary.hpp"

using namespace sandsweep;
using namespace sandsweep::boundary;

namespace {

sandsweep_result save_dig(sandsweep_player* player, Packing packing, const void** bytes, size_t* size) {
  return with(player, [&](Player& dig) {
    require(bytes != nullptr && size != nullptr, "bytes and size must not be null");
    // A game of level 1 has no receipts, and its saves stay the bytes that they were.
    player->saved =
        dig.save(player->polled, packing, is_level_1(player->config) ? std::nullopt : player->recording);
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
    player->polled = dig.load(bytes_of(bytes, size), &player->recording);
    player->input.begin(dig);
    if (player->config.record == 0) player->recording.reset();
    dig.record_into(player->recording ? &*player->recording : nullptr);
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
