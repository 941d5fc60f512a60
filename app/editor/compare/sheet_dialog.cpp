#include "app/editor/compare/sheet_dialog.hpp"

#include <array>
#include <glm/common.hpp>

#include "app/editor/medium_presenter.hpp"
#include "app/editor/ui/setting_fields.hpp"
#include "app/editor/ui/thumbnails.hpp"
#include "app/tuning/sweeps/contact_sheet.hpp"
#include "app/tuning/sweeps/take.hpp"

namespace sandsweep::editor {
namespace {

constexpr std::array<Size, 3> kGrids{{{3, 2}, {5, 3}, {7, 4}}};
constexpr std::array kGridNames{"3 × 2", "5 × 3", "7 × 4"};

class SheetDialog : public ReplayDialog {
 public:
  SheetDialog(const gl::Api& api, Workspace& workspace, const Timeline& timeline)
      : ReplayDialog(tr("Contact sheet")),
        api_(api),
        workspace_(workspace),
        snapshot_(workspace, timeline),
        rows_(tuning::numeric_rows(settings())),
        plan_{tuning::Axis::around(rows_[0], settings()), tuning::Axis::around(rows_[1], settings()),
              kGrids[kind_of(settings()).costly_ticks ? 0 : 1], snapshot_.telling_tick()},
        painter_(snapshot_.preset, Backend::kCpu, &api) {}

 private:
  [[nodiscard]] const Settings& settings() const { return snapshot_.preset.settings; }

  bool draw_body(float height) override {
    ImGui::BeginChild("plan", {px(216), height});
    draw_plan();
    ImGui::EndChild();
    if (!sheet_ || (sheet_->plan() != plan_ && !ImGui::IsAnyItemActive())) {
      sheet_.emplace(snapshot_.preset, snapshot_.take, plan_);
      pictures_.clear();
      pictures_.resize(sheet_->size());
    }
    ImGui::SameLine(0, px(14));
    ImGui::BeginChild("cells", {0, height}, false, ImGuiWindowFlags_NoScrollbar);
    const bool adopted = draw_cells();
    ImGui::EndChild();
    return adopted;
  }

  [[nodiscard]] std::string footnote() const override {
    return snapshot_.note() + " " + tr("Click a cell to use its settings.");
  }

  void draw_axis(const char* label, const std::string& name, tuning::Axis& axis, tuning::Axis& other) {
    heading(label);
    std::vector<std::string> labels;
    labels.reserve(rows_.size());
    for (const tuning::Row row : rows_) labels.push_back(tr(row->label));
    auto index = static_cast<int>(std::find(rows_.begin(), rows_.end(), axis.row) - rows_.begin());
    if (dropdown(name.c_str(), labels, index)) {
      const tuning::Row chosen = rows_[static_cast<size_t>(index)];
      if (chosen == other.row) {
        std::swap(axis, other);
      } else if (chosen != axis.row) {
        axis = tuning::Axis::around(chosen, settings());
      }
    }
    const auto end = [&](const char* which, double& value, double initial) {
      const std::string key = name + "/" + which;
      SettingInfo info = *axis.row;
      info.key = key;
      info.label = which;
      slider(info, value, initial);
    };
    const tuning::Axis usual = tuning::Axis::around(axis.row, settings());
    end("From", axis.from, usual.from);
    end("To", axis.to, usual.to);
    gap(4);
  }

  void draw_plan() {
    draw_axis("Columns", "sheet/across", plan_.across, plan_.down);
    draw_axis("Rows", "sheet/down", plan_.down, plan_.across);
    heading("Cells");
    auto grid = static_cast<int>(std::find(kGrids.begin(), kGrids.end(), plan_.cells) - kGrids.begin());
    if (segmented(kGridNames, grid)) plan_.cells = kGrids[static_cast<size_t>(grid)];

    const auto seconds = [](int64_t ticks) {
      return std::round(static_cast<double>(ticks) * 100 / kTicksPerSecond) / 100;
    };
    const int64_t latest =
        tuning::nominal_length(settings(), snapshot_.take) + tuning::tuning_of(settings()).settling_ticks();
    double moment = seconds(plan_.moment);
    if (slider({"sheet/moment", "Moment", "s", 0, seconds(latest), "The time that the pictures show."},
               moment, seconds(snapshot_.telling_tick()))) {
      plan_.moment = std::llround(moment * kTicksPerSecond);
    }
    hint(texts_of(settings()).sheet_hint);
  }

  // Returns true if a cell was adopted.
  bool draw_cells() {
    const tuning::ContactSheet::Plan& plan = sheet_->plan();
    const glm::vec2 count(plan.cells.width, plan.cells.height);
    const glm::vec2 margin = px(76, 42);
    const glm::vec2 trim = px(6, 26);  // What a cell takes beside its picture.
    const Box room{vec(ImGui::GetCursorScreenPos()) + margin,
                   vec(ImGui::GetCursorScreenPos()) + vec(ImGui::GetContentRegionAvail())};
    const Size shape = picture_size(snapshot_.preset);
    const glm::vec2 most = glm::floor(room.size() / count) - trim;
    const glm::vec2 fitting = fitted_box({{}, most}, shape).size();
    const glm::vec2 pitch = glm::max(fitting, {std::min(most.x, px(120)), 0}) + trim;
    const glm::vec2 origin = room.low + glm::floor((room.size() - pitch * count) / 2.0F);

    draw_text({origin - px(0, 42), origin + glm::vec2(pitch.x * count.x - trim.x, -px(24))},
              tr(plan.across.row->label), kText, 0.5F, Font::kStrong);
    draw_text({origin - px(110, 24), origin - px(10, 4)}, tr(plan.down.row->label), kText, 1, Font::kStrong);
    painted_ = false;
    bool adopted = false;
    for (size_t cell = 0; cell < sheet_->size(); ++cell) {
      const auto columns = static_cast<size_t>(plan.cells.width);
      const glm::vec2 place(cell % columns, cell / columns);
      const Box box{origin + place * pitch, origin + (place + 1.0F) * pitch - px(6, 6)};
      if (place.y == 0) {
        draw_text({box.low - px(0, 24), {box.high.x, box.low.y - px(4)}},
                  value_text(plan.across.row, sheet_->settings(cell)), kAccent, 0.5F);
      }
      if (place.x == 0) {
        draw_text({box.low - px(76, 0), {box.low.x - px(10), box.high.y - px(20)}},
                  value_text(plan.down.row, sheet_->settings(cell)), kAccent, 1);
      }
      adopted = draw_cell(cell, box) || adopted;
    }
    return adopted;
  }

  // Null while it is not ready. Painting one a frame keeps the window alive.
  const gl::Texture* picture_of(size_t cell, const tuning::Outcome& outcome, const Box& frame) {
    const Settings& own = sheet_->settings(cell);
    const Size size =
        size_in_pixels(fitted_box(frame, picture_shape(own, snapshot_.preset.thickness.size())));
    std::optional<gl::Target>& picture = pictures_[cell];
    if (picture && picture->texture.size() == size) return &picture->texture;
    redraw_in(0);
    if (std::exchange(painted_, true)) return nullptr;
    painter_.set_settings(own);
    // The floor's height may be what the cells differ in.
    if (has_floor(own)) painter_.set_pile(snapshot_.preset, {});
    painter_.restore(*outcome.moment);
    picture.emplace(api_, size, gl::kRgba8).framebuffer.bind();
    painter_.draw({});
    return &picture->texture;
  }

  bool draw_cell(size_t cell, const Box& box) {
    const tuning::Outcome* outcome = sheet_->outcome(cell);
    const Box frame{box.low, box.high - px(0, 20)};
    fill(box, kRaised);
    if (outcome == nullptr) redraw_in(0.2);
    if (outcome != nullptr && outcome->fault) {
      draw_fault(box, *outcome->fault);
      return false;
    }
    const gl::Texture* picture = outcome == nullptr ? nullptr : picture_of(cell, *outcome, frame);
    if (picture == nullptr) {
      draw_text(box, "…", kFaint, 0.5F);
      return false;
    }

    const Settings& own = sheet_->settings(cell);
    ImGui::SetCursorScreenPos(im(box.low));
    const bool clicked = hotspot("cell/" + std::to_string(cell), box.size());
    draw_picture(fitted_box(frame, picture->size()), *picture, true, px(5));
    const std::string text = presenter_of(own).draw_outcome(*outcome, {{box.low.x, frame.high.y}, box.high});
    const bool hovered = ImGui::IsItemHovered();
    if (hovered || own == settings()) {
      ImGui::GetWindowDrawList()->AddRect(im(box.low), im(box.high), hovered ? kAccent : kText, px(5), 0,
                                          px(2));
    }
    const auto named = [&](tuning::Row row) { return tr(row->label) + " " + value_text(row, own); };
    tooltip(named(sheet_->plan().across.row) + "\n" + named(sheet_->plan().down.row),
            own == settings() ? tr("In use") : text);
    if (!clicked) return false;
    // A pull's settings also hold its rarity's, which must not become the banner's.
    Settings adopted = workspace_.document().settings;
    for (const tuning::Row row : {sheet_->plan().across.row, sheet_->plan().down.row})
      tuning::set_number(row, adopted, tuning::number_of(row, own));
    adopt(workspace_, "Contact sheet", adopted);
    return true;
  }

  const gl::Api& api_;
  Workspace& workspace_;
  TakeSnapshot snapshot_;
  std::vector<tuning::Row> rows_;
  tuning::ContactSheet::Plan plan_;
  Player painter_;
  std::optional<tuning::ContactSheet> sheet_;
  std::vector<std::optional<gl::Target>> pictures_;
  bool painted_ = false;  // In this frame.
};

}  // namespace

std::unique_ptr<Dialog> sheet_dialog(const gl::Api& api, Workspace& workspace, const Timeline& timeline) {
  return std::make_unique<SheetDialog>(api, workspace, timeline);
}

}  // namespace sandsweep::editor
