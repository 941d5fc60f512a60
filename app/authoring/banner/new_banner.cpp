#include "app/authoring/banner/new_banner.hpp"

#include <cctype>

#include "app/authoring/sand/new_dig.hpp"
#include "presets/format/keyed_settings.hpp"
#include "presets/format/settings_json.hpp"
#include "sim/core/pose.hpp"
#include "sim/pull/outline.hpp"

namespace sandsweep {
namespace {

constexpr double kLargestNewSlot = 0.7;

// The commonest first. Words on one line are equal.
constexpr std::array<std::string_view, 8> kRarityWords{" common n normal basic bronze 普通 ",
                                                       " uncommon fine 优秀 精良 ",
                                                       " rare r silver 稀有 ",
                                                       " superrare sr ",
                                                       " epic gold 史诗 ",
                                                       " ssr ultrarare ",
                                                       " legendary legend ur 传说 ",
                                                       " mythic mythical lr 神话 "};

// A number in it, as in "4-star", or else its place among the usual words. -1 if it has neither.
int grade_of(const std::string& name) {
  std::string word;
  for (const char letter : name) {
    const auto byte = static_cast<unsigned char>(letter);
    if (std::isdigit(byte) != 0) return letter - '0';
    if (byte > 127 || std::isalpha(byte) != 0)
      word += static_cast<char>(byte > 127 ? byte : std::tolower(byte));
  }
  const auto line = std::ranges::find_if(kRarityWords, [&](std::string_view words) {
    return words.find(' ' + word + ' ') != std::string_view::npos;
  });
  return line == kRarityWords.end() ? -1 : static_cast<int>(line - kRarityWords.begin());
}

double in_hundredths(double value) { return std::round(100 * value) / 100; }

// `rank` runs from 0, for the commonest, to 1. Hints give the rarity away, so they are left to the designer.
Rarity usual_rarity(std::string name, double rank) {
  constexpr Colour kGlows[] = {{255, 244, 220}, {128, 196, 255}, {206, 140, 255}, {255, 204, 96}};
  Colour glow = kGlows[static_cast<size_t>(rank * 3.01)];
  Rarity rarity{std::move(name), std::round(6 + 4 * rank)};
  rarity.depth = in_hundredths(0.6 * rank);
  rarity.settings.push_back({"payoff.colour", numbers_of(&glow)});
  const std::pair<const char*, double> strengths[] = {{"haptics", 0.4 + 0.6 * rank},
                                                      {"leak", rank},
                                                      {"glint", 0.5 + 0.5 * rank},
                                                      {"burst", 0.3 + 0.7 * rank},
                                                      {"blow", 1},
                                                      {"rise", 0.3 + 0.7 * rank},
                                                      {"rays", rank}};
  for (const auto& [key, strength] : strengths) {
    if (strength > 0)
      rarity.settings.push_back({std::string("payoff.") + key, {in_hundredths(strength), 0, 0}});
  }
  return rarity;
}

Slot slot_under(const ThicknessMap& pile) {
  double mass = 0;
  ImagePoint moment;
  for (int y = 0; y < pile.height(); ++y) {
    for (int x = 0; x < pile.width(); ++x) {
      mass += pile.at(x, y);
      moment = {moment.x + (x + 0.5) * pile.at(x, y), moment.y + (y + 0.5) * pile.at(x, y)};
    }
  }
  if (mass == 0) return {};
  return {in_hundredths(moment.x / mass / pile.width()), in_hundredths(moment.y / mass / pile.height())};
}

// Sand is drawn opaque from a thickness of 0.15, but is that much thinner between its clumps.
double cover_for(Settings settings) {
  double clumps = 0;
  for (const KeyedSetting& row : keyed_settings(settings)) {
    if (row.key.ends_with(".clumps")) clumps = std::max(clumps, numbers_of(row.setting.value)[0]);
  }
  return std::min(in_hundredths(0.18 / std::max(1 - 1.1 * clumps, 0.2)), 0.85);
}

}  // namespace

Slot slot_of(const Prize& prize, Size canvas) {
  const Pose pose(prize, canvas);
  const Rect found = outline_of(*prize.image).box;
  const Rect box = found.empty() ? Rect::of(prize.image->size()) : found;
  const double scale = pose.frame().width / prize.image->width();
  const ImagePoint middle = pose.turned(pose.frame().left + scale * (box.left + box.right) / 2,
                                        pose.frame().top + scale * (box.top + box.bottom) / 2);
  return {
      std::clamp(in_hundredths(middle.x / canvas.width), 0.0, 1.0),
      std::clamp(in_hundredths(middle.y / canvas.height), 0.0, 1.0),
      std::clamp(in_hundredths(scale * std::max(box.width(), box.height()) / canvas.shorter()), 0.02, 1.0),
      prize.angle};
}

BannerRules new_rules(const Preset& preset) {
  const Size canvas = preset.canvas();
  BannerRules rules;
  Slot& slot = rules.slot = preset.prizes.empty() ? slot_under(preset.pile()) : Slot{.size = 0};
  for (const Prize& prize : preset.prizes) {
    if (const Slot own = slot_of(prize, canvas); own.size > slot.size) slot = own;
  }
  slot.size = std::min(slot.size, kLargestNewSlot);
  // Any outline must stay on the canvas, wherever the seed moves it.
  const double reach = (Berth{.size = slot.size}.reach() + rules.vary.shift) * canvas.shorter();
  slot.x = in_hundredths(std::clamp(slot.x, reach / canvas.width, 1 - reach / canvas.width));
  slot.y = in_hundredths(std::clamp(slot.y, reach / canvas.height, 1 - reach / canvas.height));
  slot.cover = cover_for(preset.settings);
  rules.vary.bend_floor =
      std::ranges::none_of(format_of(preset.settings).textures(), [&](const auto& texture) {
        return texture.key == "look.ground_picture" && texture.of(preset.settings);
      });
  return rules;
}

Preset as_banner(Preset preset, Warnings& warnings) {
  if (preset.banner) return preset;
  if (!has_pile(preset.settings)) {
    throw InputError(at_key("images.thickness",
                            message("banner.no_pile", "a banner needs a pile to dig in, and this {} has none",
                                    format_of(preset.settings).kind())));
  }
  auto rules = std::make_shared<const BannerRules>(new_rules(preset));
  preset.prizes.clear();
  if (!has_floor(preset.settings)) {
    Document document = Document::from(preset);
    upgrade(document, "");
    preset = document.to_preset();
    warnings.push_back(
        at_key("sand.model",
               message("banner.upgraded", "a banner sinks its prizes into the ground, so it has model 2")));
  }
  // Or the sand would show the shape of what it hides.
  if (const Setting<Settings>* relief = find_setting(preset.settings, "look.prize_relief"))
    *std::get<double*>(relief->in(preset.settings)) = 0;
  preset.banner = std::move(rules);
  return preset;
}

void add_rarities(BannerRules& rules, std::vector<NewRarity> names) {
  std::erase_if(names, [&](const NewRarity& wanted) {
    return std::ranges::count(rules.rarities, wanted.name, &Rarity::name) > 0;
  });
  const size_t count = rules.rarities.size() + names.size();
  if (count > kMaxRarities)
    throw InputError(message("banner.too_many_rarities", "a banner has at most {} rarities", kMaxRarities));
  const bool graded =
      std::ranges::all_of(names, [](const NewRarity& each) { return grade_of(each.name) >= 0; });
  std::ranges::stable_sort(names, [&](const NewRarity& one, const NewRarity& other) {
    if (graded || one.prizes == other.prizes) return grade_of(one.name) < grade_of(other.name);
    return one.prizes > other.prizes;
  });
  for (NewRarity& wanted : names) {
    const double rank =
        static_cast<double>(rules.rarities.size()) / static_cast<double>(std::max<size_t>(count - 1, 1));
    rules.rarities.push_back(usual_rarity(std::move(wanted.name), rank));
  }
}

}  // namespace sandsweep
