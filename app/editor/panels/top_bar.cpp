#include "app/editor/panels/top_bar.hpp"

#include "app/editor/medium_presenter.hpp"
#include "app/editor/ui/widgets.hpp"

namespace sandsweep::editor {
namespace {

void draw_rule() {
  ImGui::Dummy(im(px(290, 7)));
  const Box box = last_box();
  fill({{box.low.x + px(6), box.low.y + px(3)}, {box.high.x - px(6), box.low.y + px(3) + 1}}, kHover, 0);
}

void draw_items(const Actions& actions, std::span<const char* const> labels) {
  for (const char* label : labels) {
    if (*label == '\0') {
      draw_rule();
    } else {
      actions.menu_item(label);
    }
  }
}

void draw_items(const Actions& actions, std::initializer_list<const char*> labels) {
  draw_items(actions, std::span(labels));
}

// While one menu is open, pointing at another opens that.
template <typename Items>
void draw_menu(const char* label, const Items& items) {
  const bool open = ImGui::IsPopupOpen(label);
  const bool other_open =
      !open && ImGui::GetStateStorage()->GetInt(ImGui::GetID("menu frame")) + 1 >= ImGui::GetFrameCount();
  button(label, {.emphasis = open ? Emphasis::kPlain : Emphasis::kQuiet});
  if ((ImGui::IsItemClicked() && !open) ||
      (other_open && ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenBlockedByPopup))) {
    ImGui::OpenPopup(label);
  }
  const bool title_clicked =
      open && ImGui::IsMouseClicked(ImGuiMouseButton_Left) && last_box().holds(vec(ImGui::GetMousePos()));
  const ImGuiID marker = ImGui::GetID("menu frame");
  ImGuiStorage& storage = *ImGui::GetStateStorage();
  if (ImGui::IsPopupOpen(label)) ImGui::SetNextWindowPos({last_box().low.x, last_box().high.y + px(4)});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, im(px(5, 5)));
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
  if (ImGui::BeginPopup(label, ImGuiWindowFlags_NoMove)) {
    const bool closing = title_clicked || pressed(ImGuiKey_Escape);
    storage.SetInt(marker, closing ? 0 : ImGui::GetFrameCount());
    if (closing) ImGui::CloseCurrentPopup();
    items();
    ImGui::EndPopup();
  }
  ImGui::PopStyleVar(2);
  ImGui::SameLine(0, 0);
}

void draw_settings_menu(const Actions& actions, Preferences& preferences) {
  // Each language goes by its own name, so that it can be found from the other.
  for (const auto& [language, name] :
       {std::pair(Language::kEnglish, "English"), {Language::kChinese, "简体中文"}}) {
    if (menu_row(name, name, "", preferences.language == language)) preferences.language = language;
  }
  draw_items(actions, {kMenuRule, "Pick the solver automatically", "CPU solver", "GPU solver", kMenuRule});
  for (const double scale : {0.0, 1.0, 1.25, 1.5, 2.0}) {
    const std::string percent = fixed(scale * 100, 0) + "%";
    const std::string text = scale == 0 ? tr("Scale as the display does") : tr("Scale {}", {percent});
    if (menu_row(percent, text, "", preferences.scale == scale)) preferences.scale = scale;
  }
  draw_items(actions, {kMenuRule, "Use the desktop's file dialogs"});
}

// As many as leave room for one more row. Opening one reorders them, so this takes a copy.
void draw_recent_files(std::vector<Path> recent, const std::function<void(const Path&)>& open) {
  const float room = ImGui::GetIO().DisplaySize.y - ImGui::GetCursorScreenPos().y - px(7 + 25 + 10);
  recent.resize(std::min(recent.size(), static_cast<size_t>(std::max(room / px(25), 0.0F))));
  for (const Path& file : recent) {
    if (menu_row(to_text(file), to_text(file.parent_path().filename() / file.filename()))) open(file);
    tooltip(to_text(file));
  }
  if (!recent.empty()) draw_rule();
}

void draw_logo() {
  ImGui::Dummy(im(px(34, 28)));
  const glm::vec2 centre = last_box().centre() - px(3, 0);
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddCircleFilled(im(centre), px(11), kAccent, 32);
  list.AddBezierCubic(im(centre + px(-12, 6)), im(centre + px(-2, 9)), im(centre + px(1, -9)),
                      im(centre + px(12, -6)), kPanel, px(4));
  ImGui::SameLine(0, 0);
}

constexpr ButtonStyle kLiveStyle{.icon = icon::kCode, .emphasis = Emphasis::kPrimary};

// While the link is on, it says so in words.
float link_button_width(const Actions& actions) {
  return actions["Play on phone…"].checked() ? button_width("Live", kLiveStyle) : px(28);
}

void draw_link_button(const Actions& actions) {
  const Action& action = actions["Play on phone…"];
  if (!action.checked()) return actions.icon_button(icon::kCode, action.label);
  if (button("Live", kLiveStyle)) action.run();
  tooltip(tr("Phones can play this document. Click for the code, or to stop."));
}

struct ModeTab {
  const char* label;
  const char* icon;
  Mode mode;
  bool pool = false;  // A kind of Play.
};

std::vector<ModeTab> mode_tabs(const Document& document) {
  std::vector<ModeTab> tabs;
  if (document.has_pile()) tabs.push_back({"Paint", icon::kBrush, Mode::kPaint});
  if (kind_of(document.settings).has_liquid) tabs.push_back({"Arrange", icon::kMove, Mode::kArrange});
  tabs.push_back({"Play", icon::kFinger, Mode::kPlay});
  if (document.has_pile()) tabs.push_back({"Pool", icon::kPool, Mode::kPlay, true});
  return tabs;
}

void draw_modes(const Actions& actions, ViewState& state, const Document& document, float width) {
  const std::vector<ModeTab> tabs = mode_tabs(document);
  std::vector<const char*> labels;
  std::vector<const char*> icons;
  int chosen = 0;
  for (const ModeTab& tab : tabs) {
    if (tab.mode == state.mode && (!tab.pool || state.pool)) chosen = static_cast<int>(labels.size());
    labels.push_back(tab.label);
    icons.push_back(tab.icon);
  }
  const auto count = static_cast<float>(tabs.size());
  if (segmented(labels, chosen, width, width >= px(count > 3 ? 74 : 62) * count ? Labels(icons) : Labels())) {
    const ModeTab& tab = tabs[static_cast<size_t>(chosen)];
    state.mode = tab.mode;
    if (tab.mode == Mode::kPlay) state.pool = tab.pool;
  }
  const bool over_pool = document.has_pile() && ImGui::GetMousePos().x > last_box().high.x - width / count;
  over_pool ? tooltip(tr("A banner's prizes and rarities. Any pile can become one."))
            : tooltip(tr(texts_of(document.settings).modes_help), actions["Paint or play"].keys());
}

}  // namespace

void draw_top_bar(const Actions& actions, ViewState& state, const Document& document,
                  Preferences& preferences, const std::function<void(const Path&)>& open_recent) {
  const Settings& settings = document.settings;
  std::vector<const char*> views;
  int view = 0;
  for (const View own : kind_of(settings).views) {
    if (own == state.view) view = static_cast<int>(views.size());
    views.push_back(kViewLabels[static_cast<size_t>(own)]);
  }
  const MediumTexts& texts = texts_of(settings);
  draw_logo();
  draw_menu("File", [&] {
    draw_items(actions, {"New…", "New water scene", "Open…", "Examples…", kMenuRule, "Save", "Save as…",
                         kMenuRule, "Import image…", "Import brushes…", "Import gesture…",
                         "Import a folder of prizes…", kMenuRule});
    const Action& main_export = actions["Export preset…"];
    if (menu_row(main_export.label, tr(document.banner ? "Export banner…" : main_export.label),
                 main_export.keys()))
      main_export.run();
    draw_items(actions, {"Export web page…", "Export animation…", "Export a sheet of the pool…",
                         "Export gesture…", "Export thickness as 16-bit grey…", "Export thickness in alpha…",
                         kMenuRule, "Play on phone…", kMenuRule});
    draw_recent_files(preferences.recent, open_recent);
    actions.menu_item("Quit");
  });
  draw_menu("Edit", [&] { draw_items(actions, texts.edit_menu); });
  if (!texts.layer_menu.empty()) draw_menu("Layer", [&] { draw_items(actions, texts.layer_menu); });
  if (!texts.select_menu.empty()) draw_menu("Selection", [&] { draw_items(actions, texts.select_menu); });
  draw_menu("View", [&] {
    draw_items(actions, views);
    draw_items(actions, texts.view_menu);
  });
  draw_menu("Compare", [&] { draw_items(actions, {"Compare A/B…", "Contact sheet…"}); });
  draw_menu("Settings", [&] { draw_settings_menu(actions, preferences); });

  const float width = ImGui::GetWindowWidth();
  const ButtonStyle export_style{.icon = icon::kExport, .emphasis = Emphasis::kPrimary};
  const float right_group = width - button_width("Export", export_style) - px(224);
  const float link_left = right_group - px(4) - link_button_width(actions);
  const float more_modes = px(70) * static_cast<float>(mode_tabs(document).size() - 2);
  const float modes_width = px(200) + more_modes;
  // They give way to the modes, since the Edit menu has them too.
  if (link_left - last_box().high.x >= px(66 + 14 + 150) + more_modes) {
    ImGui::SameLine(0, px(10));
    actions.icon_button(icon::kUndo, "Undo");
    ImGui::SameLine(0, 0);
    actions.icon_button(icon::kRedo, "Redo");
  }
  const float modes_left = std::max(std::min((width - modes_width) / 2, link_left - modes_width - px(6)),
                                    last_box().high.x + px(8));
  ImGui::SameLine(modes_left);
  draw_modes(actions, state, document, std::clamp(link_left - px(6) - modes_left, px(130), modes_width));

  ImGui::SameLine(link_left);
  draw_link_button(actions);
  ImGui::SameLine(right_group);
  actions.icon_button(icon::kPhone, "Preview on a phone");
  ImGui::SameLine(0, px(4));
  if (texts.view_toggle == nullptr) {
    ImGui::Dummy(im(px(28, 28)));
  } else {
    actions.icon_button(icon::kShown, texts.view_toggle);
  }
  ImGui::SameLine();
  if (dropdown("view", Labels(views), view, px(134))) actions[views[static_cast<size_t>(view)]].run();
  ImGui::SameLine(0, px(12));
  if (button("Export", export_style)) actions["Export preset…"].run();
  tooltip(tr(document.banner ? "Write the banner and its prizes into a folder."
                             : "Write the preset that the game loads."),
          actions["Export preset…"].keys());
}

}  // namespace sandsweep::editor
