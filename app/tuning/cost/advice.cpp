#include "app/tuning/cost/advice.hpp"

#include "app/tuning/medium_tuning.hpp"
#include "presets/format/text.hpp"

namespace sandsweep::tuning {
namespace {

constexpr int kLeastShrunkSide = 256;
constexpr float kRenderScaleStep = 0.25F;

int longer_side_of(const std::shared_ptr<const Image>& image) {
  return image ? std::max(image->width(), image->height()) : 0;
}

template <typename Visit>
void for_each_picture(Preset& preset, const Visit& visit) {
  for (Prize& prize : preset.prizes) visit(prize.image);
  for (const TextureSetting& texture : format_of(preset.settings).textures())
    visit(texture.in(preset.settings));
}

// It is costed and never seen, so only its outline matters and no filter is needed.
void shrink(std::shared_ptr<const Image>& image, int most) {
  const int longer = longer_side_of(image);
  if (longer <= most) return;
  Image small({std::max(image->width() * most / longer, 1), std::max(image->height() * most / longer, 1)});
  for (int y = 0; y < small.height(); ++y) {
    for (int x = 0; x < small.width(); ++x) small.at(x, y) = image->at(x * longer / most, y * longer / most);
  }
  image = std::make_shared<const Image>(std::move(small));
}

std::vector<Saving> savings_for(Preset preset, const PhoneSetup& phone, const Budget& budget) {
  std::vector<Saving> savings = tuning_of(preset.settings).cost().savings(preset, budget.cost);
  const auto [gpu, cpu, memory] = budget.cost.shares_of(budget.targets);
  int longest = 0;
  for_each_picture(preset, [&](const auto& image) { longest = std::max(longest, longer_side_of(image)); });
  if (const int most = longest / 2; most >= kLeastShrunkSide && memory > 1) {
    savings.push_back({message("saving.pictures", "pictures of at most {} pixels a side", most),
                       [most](Preset& changed, PhoneSetup& /*phone*/) {
                         for_each_picture(changed, [most](auto& image) { shrink(image, most); });
                       }});
  }
  if (budget.backend == Backend::kGpu) {
    savings.push_back({message("saving.solver", "the CPU solver in the game"),
                       [](Preset& /*preset*/, PhoneSetup& changed) { changed.backend = Backend::kCpu; }});
  }
  if (phone.quality != Quality::kLow) {
    const bool high = phone.quality == Quality::kHigh;
    savings.push_back({high ? message("saving.medium_quality", "medium quality in the game")
                            : message("saving.low", "low quality in the game"),
                       [high](Preset& /*preset*/, PhoneSetup& changed) {
                         changed.quality = high ? Quality::kMedium : Quality::kLow;
                       }});
  }
  if (const float scale = phone.render_scale - kRenderScaleStep;
      scale >= kLeastRenderScale && std::max(gpu, memory) > 1) {
    savings.push_back({message("saving.scale", "a render scale of {}% in the game", std::lround(scale * 100)),
                       [scale](Preset& /*preset*/, PhoneSetup& changed) { changed.render_scale = scale; }});
  }
  return savings;
}

// How far it is over its targets and, to part those that fit, how much it costs in all.
std::pair<double, double> burden_of(const Figures& cost, const Figures& targets) {
  std::pair<double, double> burden;
  for (const double share : cost.shares_of(targets)) {
    burden.first += std::max(share - 1, 0.0);
    burden.second += share;
  }
  return burden;
}

Message excess_in(const Figures& cost, const Figures& targets) {
  // Upward, so that a figure that is over never reads as its target.
  const auto tenths = [](double value) { return number_text(std::ceil(value * 10) / 10); };
  const auto mebibytes = [&](size_t bytes) { return tenths(static_cast<double>(bytes) / kMebibyte); };
  const std::array parts{
      message("excess.gpu", "GPU {} ms of {}", tenths(cost.gpu_ms), tenths(targets.gpu_ms)),
      message("excess.cpu", "CPU {} ms of {}", tenths(cost.cpu_ms), tenths(targets.cpu_ms)),
      message("excess.memory", "memory {} MiB of {}", mebibytes(cost.memory_bytes),
              mebibytes(targets.memory_bytes))};
  Message list;
  for (size_t i = 0; i < parts.size(); ++i) {
    if (cost.shares_of(targets)[i] > 1)
      list = list.id.empty() ? parts[i] : message("excess.both", "{}, {}", list, parts[i]);
  }
  return list;
}

// A preset after some savings.
struct Trial {
  Preset preset;
  PhoneSetup phone;
  Budget budget;
  std::vector<Message> changes{};

  [[nodiscard]] Advice advice() const {
    Message all = changes.front();
    for (size_t i = 1; i < changes.size(); ++i) all = message("advice.both", "{} and {}", all, changes[i]);
    return {all, budget.cost, budget.fits()};
  }
};

// Those with one more saving that brings it nearer to its targets, best first.
std::vector<Trial> trials_after(const Trial& before, const Gesture& take, const JobControl& control) {
  constexpr double kLeastHelp = 0.98;
  const auto burden = [](const Trial& trial) { return burden_of(trial.budget.cost, trial.budget.targets); };
  std::vector<Trial> found;
  for (const Saving& saving : savings_for(before.preset, before.phone, before.budget)) {
    Trial trial = before;
    saving.apply(trial.preset, trial.phone);
    if (format_of(trial.preset.settings).refusal(trial.preset.settings)) continue;
    trial.budget = budget_of(trial.preset, take, trial.phone, control);
    // A further step of one saving stands for the first.
    std::erase_if(trial.changes, [&](const Message& change) { return change.id == saving.what.id; });
    trial.changes.push_back(saving.what);
    if (burden(trial).first < kLeastHelp * burden(before).first) found.push_back(std::move(trial));
  }
  std::ranges::stable_sort(found, {}, burden);
  return found;
}

}  // namespace

std::vector<Advice> advise(const Preset& preset, const Gesture& take, const PhoneSetup& phone,
                           const Budget& budget, const JobControl& control) {
  if (budget.fits()) return {};
  const std::vector<Trial> trials = trials_after({preset, phone, budget}, take, control);
  std::vector<Advice> found;
  if (!trials.empty() && !trials.front().budget.fits()) {
    const std::vector<Trial> further = trials_after(trials.front(), take, control);
    if (!further.empty()) found.push_back(further.front().advice());
  }
  for (const Trial& trial : trials) found.push_back(trial.advice());
  return found;
}

Message excess_of(const Budget& budget) { return excess_in(budget.cost, budget.targets); }

Message verdict_of(const Advice& advice, const Budget& budget) {
  if (advice.fits)
    return message("advice.enough", "what helps most is {}, with which it fits", advice.change);
  return message("advice.not_enough", "what helps most is {}, which leaves {}", advice.change,
                 excess_in(advice.cost, budget.targets));
}

Warnings budget_warnings(const Preset& preset) {
  const Budget budget = budget_of(preset, {});
  if (budget.fits()) return {};
  const Message over = message("budget.over", "it is over a cheap phone's budget ({})", excess_of(budget));
  const std::vector<Advice> advice = advise(preset, {}, {}, budget);
  if (advice.empty()) return {over};
  return {message("budget.advised", "{}; {}", over, verdict_of(advice.front(), budget))};
}

}  // namespace sandsweep::tuning
