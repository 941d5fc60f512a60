#include "app/editor/panels/budget_panel.hpp"

#include <array>

#include "app/authoring/document/played_pull.hpp"
#include "app/editor/canvas/phone_preview.hpp"
#include "app/editor/medium_presenter.hpp"
#include "app/editor/panels/budget_rows.hpp"
#include "app/editor/ui/language.hpp"
#include "app/editor/ui/widgets.hpp"
#include "app/tuning/cost/advice.hpp"
#include "app/tuning/cost/preset_size.hpp"
#include "sim/core/resample.hpp"

namespace sandsweep::editor {
namespace {

struct Reading {
  tuning::PresetSize size;
  tuning::Budget budget;
  std::vector<tuning::Advice> advice;
  tuning::PhoneSetup phone;
  const char* note = nullptr;  // About the take.
  tuning::PresetSizer sizer;   // It remembers the pictures, for the next reading.
  std::optional<Message> fault;
};

void draw_size(const tuning::PresetSize& size) {
  draw_budget_title("Preset file", bytes_text(size.total()));
  const std::array<BudgetPart, 4> parts{{{"Pile", static_cast<double>(size.pile), kAccent},
                                         {"Prizes", static_cast<double>(size.prizes), kCool},
                                         {"Textures", static_cast<double>(size.textures), kText},
                                         {"Settings", static_cast<double>(size.settings), kFaint}}};
  draw_budget_bar(parts, static_cast<double>(size.total()));
  for (const BudgetPart& part : parts) {
    if (part.amount > 0) draw_budget_part(part, bytes_text(static_cast<size_t>(part.amount)));
  }
}

// A bar that is full at the target. `text` words an amount.
void draw_gauge(const char* label, std::span<const BudgetPart> parts, double target,
                std::string (*text)(double)) {
  double sum = 0;
  for (const BudgetPart& part : parts) sum += part.amount;
  gap(1);
  draw_budget_title(label, tr("{} of {}", {text(sum), text(target)}), sum > target ? kAlert : kAccent);
  draw_budget_bar(parts, target);
  for (const BudgetPart& part : parts) draw_budget_part(part, text(part.amount));
}

void draw_gauges(const tuning::Budget& budget) {
  const tuning::FrameCost& gpu = budget.gpu_frame;
  const tuning::FrameCost& cpu = budget.cpu_frame;
  const auto bytes = [](size_t count) { return static_cast<double>(count); };
  draw_gauge(
      "GPU",
      std::array<BudgetPart, 2>{{{"Shaders", gpu.shading_ms(), kAccent}, {"Passes", gpu.passes_ms, kCool}}},
      budget.targets.gpu_ms, ms_text);
  draw_gauge("CPU",
             std::array<BudgetPart, 2>{{{"Simulation", cpu.simulation_ms, kAccent},
                                        {"Drawing", cpu.drawing_ms + cpu.driver_ms, kCool}}},
             budget.targets.cpu_ms, ms_text);
  draw_gauge("Memory",
             std::array<BudgetPart, 3>{{{"Simulation", bytes(budget.memory.cpu), kAccent},
                                        {"On the GPU", bytes(budget.memory.gpu), kCool},
                                        {"Pictures", bytes(budget.memory.pictures), kText}}},
             bytes(budget.targets.memory_bytes),
             [](double count) { return bytes_text(static_cast<size_t>(count)); });
}

// Each column shows the worst of its frames, so that a spike is never lost.
void draw_frames(const tuning::Budget& budget) {
  gap(1);
  draw_budget_title("Frame by frame");
  hotspot("budget/chart", {0, px(44)});
  fill(last_box(), kSurround);
  tooltip(tr("The GPU's time in gold and the CPU's in blue, over the take. The line is the target of each."));
  const Box plot = last_box().inset(px(5), px(4));
  const auto columns = static_cast<size_t>(std::max(plot.size().x, 0.0F));
  const std::span frames = budget.frames;
  constexpr double kHighestShare = 1.5;
  const auto level = [&](double share) {
    return plot.high.y - plot.size().y * static_cast<float>(std::min(share / kHighestShare, 1.0));
  };
  fill({{plot.low.x, level(1)}, {plot.high.x, level(1) + 1}}, kFaint, 0);
  const auto trace = [&](double (tuning::FrameCost::*ms)() const, double target, ImU32 colour) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    for (size_t column = 0; column < columns; ++column) {
      const size_t first = column * frames.size() / columns;
      const auto own =
          frames.subspan(first, std::max<size_t>((column + 1) * frames.size() / columns - first, 1));
      list.PathLineTo({plot.low.x + static_cast<float>(column),
                       level((*std::ranges::max_element(own, {}, ms).*ms)() / target)});
    }
    list.PathStroke(colour, 0, px(1));
  };
  trace(&tuning::FrameCost::cpu_ms, budget.targets.cpu_ms, kCool);
  trace(&tuning::FrameCost::gpu_ms, budget.targets.gpu_ms, kAccent);
}

void draw_verdict(const Reading& reading) {
  const bool fits = reading.budget.fits();
  draw_budget_title(fits ? "Fits a cheap phone" : "Too much for a cheap phone");
  draw_budget_row("Shown on", phone_text(reading.phone));
  tooltip(tr("A picture of {} pixels. Choose under View, Preview on a phone.",
             {dimensions_text(reading.budget.picture)}));
  if (reading.advice.empty()) return;
  paragraph(tr_caution(tuning::verdict_of(reading.advice.front(), reading.budget)), kAlert, Font::kSmall);
  frame_notes().widgets["budget/advice"] = last_box();
}

void draw_reading(const Reading& reading) {
  if (reading.fault) return paragraph(tr(*reading.fault), kAlert, Font::kSmall);
  draw_verdict(reading);
  draw_gauges(reading.budget);
  draw_frames(reading.budget);
  if (reading.note != nullptr) hint(reading.note);
  if (reading.budget.cut_short) hint("It is too slow to play through, so only its start was measured.");
  hint("Worked out from compilers' counts. No phone has run it.");
  gap(1);
  draw_size(reading.size);
  if (!section("What is assumed", false)) return;
  for (const Message& assumed : tuning::assumptions()) paragraph(tr_caution(assumed), kDim, Font::kSmall);
}

Reading take_reading(const Document& document, const Gesture& take, const tuning::PhoneSetup& phone,
                     tuning::PresetSizer sizer, const JobControl& control) {
  try {
    const Preset preset = document.to_preset();
    const Gesture played = resample(take);
    const tuning::PresetSize size = sizer.size_of(preset);
    const tuning::Budget budget = tuning::budget_of(preset, played, phone, control);
    return {size,
            budget,
            tuning::advise(preset, played, phone, budget, control),
            phone,
            take.empty() ? texts_of(preset.settings).reference_take_note : nullptr,
            std::move(sizer)};
  } catch (const std::exception& error) {
    return {.fault = message_of(error)};
  }
}

}  // namespace

// A reading that is out of date is cut short, and its result dropped.
class BudgetPanel::Meter {
 public:
  // Returns true if `latest` is of all three.
  bool follow(const Document& document, const Gesture& take, const tuning::PhoneSetup& phone) {
    if (document == document_ && same_pull(document, *document_) && take == take_ && phone == phone_) {
      if (std::optional<Reading> reading = job_.take()) latest = std::move(reading);
      return !job_.running();
    }
    job_.cancel();
    document_.reset();
    // Under a slider or a finger, it would only take time from the replay that is being watched.
    if (ImGui::IsAnyItemActive()) return false;
    document_ = document;
    take_ = take;
    phone_ = phone;
    job_.start([document, take, phone, sizer = latest ? latest->sizer : tuning::PresetSizer()](
                   JobControl& control) { return take_reading(document, take, phone, sizer, control); });
    return false;
  }

  std::optional<Reading> latest;

 private:
  std::optional<Document> document_;
  Gesture take_;
  tuning::PhoneSetup phone_;
  Job<Reading> job_;
};

BudgetPanel::BudgetPanel(const Workspace& workspace, const Timeline& timeline)
    : workspace_(workspace), timeline_(timeline), meter_(std::make_unique<Meter>()) {}

BudgetPanel::~BudgetPanel() = default;

Size BudgetPanel::picture() const { return meter_->latest ? meter_->latest->budget.picture : Size(); }

void BudgetPanel::draw(const tuning::PhoneSetup& phone) {
  const bool current =
      !timeline_.recording() && meter_->follow(workspace_.document(), timeline_.gesture(), phone);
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
