#include "presets/format/receipt.hpp"

#include <algorithm>
#include <cmath>

#include "presets/format/recording.hpp"
#include "presets/format/text.hpp"
#include "presets/format/versions.hpp"
#include "sim/core/state_hash.hpp"

namespace sandsweep {
namespace {

constexpr size_t kCheckDigits = 8;
constexpr size_t kSamplesInCheck = 16;
// The samples' checks follow these.
constexpr std::array kCheckedKeys{"pull.seed", "pull.prizes.id", "pull.prizes.rarity", "wipe", "ticks"};

void expect_keys(const JsonNode& node, std::initializer_list<const char*> keys, Warnings& warnings) {
  node.check_keys(std::vector<std::string>(keys.begin(), keys.end()), warnings);
}

int64_t read_count(const JsonNode& node, int64_t most) {
  const double value = node.number(0, static_cast<double>(most));
  if (value != std::floor(value))
    node.expected(message("json.a_whole_number", "a whole number from {} to {}", 0, most));
  return static_cast<int64_t>(value);
}

template <typename Enum>
Enum read_named(const JsonNode& node, Enum last) {
  std::vector<const char*> names(static_cast<size_t>(last) + 1);
  for (size_t index = 0; index < names.size(); ++index) names[index] = name_of(static_cast<Enum>(index));
  return static_cast<Enum>(node.choice(names));
}

std::vector<Event> read_events(const JsonNode& list, Warnings& warnings) {
  std::vector<Event> events;
  for (const JsonNode& item : list.items(3 * kMaxBuried)) {
    expect_keys(item, {"tick", "name", "prize"}, warnings);
    const std::optional<JsonNode> prize = item.find("prize");
    events.push_back({read_count(item.at("tick"), kMaxTick),
                      read_named(item.at("name"), EventKind::kComplete),
                      prize ? prize->integer(0, kMaxBuried - 1) : -1});
  }
  return events;
}

PullNote read_pull_note(const JsonNode& node, Warnings& warnings) {
  expect_keys(node, {"seed", "prizes"}, warnings);
  PullNote pull;
  pull.seed = static_cast<uint32_t>(read_count(node.at("seed"), UINT32_MAX));
  for (const JsonNode& prize : node.at("prizes").items(kMaxBuried)) {
    expect_keys(prize, {"id", "rarity"}, warnings);
    pull.prizes.push_back({prize.at("id").text(), prize.at("rarity").text()});
  }
  return pull;
}

}  // namespace

std::string checks_of(const Receipt& receipt) {
  std::string checks;
  StateHash hash;
  const auto add = [&](int64_t value) { hash.add(static_cast<uint64_t>(value)); };
  const auto end_check = [&] { checks.append(hash_text(hash.value()), 0, kCheckDigits); };
  const PullNote pull = receipt.pull.value_or(PullNote());
  add(pull.seed);
  end_check();
  for (const auto name : {&PullNote::Named::id, &PullNote::Named::rarity}) {
    for (const PullNote::Named& prize : pull.prizes) {
      for (const char byte : json_string(prize.*name)) add(static_cast<uint8_t>(byte));
    }
    end_check();
  }
  add(receipt.wipe ? 1 : 0);
  end_check();
  add(receipt.ticks);
  end_check();
  size_t count = 0;
  for (const Touch& touch : receipt.samples) {
    add(touch.micros);
    for (const int value : {touch.id, static_cast<int>(touch.phase), touch.at.x, touch.at.y, touch.pressure})
      add(value);
    ++count;
    if (count % kSamplesInCheck == 0 || count == receipt.samples.size()) end_check();
  }
  return checks;
}

void check_unedited(const Receipt& receipt) {
  const std::string own = checks_of(receipt);
  if (own == receipt.checks) return;
  const auto departure = std::mismatch(own.begin(), own.end(), receipt.checks.begin(), receipt.checks.end());
  const size_t check = static_cast<size_t>(departure.first - own.begin()) / kCheckDigits;
  if (check < kCheckedKeys.size()) {
    throw ReceiptDiffers(
        at_key(kCheckedKeys[check], message("receipt.edited", "this is not what the receipt was made with")));
  }
  const size_t first = (check - kCheckedKeys.size()) * kSamplesInCheck;
  const int64_t tick =
      first < receipt.samples.size() ? tick_at(receipt.samples[first].micros) : receipt.ticks;
  throw ReceiptDiffers(at_key(
      "samples", message("receipt.edited_samples",
                         "they depart from what was recorded among samples {} to {}, at or after tick {}",
                         first, first + kSamplesInCheck - 1, tick)));
}

std::string event_text(const Event& event) {
  std::string text = "{\"tick\": " + std::to_string(event.tick);
  text.append(", \"name\": ") += json_string(name_of(event.kind));
  if (event.prize >= 0) text.append(", \"prize\": ") += std::to_string(event.prize);
  return text += '}';
}

std::string write_receipt(const Receipt& receipt) {
  std::string text = "{\"version\": 2,\n";
  const auto add = [&](const char* key, const std::string& value) {
    text.append(json_string(key)).append(": ").append(value) += ",\n";
  };
  const auto add_events = [&](const char* key, const std::vector<Event>& events) {
    std::string list = "[";
    for (const Event& event : events) list.append(&event == events.data() ? "" : ", ") += event_text(event);
    add(key, list += ']');
  };
  add("preset", json_string(receipt.preset));
  if (receipt.pull) {
    std::string pull = "{\"seed\": " + std::to_string(receipt.pull->seed) + ", \"prizes\": [";
    for (const PullNote::Named& prize : receipt.pull->prizes) {
      pull.append(pull.back() == '[' ? "" : ", ").append("{\"id\": ") += json_string(prize.id);
      pull.append(", \"rarity\": ").append(json_string(prize.rarity)) += '}';
    }
    add("pull", pull += "]}");
  }
  add("wipe", receipt.wipe ? "true" : "false");
  add("ticks", std::to_string(receipt.ticks));
  add("ending", json_string(name_of(receipt.ending)));
  add_events("events", receipt.events);
  add_events("prize_events", receipt.prize_events);
  add("hash", json_string(receipt.hash));
  add("checks", json_string(receipt.checks));
  append_recorded(text, receipt.samples);
  return text += "}\n";
}

Receipt read_receipt(const JsonNode& parsed, Warnings& warnings) {
  const JsonNode file = migrated(parsed, FileKind::kReceipt, warnings);
  expect_keys(file,
              {"version", "preset", "pull", "wipe", "ticks", "ending", "events", "prize_events", "hash",
               "checks", "samples", "more_samples"},
              warnings);
  Receipt receipt;
  receipt.checks = file.at("checks").text();
  receipt.preset = file.at("preset").text();
  if (const std::optional<JsonNode> pull = file.find("pull")) receipt.pull = read_pull_note(*pull, warnings);
  receipt.wipe = file.at("wipe").boolean();
  receipt.ticks = read_count(file.at("ticks"), kMaxTick);
  receipt.ending = read_named(file.at("ending"), Ending::kTimeLimit);
  receipt.events = read_events(file.at("events"), warnings);
  receipt.prize_events = read_events(file.at("prize_events"), warnings);
  receipt.hash = file.at("hash").text();
  receipt.samples = read_recorded(file, warnings);
  return receipt;
}

}  // namespace sandsweep
