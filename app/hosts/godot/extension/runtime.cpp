#include "app/hosts/godot/extension/runtime.hpp"

#include <cinttypes>
#include <cstdio>
#include <mutex>
#include <stdexcept>
#include <vector>

#include "app/hosts/godot/extension/gl_loader.hpp"

namespace sandsweep::godot {
namespace {

using Arguments = std::span<const Variant>;

// As the scripts number them.
enum Drawing : uint8_t { kNotAtAll, kWithGl, kInSteps };

template <auto kCall, typename... Values>
Variant call(Runtime& runtime, Values... values) {
  if (kCall(runtime.player.get(), values...) != SANDSWEEP_OK)
    throw std::runtime_error(sandsweep_last_error(runtime.player.get()));
  return true;
}

template <auto kCall, typename Struct, typename... Values>
Struct filled(Runtime& runtime, Values... values) {
  Struct result{.size = sizeof result};
  call<kCall>(runtime, values..., &result);
  return result;
}

template <auto kCall>
Variant with_bytes(Runtime& runtime, Arguments given) {
  const std::string bytes = given[0].bytes();
  return call<kCall>(runtime, bytes.data(), bytes.size());
}

// It goes with the last player, so while Godot's context is still there.
std::shared_ptr<sandsweep_group> common_group() {
  static std::mutex guard;
  static std::weak_ptr<sandsweep_group> common;
  const std::scoped_lock lock(guard);
  std::shared_ptr<sandsweep_group> group = common.lock();
  if (sandsweep_group* made = nullptr; !group && sandsweep_create_group(nullptr, &made) == SANDSWEEP_OK)
    common = group = {made, sandsweep_destroy_group};
  return group;
}

Variant open(Runtime& runtime, Arguments given) {
  const std::string preset = given[0].bytes();
  const Variant& wanted = given[1];
  const int32_t drawing = wanted["drawing"].integer();
  runtime.group = common_group();
  const sandsweep_config config{.size = sizeof config,
                                .backend = SANDSWEEP_BACKEND_CPU,
                                .get_gl_function = drawing == kWithGl ? find_gl_function : nullptr,
                                .threads = wanted["threads"].integer(),
                                .record = wanted["record"].integer(),
                                .group = runtime.group.get(),
                                .draw_in_steps = drawing == kInSteps ? 1 : 0};
  sandsweep_player* player = nullptr;
  std::array<char, 512> message{};
  if (sandsweep_create(preset.data(), preset.size(), &config, &player, message.data(), message.size()) !=
      SANDSWEEP_OK)
    throw std::runtime_error(message.data());
  runtime.player.reset(player);
  return true;
}

Variant reload(Runtime& runtime, Arguments given) {
  const std::string preset = given[0].bytes();
  int32_t kept = 0;
  call<sandsweep_reload>(runtime, preset.data(), preset.size(), &kept);
  return kept != 0;
}

const char* or_null(const std::string& text) { return text.empty() ? nullptr : text.c_str(); }

// Each prize is its file, its rarity and its id.
Variant pull(Runtime& runtime, Arguments given) {
  const double seed = given[1].number();
  if (seed < 0 || seed > UINT32_MAX)
    throw std::invalid_argument("a pull's seed must be from 0 to 4294967295");
  std::vector<std::array<std::string, 3>> held;
  for (int64_t i = 0; !given[0].item(i).is_null(); ++i) {
    const Variant prize = given[0].item(i);
    held.push_back({prize.item(0).bytes(), prize.item(1).text(), prize.item(2).text()});
  }
  std::vector<sandsweep_won> won;
  won.reserve(held.size());
  for (const auto& [file, rarity, id] : held)
    won.push_back({file.data(), file.size(), or_null(rarity), or_null(id)});
  return call<sandsweep_pull>(runtime, won.data(), static_cast<int32_t>(won.size()),
                              static_cast<uint32_t>(seed));
}

Variant verify(Runtime& runtime, Arguments given) {
  const std::string receipt = given[0].text();
  return call<sandsweep_verify>(runtime, receipt.data(), receipt.size(), int64_t{given[1].integer()});
}

Variant touch(Runtime& runtime, Arguments given) {
  double x = given[3].number();
  double y = given[4].number();
  call<sandsweep_aim_point>(runtime, given[6].number(), &x, &y);
  return call<sandsweep_touch>(runtime, given[0].number(), given[1].integer(), given[2].integer(), x, y,
                               given[5].number());
}

float real(const Variant& number) { return static_cast<float>(number.number()); }
uint32_t name_in(const Variant& number) { return static_cast<uint32_t>(number.integer()); }

sandsweep_host_texture texture_of(const Variant& given) {
  if (given.is_null()) return {};
  const Variant region = given["region"];
  return {name_in(given["name"]),
          name_in(given["flags"]),
          {real(region.item(0)), real(region.item(1)), real(region.item(2)), real(region.item(3))},
          real(given["aspect"])};
}

// Godot keeps a texture's top row first.
sandsweep_draw_options options_of(const Variant& given) {
  sandsweep_draw_options options{.size = sizeof options,
                                 .hide = name_in(given["hide"]),
                                 .flip_y = 1,
                                 .quality = given["quality"].integer(),
                                 .render_scale = real(given["render_scale"]),
                                 .only_changes = 1,
                                 .viewport = {0, 0, given["width"].integer(), given["height"].integer()},
                                 .texture = name_in(given["texture"]),
                                 .colours = SANDSWEEP_COLOURS_DISPLAY,
                                 .soft_edge = real(given["soft_edge"]),
                                 .backdrop = texture_of(given["backdrop"]),
                                 .textures_version = name_in(given["textures_version"])};
  const Variant prizes = given["prizes"];
  for (int i = 0; i < SANDSWEEP_MOST_PRIZES; ++i) options.prizes[i] = texture_of(prizes.item(i));
  return options;
}

Variant draw(Runtime& runtime, Arguments given) {
  sandsweep_draw_options options = options_of(given[0]);
  options.only_changes = given[1].integer();
  return call<sandsweep_draw>(runtime, &options);
}

Variant draw_steps(Runtime& runtime, Arguments given) {
  const sandsweep_draw_options options = options_of(given[0]);
  const auto steps = filled<sandsweep_draw_steps, sandsweep_steps>(runtime, &options);
  return Variant::dictionary(
      {{"picture", int64_t{steps.picture}},
       {"stride", int64_t{steps.stride}},
       {"steps", Variant::Bytes{steps.steps, static_cast<size_t>(steps.count) * steps.stride}},
       {"bytes", Variant::Bytes{steps.bytes, steps.byte_count}}});
}

Variant needs_draw(Runtime& runtime, Arguments given) {
  const sandsweep_draw_options options = options_of(given[0]);
  return sandsweep_needs_draw(runtime.player.get(), &options) != 0;
}

Variant status(Runtime& runtime, Arguments /*given*/) {
  const auto now = filled<sandsweep_get_status, sandsweep_status>(runtime);
  return Variant::dictionary({{"width", now.width},
                              {"height", now.height},
                              {"tick", now.tick},
                              {"progress", now.progress},
                              {"at_rest", now.at_rest != 0},
                              {"kind", now.kind},
                              {"prize_count", now.prize_count},
                              {"tool", now.tool},
                              {"ending", now.ending},
                              {"seconds_left", now.seconds_left},
                              {"reveals", now.reveals != 0}});
}

Variant signals(Runtime& runtime, Arguments /*given*/) {
  const auto now = filled<sandsweep_get_signals, sandsweep_signals>(runtime);
  return Variant::dictionary({{"sand_moved", now.sand_moved},
                              {"brush_speed", now.brush_speed},
                              {"water_speed", now.water_speed},
                              {"loop_level", now.loop_level},
                              {"loop_pitch", now.loop_pitch},
                              {"material", now.material}});
}

Variant prize(Runtime& runtime, Arguments given) {
  const auto one = filled<sandsweep_get_prize, sandsweep_prize>(runtime, given[0].integer());
  return Variant::dictionary({{"left", one.left},
                              {"top", one.top},
                              {"width", one.width},
                              {"height", one.height},
                              {"progress", one.progress},
                              {"angle", one.angle}});
}

Variant prize_picture(Runtime& runtime, Arguments given) {
  const auto [rgba, width, height] =
      filled<sandsweep_get_prize, sandsweep_prize>(runtime, given[0].integer()).picture;
  const size_t size = 4 * static_cast<size_t>(width) * static_cast<size_t>(height);
  return Variant::dictionary({{"width", width}, {"height", height}, {"rgba", Variant::Bytes{rgba, size}}});
}

template <auto kPoll>
Variant poll_event(Runtime& runtime, Arguments /*given*/) {
  sandsweep_event event{};
  if (kPoll(runtime.player.get(), &event) == 0) return Variant::dictionary({});
  return Variant::dictionary({{"name", event.name}, {"tick", event.tick}, {"prize", event.prize}});
}

Variant poll_cue(Runtime& runtime, Arguments /*given*/) {
  sandsweep_cue cue{};
  if (sandsweep_poll_cue(runtime.player.get(), &cue) == 0) return Variant::dictionary({});
  return Variant::dictionary({{"name", cue.name},
                              {"tick", cue.tick},
                              {"prize", cue.prize},
                              {"strength", cue.strength},
                              {"pitch", cue.pitch},
                              {"seconds", cue.seconds}});
}

Variant poll_notice(Runtime& runtime, Arguments /*given*/) {
  sandsweep_notice notice{};
  return sandsweep_poll_notice(runtime.player.get(), &notice) == 0 ? "" : notice.cause;
}

Variant get_setting(Runtime& runtime, Arguments given) {
  std::array<double, 3> values{};
  call<sandsweep_get_setting>(runtime, given[0].text().c_str(), values.data());
  return Variant::Bytes{values.data(), sizeof values};
}

Variant set_setting(Runtime& runtime, Arguments given) {
  const std::array values{given[1].number(), given[2].number(), given[3].number()};
  return call<sandsweep_set_setting>(runtime, given[0].text().c_str(), values.data());
}

Variant save(Runtime& runtime, Arguments /*given*/) {
  Variant::Bytes saved{};
  call<sandsweep_save_compact>(runtime, &saved.data, &saved.size);
  return saved;
}

template <auto kCall>
Variant text_of(Runtime& runtime, Arguments /*given*/) {
  const char* text = nullptr;
  call<kCall>(runtime, &text);
  return text;
}

Variant hash(Runtime& runtime, Arguments /*given*/) {
  uint64_t value = 0;
  call<sandsweep_state_hash>(runtime, &value);
  std::array<char, 17> digits{};
  std::snprintf(digits.data(), digits.size(), "%016" PRIx64, value);
  return digits.data();
}

template <auto kCall>
Variant plain(Runtime& runtime, Arguments /*given*/) {
  return call<kCall>(runtime);
}

template <auto kCall>
Variant at_time(Runtime& runtime, Arguments given) {
  return call<kCall>(runtime, given[0].number());
}

constexpr Method kMethods[] = {
    {"error", 0, [](Runtime& runtime, Arguments) -> Variant { return runtime.error.c_str(); }},
    {"warnings", 0,
     [](Runtime& runtime, Arguments) -> Variant { return sandsweep_warnings(runtime.player.get()); }},
    {"open", 2, open},
    {"reload", 1, reload},
    {"pull", 2, pull},
    {"restart", 0, plain<sandsweep_restart>},
    {"finish", 0, plain<sandsweep_finish>},
    {"advance", 1, at_time<sandsweep_advance>},
    {"skip", 1, at_time<sandsweep_skip>},
    {"cancel_touches", 1, at_time<sandsweep_cancel_touches>},
    {"touch", 7, touch},
    {"tilt", 3,
     [](Runtime& runtime, Arguments given) {
       return call<sandsweep_tilt>(runtime, given[0].number(), given[1].number(), given[2].number());
     }},
    {"set_tool", 2,
     [](Runtime& runtime, Arguments given) {
       return call<sandsweep_set_tool>(runtime, given[0].number(), given[1].integer());
     }},
    {"queue_gesture", 1, with_bytes<sandsweep_queue_gesture>},
    {"draw", 2, draw},
    {"draw_steps", 1, draw_steps},
    {"needs_draw", 1, needs_draw},
    {"status", 0, status},
    {"signals", 0, signals},
    {"prize", 1, prize},
    {"prize_picture", 1, prize_picture},
    {"poll_event", 0, poll_event<sandsweep_poll_event>},
    {"poll_prize_event", 0, poll_event<sandsweep_poll_prize_event>},
    {"poll_cue", 0, poll_cue},
    {"poll_notice", 0, poll_notice},
    {"get_setting", 1, get_setting},
    {"set_setting", 4, set_setting},
    {"save", 0, save},
    {"restore", 1, with_bytes<sandsweep_restore>},
    {"recording", 0, text_of<sandsweep_get_recording>},
    {"receipt", 0, text_of<sandsweep_get_receipt>},
    {"verify", 2, verify},
    {"state_hash", 0, hash},
};

}  // namespace

std::span<const Method> runtime_methods() { return kMethods; }

}  // namespace sandsweep::godot
