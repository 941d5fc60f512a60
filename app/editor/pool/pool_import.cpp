#include "app/editor/pool/pool_import.hpp"

#include "app/authoring/banner/folder_import.hpp"
#include "app/authoring/document/banner_edits.hpp"
#include "app/authoring/jobs/job.hpp"
#include "app/authoring/jobs/threads.hpp"
#include "app/editor/ui/widgets.hpp"

namespace sandsweep::editor {
namespace {

struct FilledPool {
  Document document;
  PoolImport report;
};

FilledPool fill_pool(const Document& document, std::span<const Path> sources, const std::string& rarity,
                     JobControl& control) {
  FilledPool filled{document};
  PoolImport& report = filled.report;
  make_banner(filled.document, report.warnings);
  const std::shared_ptr<const Pool> before = filled.document.pool;
  BannerRules rules = *filled.document.banner;
  Pool pool = *before;
  report.skipped = import_prize_files(prize_files_of(sources), rarity, document.size(), rules, pool, control,
                                      report.warnings)
                       .skipped.size();
  for (const PoolEntry& entry : pool.entries) {
    const PoolEntry* earlier = before->find(entry.id);
    if (earlier == nullptr || earlier->art != entry.art) report.added.push_back(entry.id);
  }
  set_banner(filled.document, std::move(rules), std::move(pool));
  return filled;
}

class PoolImportDialog : public Dialog {
 public:
  PoolImportDialog(Workspace& workspace, Dialogs& dialogs, std::vector<Path> sources, std::string rarity,
                   std::function<void(const PoolImport&)> then)
      : Dialog(tr("Filling the pool…"), 420),
        workspace_(workspace),
        dialogs_(dialogs),
        sources_(std::move(sources)),
        rarity_(std::move(rarity)),
        then_(std::move(then)) {}

  bool draw() override {
    // A linked picture can still reload, or a phone send a take.
    if (subject_ != workspace_.document()) start();
    paragraph(to_text(sources_.front()), kDim, Font::kSmall);
    ImGui::Dummy({free_width(), px(6)});
    draw_progress_bar(last_box(), job_.done());
    gap(6);
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + free_width() - px(88));
    if (button("Cancel", {.width = px(88)}) || pressed(ImGuiKey_Escape)) return true;
    redraw_in(0.1);
    if (!job_.ends_within(0)) return false;
    dialogs_.attempt("The pool could not be filled",
                     [this](Warnings& /*warnings*/) { keep(*job_.finish()); });
    return true;
  }

 private:
  void start() {
    subject_ = workspace_.document();
    job_.start([document = *subject_, sources = sources_, rarity = rarity_](
                   JobControl& control) { return fill_pool(document, sources, rarity, control); },
               useful_threads());
  }

  void keep(FilledPool filled) {
    if (!filled.report.added.empty()) {
      workspace_.commit();
      workspace_.edit("Fill the pool") = std::move(filled.document);
      workspace_.commit();
    }
    then_(filled.report);
  }

  Workspace& workspace_;
  Dialogs& dialogs_;
  std::vector<Path> sources_;
  std::string rarity_;
  std::function<void(const PoolImport&)> then_;
  std::optional<Document> subject_;
  Job<FilledPool> job_;
};

class ImportReportDialog : public Dialog {
 public:
  explicit ImportReportDialog(PoolImport report)
      : Dialog(tr("Prizes added: {}. Files skipped: {}.",
                  {std::to_string(report.added.size()), std::to_string(report.skipped)}),
               680),
        report_(std::move(report)) {}

  bool draw() override {
    std::string text;
    ImGui::BeginChild("warnings", {0, std::min(height_, px(360))});
    for (const Message& warning : report_.warnings) {
      const std::string line = tr(warning);
      paragraph(line, kText, Font::kSmall);
      text += line + '\n';
    }
    if (report_.warnings.empty()) hint("No picture was found there.");
    height_ = ImGui::GetCursorPosY();
    ImGui::EndChild();
    if (!text.empty() && button("Copy the list", {.icon = icon::kCopy}))
      ImGui::SetClipboardText(text.c_str());
    return dialog_buttons({"OK"}) == 0;
  }

 private:
  PoolImport report_;
  float height_ = 1;
};

}  // namespace

std::unique_ptr<Dialog> pool_import_dialog(Workspace& workspace, Dialogs& dialogs, std::vector<Path> sources,
                                           std::string rarity, std::function<void(const PoolImport&)> then) {
  return std::make_unique<PoolImportDialog>(workspace, dialogs, std::move(sources), std::move(rarity),
                                            std::move(then));
}

std::unique_ptr<Dialog> import_report_dialog(PoolImport report) {
  return std::make_unique<ImportReportDialog>(std::move(report));
}

}  // namespace sandsweep::editor
