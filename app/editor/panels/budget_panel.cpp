#include "app/editor/panels/budget_panel.hpp"

#include <array>
#include <future>

#include "app/editor/ui/language.hpp"
#include "app/editor/ui/widgets.hpp"
#include "app/tuning/cost/budget.hpp"
#include "app/tuning/cost/preset_size.hpp"
#include "app/tuning/sweeps/take.hpp"
#include "presets/format/text.hpp"
#include "sim/core/resample.hpp"

namespace sandsweep::editor {
namespace {

struct Reading {
  tuning::PresetSize size;
  tuning::Budget budget;
  bool recorded = false;
  std::string fault;
};

// A line with a label at the left, and up to two columns of figures at the right.
void draw_row(const char* label, const std::string& last, const std::string& before = "",
              ImU32 colour = kText) {
  hotspot(std::string("budget/") + label, {0, px(16)});
  const Box line = last_box();
  draw_text(line, tr(label), kDim);
  draw_text(line, last, colour, 1);
  draw_text({line.low, line.high - px(68, 0)}, before, colour, 1);
}

void draw_title(const char* label, const std::string& last = "", const std::string& before = "") {
  heading(label);
  const Box line = last_box();
  draw_text(line, last, before.empty() ? kAccent : kDim, 1, before.empty() ? Font::kStrong : Font::kSmall);
  draw_text({line.low, line.high - px(68, 0)}, before, kDim, 1, Font::kSmall);
}

struct Part {
  const char* label;
  double amount;
  ImU32 colour;
};

void draw_bar(std::span<const Part> parts, double whole) {
  ImGui::Dummy({free_width(), px(8)});
  const Box bar = last_box();
  fill(bar, kField, px(2));
  float left = bar.low.x;
  for (const Part& part : parts) {
    const float right = std::min(left + bar.size().x * static_cast<float>(part.amount / whole), bar.high.x);
    if (right - left > 1) fill({{left, bar.low.y}, {right - 1, bar.high.y}}, part.colour, px(2));
    left = right;
  }
}

// A row that is also the key to its part of a bar.
void draw_part(const Part& part, const std::string& last, const std::string& before = "") {
  const glm::vec2 corner = vec(ImGui::GetCursorScreenPos());
  fill({corner + px(0, 4), corner + px(8, 12)}, part.colour, px(2));
  ImGui::Indent(px(14));
  draw_row(part.label, last, before);
  ImGui::Unindent(px(14));
}

void draw_size(const tuning::PresetSize& size) {
  draw_title("Preset file", bytes_text(size.total()));
  const std::array<Part, 4> parts{{{"Pile", static_cast<double>(size.pile), kAccent},
                                   {"Prizes", static_cast<double>(size.prizes), kCool},
                                   {"Textures", static_cast<double>(size.textures), kText},
                                   {"Settings", static_cast<double>(size.settings), kFaint}}};
  draw_bar(parts, static_cast<double>(size.total()));
  for (const Part& part : parts) {
    if (part.amount > 0) draw_part(part, bytes_text(static_cast<size_t>(part.amount)));
  }
}

void draw_texels(const tuning::SandLoad& load) {
  hotspot("budget/chart", {0, px(36)});
  fill(last_box(), kSurround);
  tooltip(tr("Texels in each tick of the take. Sand at rest costs nothing to simulate."));
  const Box plot = last_box().inset(px(5), px(4));
  const auto columns = static_cast<size_t>(std::max(plot.size().x, 0.0F));
  const std::span ticks = load.texels_by_tick;
  for (size_t column = 0; column < columns && load.texels.worst > 0; ++column) {
    const size_t first = column * ticks.size() / columns;
    const auto own = ticks.subspan(first, std::max<size_t>((column + 1) * ticks.size() / columns - first, 1));
    const double share = static_cast<double>(*std::max_element(own.begin(), own.end())) / load.texels.worst;
    const float x = plot.low.x + static_cast<float>(column);
    fill({{x, plot.high.y - plot.size().y * static_cast<float>(share)}, {x + 1, plot.high.y}},
         faded(kAccent, 170), 0);
  }
}

void draw_load(const tuning::SandLoad& load, bool recorded) {
  const auto thousands = [](double texels) { return fixed(texels / 1000, 0) + "k"; };
  draw_title("Each tick", tr("Worst"), tr("Mean"));
  draw_row("Passes", fixed(load.passes.worst, 0), fixed(load.passes.mean, 1));
  draw_row("Texels touched", thousands(load.texels.worst), thousands(load.texels.mean));
  tooltip(tr("A texel counts once for each pass over it."));
  draw_texels(load);
  if (!recorded) hint("Nothing is recorded, so this plays four built-in swipes.");
}

void draw_load(const tuning::WaterLoad& load, bool /*recorded*/) {
  draw_title("Each tick");
  draw_row("Most particles", std::to_string(load.particles));
  draw_row("Substeps", std::to_string(load.substeps));
  draw_row("Passes to draw", std::to_string(load.drawing_passes));
  for (const std::string& caution : load.cautions) paragraph(tr_caution(caution), kAlert, Font::kSmall);
}

void draw_phone(const tuning::Budget& budget) {
  const tuning::PhoneEstimate& phone = budget.phone;
  const auto ms = [](double time) { return tr("{} ms", {fixed(time, time < 10 ? 1 : 0)}); };
  const double worst = phone.simulation_ms.worst + phone.drawing_ms;
  const bool water = std::holds_alternative<tuning::WaterLoad>(budget.load);
  draw_title("Low-end phone", tr("Estimate"));
  const std::array<Part, 2> parts{
      {{"Simulation", phone.simulation_ms.worst, kAccent}, {"Drawing", phone.drawing_ms, kCool}}};
  draw_bar(parts, std::max(tuning::kFrameMs, worst));
  draw_part(parts[0],
            water ? ms(phone.simulation_ms.worst)
                  : tr("{} to {}", {fixed(phone.simulation_ms.mean, 1), ms(phone.simulation_ms.worst)}));
  tooltip(tr(water ? "On one core, with the tank at its fullest."
                   : "From the mean tick to the worst, on the GPU."));
  draw_part(parts[1], ms(phone.drawing_ms));
  tooltip(tr("A picture of {} pixels.", {dimensions_text(budget.picture)}));
  draw_row("Of a 60 Hz frame, at worst", fixed(100 * worst / tuning::kFrameMs, 0) + "%", "",
           worst > tuning::kFrameMs ? kAlert : kText);
  draw_row("Power for memory traffic", fixed(phone.memory_milliwatts, 0) + " mW");
  hint("Worked out from the paper figures of a Mali-G52, not measured. Test on a real phone.");
}

void draw_reading(const Reading& reading) {
  if (!reading.fault.empty()) return paragraph(tr_message(reading.fault), kAlert, Font::kSmall);
  const tuning::Budget& budget = reading.budget;
  draw_size(reading.size);
  gap(2);
  draw_title("Memory", bytes_text(budget.cpu_bytes + budget.gpu_bytes));
  draw_row("CPU", bytes_text(budget.cpu_bytes));
  draw_row("GPU", bytes_text(budget.gpu_bytes));
  gap(2);
  std::visit([&](const auto& load) { draw_load(load, reading.recorded); }, budget.load);
  gap(2);
  draw_phone(budget);
}

}  // namespace

// Takes one reading at a time. One that is out of date is cut short, and its result dropped.
class BudgetPanel::Meter {
 public:
  ~Meter() { cancelled_ = true; }

  // Returns true if `latest` is of this document and take.
  bool follow(const Document& document, const Gesture& take) {
    if (document != document_ || take != take_) cancelled_ = true;
    if (running_.valid()) {
      if (running_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return false;
      Reading reading = running_.get();
      if (!cancelled_) latest = std::move(reading);
    }
    if (!cancelled_) return true;
    // Under a slider or a finger, it would only take time from the replay that is being watched.
    if (ImGui::IsAnyItemActive()) return false;
    cancelled_ = false;
    document_ = document;
    take_ = take;
    running_ = std::async(std::launch::async, [this] { return read(); });
    return false;
  }

  std::optional<Reading> latest;

 private:
  Reading read() {
    try {
      const Preset preset = document_->to_preset();
      const Gesture played = take_.empty() ? tuning::stand_in_take(preset) : resample(take_);
      return {sizer_.size_of(preset), tuning::budget_of(preset, played, cancelled_), !take_.empty()};
    } catch (const std::exception& error) {
      return {.fault = error.what()};
    }
  }

  std::optional<Document> document_;
  Gesture take_;
  tuning::PresetSizer sizer_;
  std::atomic<bool> cancelled_ = false;
  std::future<Reading> running_;  // Last, so that it is waited for first.
};

BudgetPanel::BudgetPanel(const Workspace& workspace, const Timeline& timeline)
    : workspace_(workspace), timeline_(timeline), meter_(std::make_unique<Meter>()) {}

BudgetPanel::~BudgetPanel() = default;

void BudgetPanel::draw() {
  const bool current = !timeline_.recording() && meter_->follow(workspace_.document(), timeline_.gesture());
  const glm::vec2 corner = vec(ImGui::GetWindowPos());
  if (meter_->latest) {
    draw_reading(*meter_->latest);
  } else {
    hint("Measuring…");
  }
  if (current) {
    frame_notes().widgets["budget/up to date"] = last_box();
    return;
  }
  redraw_in(0.15);
  if (meter_->latest) fill({corner, corner + vec(ImGui::GetWindowSize())}, faded(kPanel, 120), 0);
}

}  // namespace sandsweep::editor
