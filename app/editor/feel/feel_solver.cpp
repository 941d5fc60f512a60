#include "app/editor/feel/feel_solver.hpp"

#include "app/authoring/jobs/threads.hpp"
#include "app/editor/feel/feel_charts.hpp"
#include "app/editor/ui/setting_fields.hpp"
#include "app/tuning/timeline/preview.hpp"
#include "presets/format/text.hpp"

namespace sandsweep::editor {
namespace {

using feel::Unit;

constexpr const char* kLocked = "\uf023";
constexpr const char* kUnlocked = "\uf09c";
constexpr const char* kTargetHelp = "How long the median typical player should take to complete the prize.";
constexpr SettingInfo kSwipes{"feel/target", "Target", "swipes", 1, 60, kTargetHelp};
constexpr SettingInfo kSeconds{"feel/target", "Target", "seconds", 0.5, 30, kTargetHelp};

}  // namespace

void FeelSolver::update(bool held) {
  job_.hold(held);
  if (subject_ &&
      (!same_dig(*subject_, workspace_.document()) || subject_->thumb != workspace_.document().thumb)) {
    if (solving()) dialogs_.notify(tr("Solving stopped, because the dig was changed."));
    job_.cancel();
    subject_.reset();
    solution_.reset();
  }
  if (solving()) redraw_in(0.25);
  // An edit in hand must not share the undo step.
  if (workspace_.history().has_draft()) return;
  dialogs_.attempt("The target could not be solved for", [this](Warnings& /*warnings*/) {
    if (const std::optional<feel::Solution> solution = job_.take()) finish(*solution);
  });
}

void FeelSolver::finish(const feel::Solution& solution) {
  solution_ = solution;
  adopted_ = false;
  if (solution.reached) adopt();
  dialogs_.notify(outcome_text());
}

void FeelSolver::adopt() {
  workspace_.commit();
  feel::make_changes(solution_->changes, workspace_.edit("Solve").settings);
  workspace_.commit();
  subject_ = workspace_.document();
  adopted_ = true;
}

std::string FeelSolver::outcome_text() const {
  const double amount = target_.unit == Unit::kSwipes ? solution_->swipes : solution_->seconds;
  if (!std::isfinite(amount))
    return tr("Out of reach: most players do not finish, even with the easiest settings.");
  const std::string outcome = amount_text(amount, target_.unit);
  if (!adopted_)
    return tr("{} is out of reach. The nearest is {}.", {amount_text(target_.amount, target_.unit), outcome});
  return tr(solution_->changes.empty() ? "It already takes {}." : "It now takes {}.", {outcome});
}

feel::Locks FeelSolver::locks() const {
  feel::Locks locks{};
  for (size_t index = 0; index < locks.size(); ++index)
    locks[index] = locked_.contains(feel::kKnobKeys[index]);
  return locks;
}

void FeelSolver::draw_locks() {
  const Settings& settings = workspace_.document().settings;
  const float width = std::floor((free_width() - px(8)) / static_cast<float>(feel::kKnobs));
  for (size_t index = 0; index < feel::kKnobs; ++index) {
    if (!feel::knob(settings, index).applies_to(settings)) continue;
    if (index > 0) ImGui::SameLine(0, px(4));
    const std::string key = feel::kKnobKeys[index];
    if (hotspot("feel/lock/" + key, {width, px(26)}) && !solving() && locked_.erase(key) == 0)
      locked_.insert(key);
    const bool locked = locked_.contains(key);
    const ImU32 unlit = ImGui::IsItemHovered() && !solving() ? kHover : kField;
    fill(last_box(), locked ? kSelected : unlit);
    const ImU32 text = solving() ? kFaint : kText;
    draw_text(last_box(), (locked ? kLocked : kUnlocked) + ("  " + tr(feel::knob(settings, index).label)),
              locked ? kAccent : text, 0.5F, Font::kSmall);
    tooltip(tr("Solving changes loss first, then bite and radius. Click to lock or unlock this one."));
  }
}

void FeelSolver::draw_outcome() {
  paragraph(outcome_text(), adopted_ ? kText : kAlert, Font::kSmall);
  std::string changes;
  for (const feel::Change& change : solution_->changes) {
    changes +=
        (changes.empty() ? "" : "\n") +
        tr("{} from {} to {}", {tr(change.setting->label), number_text(change.from), number_text(change.to)});
  }
  if (changes.empty()) return;
  paragraph(changes, kDim, Font::kSmall);
  if (!adopted_ && button("Use the nearest", {.width = free_width()})) adopt();
}

void FeelSolver::draw(Unit unit) {
  if (solving()) {
    ImGui::Dummy({free_width(), px(26)});
    draw_text(last_box(), tr("Solving for {}…", {amount_text(target_.amount, target_.unit)}));
  } else if (unit == Unit::kSwipes) {
    if (slider(kSwipes, swipes_, 8)) swipes_ = std::round(swipes_);
  } else {
    slider(kSeconds, seconds_, 4);
  }
  draw_locks();
  if (solving()) {
    hotspot("feel/solving", {free_width() - button_width("Stop") - px(8), px(28)});
    draw_progress_bar(last_box().inset(0, px(11)), job_.done());
    ImGui::SameLine(0, px(8));
    if (button("Stop")) job_.cancel();
  } else if (button("Solve", {.emphasis = Emphasis::kPrimary, .width = free_width()})) {
    target_ = {unit, unit == Unit::kSwipes ? swipes_ : seconds_};
    subject_ = workspace_.document();
    solution_.reset();
    job_.start(
        [document = *subject_, target = target_, locks = locks()](JobControl& control) {
          return feel::solve(document.to_preset(), target, locks, control, document.thumb);
        },
        useful_threads());
  }
  if (solution_) draw_outcome();
}

}  // namespace sandsweep::editor
