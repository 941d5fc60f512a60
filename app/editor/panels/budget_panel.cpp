#include "app/editor/panels/budget_panel.hpp"

#include <array>

#include "app/editor/medium_presenter.hpp"
#include "app/editor/panels/budget_rows.hpp"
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
  const MediumPresenter* presenter = nullptr;
  tuning::PresetSizer sizer;  // It remembers the pictures, for the next reading.
  std::optional<Message> fault;
};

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
  draw_budget_row(part.label, last, before);
  ImGui::Unindent(px(14));
}

void draw_size(const tuning::PresetSize& size) {
  draw_budget_title("Preset file", bytes_text(size.total()));
  const std::array<Part, 4> parts{{{"Pile", static_cast<double>(size.pile), kAccent},
                                   {"Prizes", static_cast<double>(size.prizes), kCool},
                                   {"Textures", static_cast<double>(size.textures), kText},
                                   {"Settings", static_cast<double>(size.settings), kFaint}}};
  draw_bar(parts, static_cast<double>(size.total()));
  for (const Part& part : parts) {
    if (part.amount > 0) draw_part(part, bytes_text(static_cast<size_t>(part.amount)));
  }
}

void draw_phone(const tuning::Budget& budget, const MediumPresenter& presenter) {
  const tuning::PhoneEstimate& phone = budget.phone;
  const double worst = phone.simulation_ms.worst + phone.drawing_ms;
  draw_budget_title("Low-end phone", tr("Estimate"));
  const std::array<Part, 2> parts{
      {{"Simulation", phone.simulation_ms.worst, kAccent}, {"Drawing", phone.drawing_ms, kCool}}};
  draw_bar(parts, std::max(tuning::kFrameMs, worst));
  draw_part(parts[0], presenter.simulation_cost_text(phone.simulation_ms));
  tooltip(tr(presenter.texts().simulation_cost_help));
  draw_part(parts[1], ms_text(phone.drawing_ms));
  tooltip(tr("A picture of {} pixels.", {dimensions_text(budget.picture)}));
  draw_budget_row("Of a 60 Hz frame, at worst", fixed(100 * worst / tuning::kFrameMs, 0) + "%", "",
                  worst > tuning::kFrameMs ? kAlert : kText);
  draw_budget_row("Power for memory traffic", fixed(phone.memory_milliwatts, 0) + " mW");
  hint("Worked out from the paper figures of a Mali-G52, not measured. Test on a real phone.");
}

void draw_reading(const Reading& reading) {
  if (reading.fault) return paragraph(tr(*reading.fault), kAlert, Font::kSmall);
  const tuning::Budget& budget = reading.budget;
  draw_size(reading.size);
  gap(2);
  draw_budget_title("Memory", bytes_text(budget.cpu_bytes + budget.gpu_bytes));
  draw_budget_row("CPU", bytes_text(budget.cpu_bytes));
  draw_budget_row("GPU", bytes_text(budget.gpu_bytes));
  gap(2);
  reading.presenter->draw_load(budget, reading.recorded);
  gap(2);
  draw_phone(budget, *reading.presenter);
}

Reading take_reading(const Document& document, const Gesture& take, tuning::PresetSizer sizer,
                     const JobControl& control) {
  try {
    const Preset preset = document.to_preset();
    const Gesture played = take.empty() ? tuning::stand_in_take(preset) : resample(take);
    const tuning::PresetSize size = sizer.size_of(preset);
    return {size, tuning::budget_of(preset, played, control), !take.empty(), &presenter_of(preset.settings),
            std::move(sizer)};
  } catch (const std::exception& error) {
    return {.fault = message_of(error)};
  }
}

}  // namespace

// A reading that is out of date is cut short, and its result dropped.
class BudgetPanel::Meter {
 public:
  // Returns true if `latest` is of this document and take.
  bool follow(const Document& document, const Gesture& take) {
    if (document == document_ && take == take_) {
      if (std::optional<Reading> reading = job_.take()) latest = std::move(reading);
      return !job_.running();
    }
    job_.cancel();
    document_.reset();
    // Under a slider or a finger, it would only take time from the replay that is being watched.
    if (ImGui::IsAnyItemActive()) return false;
    document_ = document;
    take_ = take;
    job_.start([document, take, sizer = latest ? latest->sizer : tuning::PresetSizer()](JobControl& control) {
      return take_reading(document, take, sizer, control);
    });
    return false;
  }

  std::optional<Reading> latest;

 private:
  std::optional<Document> document_;
  Gesture take_;
  Job<Reading> job_;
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
