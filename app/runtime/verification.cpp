#include "app/runtime/verification.hpp"

#include "presets/format/text.hpp"

namespace sandsweep {
namespace {

std::string scene_digest(const Player& player) { return hash_text(player.fingerprint()); }

void compare_claim(const std::string& key, const std::string& claimed, const std::string& found) {
  if (claimed == found) return;
  constexpr size_t kLongestClaim = 100;
  throw ReceiptDiffers(at_key(key, message("receipt.differs", "the receipt has {}, but this dig has {}",
                                           utf8_start(claimed, kLongestClaim), found)));
}

void compare_pulls(const Receipt& receipt, const PullNote* granted) {
  if (!receipt.pull && granted == nullptr) return;
  if (!receipt.pull || granted == nullptr) {
    throw ReceiptDiffers(at_key(
        "pull", receipt.pull
                    ? message("receipt.of_pull", "the receipt is of a banner's pull, but this dig is not one")
                    : message("receipt.of_preset", "the receipt is of a preset, but this dig is a pull")));
  }
  const PullNote& claimed = *receipt.pull;
  compare_claim("pull.seed", std::to_string(claimed.seed), std::to_string(granted->seed));
  compare_claim("pull.prizes", std::to_string(claimed.prizes.size()), std::to_string(granted->prizes.size()));
  for (size_t at = 0; at < claimed.prizes.size(); ++at) {
    const std::string key = "pull.prizes." + std::to_string(at);
    compare_claim(key + ".id", json_string(claimed.prizes[at].id), json_string(granted->prizes[at].id));
    compare_claim(key + ".rarity", json_string(claimed.prizes[at].rarity),
                  json_string(granted->prizes[at].rarity));
  }
}

void compare_events(const char* key, std::span<const Event> claimed, std::span<const Event> found) {
  for (size_t at = 0; at < std::max(claimed.size(), found.size()); ++at) {
    const auto text = [at](std::span<const Event> list) {
      return at < list.size() ? event_text(list[at]) : "none";
    };
    compare_claim(key + ('.' + std::to_string(at)), text(claimed), text(found));
  }
}

// The ticks that can be seen not to be idle without a replay: those with a sample, and those in which a
// finger is held in water or holds the blower.
int64_t evident_work(const Receipt& receipt, const Player& player) {
  int64_t work = 0;
  int64_t counted_until = 0;
  int fingers = 0;
  DigTool tool = player.tool();
  const auto count_hold = [&](int64_t until) {
    if (fingers > 0 && (player.kind().costly_ticks || tool == DigTool::kBlower))
      work += until - counted_until;
  };
  for (const Touch& touch : receipt.samples) {
    const int64_t tick = tick_at(touch.micros);
    if (tick >= counted_until) {
      count_hold(tick);
      ++work;
      counted_until = tick + 1;
    }
    if (touch.phase == Phase::kDown) ++fingers;
    if (touch.ends_stroke()) --fingers;
    if (touch.phase == Phase::kTool) tool = static_cast<DigTool>(touch.at.x);
  }
  if (counted_until > receipt.ticks) {
    throw ReceiptDiffers(at_key(
        "ticks",
        message("receipt.ends_early", "the receipt ends at tick {}, before its last sample", receipt.ticks)));
  }
  count_hold(receipt.ticks);
  return work;
}

void replay_within(int64_t most_ticks, Player& player, const Receipt& receipt) {
  int64_t left = most_ticks;
  const auto require_room = [&](int64_t ticks) {
    if (ticks <= left) return;
    throw InputError(
        message("receipt.too_long", "the replay would take more than {} ticks of work", most_ticks));
  };
  const auto run_to = [&](int64_t tick) {
    left -= player.run_to(tick, left + 1);
    require_room(0);
  };
  require_room(evident_work(receipt, player));
  // A few at a time, so that the queue need not grow.
  constexpr size_t kQueued = 512;
  size_t count = 0;
  for (const Touch& touch : receipt.samples) {
    if (++count % kQueued == 0) run_to(tick_at(touch.micros));
    player.touch(touch);
  }
  run_to(receipt.ticks);
}

}  // namespace

Receipt receipt_of(Player& player, Gesture recording) {
  Receipt receipt;
  // First, since it brings the GPU's events up to date.
  receipt.hash = hash_text(player.hash());
  receipt.preset = scene_digest(player);
  if (player.pull() != nullptr) receipt.pull = *player.pull();
  receipt.wipe = player.wipes();
  receipt.ticks = player.tick();
  const Reveal& reveal = player.reveal();
  receipt.ending = reveal.ending();
  receipt.events.assign(reveal.events().begin(), reveal.events().end());
  receipt.prize_events.assign(reveal.prize_events().begin(), reveal.prize_events().end());
  receipt.samples = std::move(recording);
  receipt.checks = checks_of(receipt);
  return receipt;
}

void verify(Player& player, const Receipt& receipt, int64_t most_ticks) {
  player.restart();
  compare_pulls(receipt, player.pull());
  // Before the digest, which an edited seed or prize would also spoil.
  check_unedited(receipt);
  if (receipt.preset != scene_digest(player)) {
    throw ReceiptDiffers(at_key(
        "preset",
        receipt.pull
            ? message("receipt.other_banner", "the receipt is of another banner, or its prizes have changed")
            : message("receipt.other_preset", "the receipt is of another preset, or of other settings")));
  }
  if (receipt.wipe) player.wipe_until_restart();
  compare_claim("wipe", receipt.wipe ? "true" : "false", player.wipes() ? "true" : "false");

  const int64_t usual = player.kind().costly_ticks ? kMostVerifiedCostlyTicks : kMostVerifiedTicks;
  replay_within(most_ticks > 0 ? std::min(most_ticks, kMaxTick) : usual, player, receipt);
  compare_events("events", receipt.events, player.reveal().events());
  compare_events("prize_events", receipt.prize_events, player.reveal().prize_events());
  compare_claim("ending", name_of(receipt.ending), name_of(player.reveal().ending()));
  compare_claim("hash", json_string(receipt.hash), json_string(hash_text(player.hash())));
}

}  // namespace sandsweep
