#include "app/runtime/saved_dig.hpp"

#include <cstring>

#include "presets/format/recording.hpp"
#include "sim/core/archive.hpp"
#include "sim/core/state_hash.hpp"

namespace sandsweep {
namespace {

// The signature, then an archive that starts with the version and the preset's fingerprint, then a checksum.
constexpr std::string_view kSignature = "Sandsweep dig\n";
constexpr int kPlainVersion = 1;
constexpr int kCompactVersion = 2;
constexpr int kVersion = 3;  // Says how it is packed, and ends with the recording.
constexpr size_t kChecksumBytes = 8;

void add_text(std::string_view text, StateHash& hash) {
  for (const char byte : text) hash.add(static_cast<uint8_t>(byte));
}

std::string checksum_of(std::string_view bytes) {
  StateHash hash;
  add_text(bytes, hash);
  std::string checksum;
  for (size_t i = 0; i < kChecksumBytes; ++i) checksum += static_cast<char>(hash.value() >> (8 * i));
  return checksum;
}

// Defaults are left out, so that a later runtime with more settings still knows the preset.
void add_settings(std::span<const BoundSetting> table, std::span<const BoundSetting> defaults,
                  StateHash& hash) {
  for (size_t row = 0; row < table.size(); ++row) {
    const double value = numbers_of(table[row].value)[0];
    if (value == numbers_of(defaults[row].value)[0]) continue;
    uint64_t bits = 0;
    std::memcpy(&bits, &value, sizeof bits);
    add_text(table[row].info.key, hash);
    hash.add(value == 0 ? 0 : bits);
  }
}

void transfer(Archive& archive, SavedDig& dig, const Settings& settings, const Medium& medium) {
  const auto own = static_cast<int64_t>(fingerprint_of(settings, medium));
  int64_t fingerprint = own;
  archive.number(fingerprint, INT64_MIN, INT64_MAX);
  if (fingerprint != own)
    throw InputError(message("dig.other_preset", "the saved dig is of another preset, or of other settings"));
  if (archive.reading()) {
    dig.checkpoint.state = medium.read(archive);
  } else {
    medium.write(*dig.checkpoint.state, archive);
  }
  dig.checkpoint.tracker.transfer(archive);
  dig.queue.transfer(archive);
  const Reveal& reveal = dig.checkpoint.state->reveal();
  archive.number(dig.polled.whole, 0, static_cast<int64_t>(reveal.events().size()));
  archive.number(dig.polled.prizes, 0, static_cast<int64_t>(reveal.prize_events().size()));
  if (!dig.recording) return;
  transfer_recorded(archive, *dig.recording);
  archive.require(dig.recording->empty() || tick_at(dig.recording->back().micros) < dig.checkpoint.tick(),
                  "its recording goes on past its tick");
}

}  // namespace

uint64_t fingerprint_of(Settings settings, const Medium& medium) {
  const MediumFormat& format = format_of(settings);
  Settings defaults = format.defaults();
  format.copy_look(defaults, settings);
  settings.payoff = {};
  StateHash hash;
  hash.add(medium.fingerprint());
  add_settings(bound(format.table(), settings), bound(format.table(), defaults), hash);
  for (const SettingList& list : format.lists()) {
    const std::vector<BoundSetting> fresh = list.add(defaults);
    for (size_t index = 0; index < list.size(settings); ++index) {
      add_text(list.key, hash);
      add_settings(list.item(settings, index), fresh, hash);
    }
  }
  return hash.value();
}

void refuse_saved_dig(const std::exception& cause) {
  throw InputError(message("dig.damaged", "the saved dig is damaged: {}", cause.what()));
}

std::string write_saved_dig(SavedDig dig, const Settings& settings, const Medium& medium, Packing packing) {
  Archive archive;
  // The dig matters more than a recording that could not be read back.
  if (dig.recording && dig.recording->size() > kMaxRecordedSamples) dig.recording.reset();
  int version = dig.recording ? kVersion : packing == Packing::kPlain ? kPlainVersion : kCompactVersion;
  archive.number(version, 1, kVersion);
  if (dig.recording) archive.number(packing, 0, 1);
  archive.set_packing(packing);
  transfer(archive, dig, settings, medium);
  const std::string bytes = std::string(kSignature) + archive.written();
  return bytes + checksum_of(bytes);
}

SavedDig read_saved_dig(std::string_view bytes, const Settings& settings, const Medium& medium) {
  if (!bytes.starts_with(kSignature) || bytes.size() < kSignature.size() + kChecksumBytes)
    throw InputError(message("dig.not_one", "this is not a saved dig"));
  const std::string_view body = bytes.substr(0, bytes.size() - kChecksumBytes);
  Archive archive(body.substr(kSignature.size()));
  SavedDig dig;
  try {
    archive.require(checksum_of(body) == bytes.substr(body.size()), "its checksum is wrong");
    int version = 0;
    archive.number(version, 1, INT32_MAX);
    if (version > kVersion) {
      throw TooNewError(message(
          "dig.too_new", "the saved dig has version {}, from a newer Sandsweep; this one reads up to {}",
          version, kVersion));
    }
    Packing packing = version == kPlainVersion ? Packing::kPlain : Packing::kCompact;
    if (version == kVersion) {
      archive.number(packing, 0, 1);
      dig.recording.emplace();
    }
    archive.set_packing(packing);
    transfer(archive, dig, settings, medium);
    archive.require(archive.unread().empty(), "it goes on past its end");
  } catch (const ArchiveError& error) {
    refuse_saved_dig(error);
  }
  return dig;
}

}  // namespace sandsweep
