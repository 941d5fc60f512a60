#include "app/editor/pool/pool_view.hpp"

#include <GLFW/glfw3.h>

#include <glm/common.hpp>
#include <nlohmann/json.hpp>

#include "app/authoring/saving/paths.hpp"
#include "app/editor/panels/entry_rows.hpp"
#include "app/editor/pool/prize_tab.hpp"
#include "app/editor/pool/slot_tab.hpp"
#include "app/tuning/pool/pool_csv.hpp"

namespace sandsweep::editor {

PoolView::PoolView(const gl::Api& api, Workspace& workspace, Timeline& timeline, ViewState& state,
                   const Preferences& preferences, FileCommands& files, const Actions& actions,
                   Dialogs& dialogs)
    : workspace_(workspace),
      state_(state),
      files_(files),
      actions_(actions),
      dialogs_(dialogs),
      choice_(workspace, timeline, dialogs),
      thumbnails_(api),
      solver_(workspace, preferences, dialogs),
      table_(workspace, rows_, choice_, thumbnails_),
      rarities_(workspace, choice_, dialogs),
      pull_bar_(workspace, choice_, actions, dialogs) {}

bool PoolView::has_prizes() const {
  return workspace_.document().pool && !workspace_.document().pool->entries.empty();
}

void PoolView::show() {
  state_.mode = Mode::kPlay;
  state_.pool = true;
}

std::vector<Action> PoolView::pull_actions() {
  const auto in_table = [this] { return open(); };
  const auto remove = [this] {
    const PrizeIds ids = choice_.selected();
    table_.step_off_selection();
    remove_from_pool(workspace_.edit("Remove from the pool"), ids);
  };
  const auto stepping = [&](const char* label, int key, int direction) {
    return Action{.label = label,
                  .shortcuts = {{key}},
                  .run = [this, direction] { table_.step(direction); },
                  .enabled = in_table,
                  .repeats = true};
  };
  return only_if([this] { return has_prizes() && state_.mode == Mode::kPlay; },
                 {{"Next pull", {{GLFW_KEY_N}}, [this] { choice_.pull_next(1); }},
                  {"Ten-pull", {{GLFW_KEY_N, GLFW_MOD_SHIFT}}, [this] { choice_.pull_next(kMaxBuried); }},
                  {"Same prize, next seed", {}, [this] { choice_.set_seed(choice_.seed() + 1); }},
                  {"Watch a typical player", {}, [this] { choice_.watch(); }},
                  {"Remove from the pool", {{GLFW_KEY_DELETE}}, remove, in_table},
                  stepping("Next prize", GLFW_KEY_DOWN, 1),
                  stepping("Previous prize", GLFW_KEY_UP, -1)});
}

std::vector<Action> PoolView::actions() {
  const auto import_one = [this](const Path& source) { import_sources({source}); };
  const auto can_start = [this] { return has_prizes() && !solver_.running(); };
  std::vector<Action> all{
      {"Open the pool", {}, [this] { show(); }},
      {"Import a folder of prizes…",
       {},
       [=, this] { files_.ask_for_folder("Import a folder of prizes", "", import_one); }},
      {"Add a picture to the rarity…",
       {},
       [=, this] { files_.ask_for_file("Add prize", with_images({}), "", import_one); }},
      {"Solve all", {}, [this] { solver_.start(PoolSolver::Task::kSolve); }, can_start},
      {"Measure all", {}, [this] { solver_.start(PoolSolver::Task::kMeasure); }, can_start},
      {"Export these rows as CSV…", {}, [this] { export_csv(); }, [this] { return has_prizes() && open(); }}};
  std::ranges::move(pull_actions(), std::back_inserter(all));
  return only_if([this] { return workspace_.document().has_pile(); }, std::move(all));
}

void PoolView::on_opened() {
  solver_.abandon();
  choice_.on_opened();
  table_.on_opened();
  last_import_ = {};
  state_.pool = workspace_.document().banner != nullptr;
}

bool PoolView::take(const Path& dropped) {
  const bool for_pool =
      is_folder(dropped) || (open() && std::ranges::count(with_images({}), extension_of(dropped)) > 0);
  if (for_pool) dropped_.push_back(dropped);
  return for_pool;
}

void PoolView::import_sources(std::vector<Path> sources) {
  const BannerRules* rules = workspace_.document().banner.get();
  std::string rarity =
      rules == nullptr || rules->rarities.empty() ? "" : rules->rarities[choice_.rarity()].name;
  dialogs_.open(pool_import_dialog(
      workspace_, dialogs_, std::move(sources), std::move(rarity), [this](const PoolImport& report) {
        last_import_ = report;
        if (report.skipped > 0 || report.added.empty()) dialogs_.open(import_report_dialog(report));
        if (report.added.empty()) return;
        show();
        table_.on_opened();
        choice_.choose(report.added.front());
        dialogs_.notify(tr("Prizes added: {}", {std::to_string(report.added.size())}));
      }));
}

void PoolView::export_csv() {
  files_.export_file("Export the pool as CSV", ".csv", Content::kPoolTable,
                     [entries = table_.shown()](const Project& project, Warnings& /*warnings*/) {
                       return tuning::pool_csv(project.document.as_painted(), entries,
                                               project.document.thumb);
                     });
}

void PoolView::update(bool busy) {
  if (!dropped_.empty()) import_sources(std::exchange(dropped_, {}));
  state_.peeking = false;
  thumbnails_.update();
  if (solver_.update(busy)) choice_.dig_again();
}

void PoolView::draw_invitation() {
  const Box room{vec(ImGui::GetCursorScreenPos()),
                 vec(ImGui::GetCursorScreenPos()) + vec(ImGui::GetContentRegionAvail())};
  ImGui::GetWindowDrawList()->AddRect(im(room.low), im(room.high - px(0, 4)), kHover, px(8), 0, px(1));
  const glm::vec2 size = px(360, 330);
  ImGui::SetCursorScreenPos(im(glm::round(glm::max(room.centre() - size / 2.0F, room.low))));
  ImGui::BeginChild("invitation", im(size), false, ImGuiWindowFlags_NoScrollbar);
  paragraph(tr("Drop a folder of pictures here"), kText, Font::kTitle);
  paragraph(tr("Each picture becomes a prize that this pile can hide, and each subfolder a rarity."), kDim);
  gap(2);
  const std::pair<const char*, const char*> example[] = {
      {"common", "coin.png   shard.png"}, {"rare", "key.png   key_height.png"}, {"legendary", "crown.png"}};
  for (const auto& [folder, pictures] : example) {
    ImGui::Dummy({free_width(), px(26)});
    fill(last_box(), kSurround);
    const Box line = last_box().inset(px(10), 0);
    draw_text(line, icon::kFolder, kAccent);
    draw_text({line.low + px(24, 0), line.high}, folder);
    draw_text({line.low + px(120, 0), line.high}, pictures, kDim, 0, Font::kSmall);
  }
  gap(2);
  actions_.buttons({"Import a folder of prizes…"}, Emphasis::kPrimary);
  if (!workspace_.document().prizes.empty()) hint("They will take the place of the prize that is there now.");
  ImGui::EndChild();
}

void PoolView::draw_toolbar() {
  menu_button("Add prizes", {.icon = icon::kAdd}, [this] {
    for (const char* label : {"Import a folder of prizes…", "Add a picture to the rarity…"})
      actions_.menu_item(label);
  });
  ImGui::SameLine();
  menu_button("Share", {.icon = icon::kExport}, [this] {
    for (const char* label :
         {"Export these rows as CSV…", "Export a sheet of the pool…", "Export web page…", "Play on phone…"})
      actions_.menu_item(label);
  });
  ImGui::SameLine();
  if (solver_.running()) {
    hotspot("pool/solving", {free_width() - button_width("Stop") - px(8), px(28)});
    const Box box = last_box().inset(px(4), 0);
    draw_text({box.low, box.high - px(0, 9)},
              tr(solver_.task() == PoolSolver::Task::kSolve ? "Solving… {} done" : "Measuring… {} done",
                 {std::to_string(solver_.arrived().by_id.size())}),
              kDim, 0, Font::kSmall);
    draw_progress_bar({{box.low.x, box.high.y - px(7)}, box.high - px(0, 2)}, solver_.done());
    ImGui::SameLine(0, px(8));
    if (button("Stop")) solver_.stop();
    return tooltip(tr("The prizes that are done are kept."));
  }
  const bool all_solved = std::ranges::all_of(rows_.all(), &PoolRow::solved);
  ImGui::SetCursorPosX(ImGui::GetCursorPosX() + free_width() - button_width("Measure all") -
                       button_width("Solve all") - px(6));
  if (button("Measure all")) actions_["Measure all"].run();
  tooltip(tr("Let the simulated players dig each prize as it lies, and change none."));
  ImGui::SameLine(0, px(6));
  if (button("Solve all", {.emphasis = all_solved ? Emphasis::kPlain : Emphasis::kPrimary}))
    actions_["Solve all"].run();
  tooltip(
      tr("Bring each prize to its rarity's target, by depth first. Only what has changed is done again."));
}

void PoolView::draw_footer() {
  const std::vector<PoolRow>& rows = rows_.all();
  const auto count = [&](const auto& test) { return std::to_string(std::ranges::count_if(rows, test)); };
  std::string summary = tr("{} of {} solved", {count(&PoolRow::solved), std::to_string(rows.size())});
  const auto add = [&](const char* text, const std::string& number) {
    if (number != "0") summary += "  ·  " + tr(text, {number});
  };
  add("{} flagged", count([](const PoolRow& row) { return row.flag_count() > 0; }));
  add("{} out of date", count(&PoolRow::stale));
  if (table_.shown_count() < rows.size()) add("{} shown", std::to_string(table_.shown_count()));

  std::string notes;
  if (!last_import_.warnings.empty())
    notes = tr("Import notes: {}", {std::to_string(last_import_.warnings.size())});
  if (last_import_.skipped > 0) notes = tr("Files skipped: {}", {std::to_string(last_import_.skipped)});
  hotspot(rows_.checking() ? "pool/checking" : "pool/checked",
          {free_width() - text_size(notes, Font::kSmall).x - px(8), px(18)});
  draw_text(last_box().inset(px(4), 0), summary, kDim, 0, Font::kSmall);
  if (notes.empty()) return;
  ImGui::SameLine(0, 0);
  if (hotspot("pool/skipped", {0, px(18)})) dialogs_.open(import_report_dialog(last_import_));
  draw_text(last_box(), notes, ImGui::IsItemHovered() ? kAccentHover : kAccent, 0.5F, Font::kSmall);
}

void PoolView::draw_table() {
  if (workspace_.document().banner)
    rows_.follow(workspace_.document(), solver_.arrived(), ImGui::IsAnyItemActive());
  table_.follow_rows();
  if (!has_prizes()) return draw_invitation();
  if (rows_.checking()) redraw_in(0.1);
  draw_toolbar();
  table_.draw(px(20));
  draw_footer();
}

void PoolView::draw_side_tabs(const std::function<void()>& feel, const std::function<void()>& budget) {
  constexpr std::array kLabels{"Prize", "Rarities", "Slot", "Feel", "Budget"};
  choose(tab_, [&](int& index) { return segmented(kLabels, index); });
  ImGui::BeginChild(kLabels[static_cast<size_t>(tab_)]);
  if (tab_ == Tab::kPrize) draw_prize_tab(workspace_, choice_, rows_, thumbnails_, actions_);
  if (tab_ == Tab::kSlot) draw_slot_tab(workspace_);
  state_.peeking = (tab_ == Tab::kPrize || tab_ == Tab::kSlot) && workspace_.history().has_draft() &&
                   ImGui::IsMouseDown(ImGuiMouseButton_Left);
  if (tab_ == Tab::kRarities) rarities_.draw();
  if (tab_ == Tab::kFeel) feel();
  if (tab_ == Tab::kBudget) budget();
  ImGui::EndChild();
}

void PoolView::inspect(nlohmann::json& state) const {
  const Document& document = workspace_.document();
  if (open()) state["mode"] = "pool";
  if (!document.banner) return;
  const Slot& slot = document.banner->slot;
  nlohmann::json& pool = state["pool"] = {{"prizes", document.pool->entries.size()},
                                          {"rarities", nlohmann::json::array()},
                                          {"slot", {slot.x, slot.y, slot.size, slot.angle}},
                                          {"seed", document.pull.seed},
                                          {"pulled", nlohmann::json::array()},
                                          {"shown", table_.shown_count()},
                                          {"solving", solver_.running()},
                                          {"solved", std::ranges::count_if(rows_.all(), &PoolRow::solved)},
                                          {"stale", std::ranges::count_if(rows_.all(), &PoolRow::stale)},
                                          {"thumbnails", thumbnails_.size()}};
  for (const Rarity& rarity : document.banner->rarities) pool["rarities"].push_back(rarity.name);
  for (const PlayedPull::Chosen& prize : document.pull.prizes) pool["pulled"].push_back(prize.id);
}

}  // namespace sandsweep::editor
