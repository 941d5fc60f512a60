#pragma once

#include <optional>
#include <string>

#include "app/authoring/document/history.hpp"
#include "app/authoring/saving/disk.hpp"

namespace sandsweep {

// The open document, its history, and where it is saved.
class Workspace {
 public:
  Workspace() : history_(Document::blank({1, 1})) {}

  // `file` is where Save writes, or empty. `name` is shown, and suggested for new files.
  void open(Document document, Path file, std::string name);
  // `saved` is the document as it was written, which may have been edited since.
  void mark_saved(const Path& file, const Document& saved);
  void mark_unsaved() { saved_.reset(); }

  [[nodiscard]] const Document& document() const { return history_.document(); }
  // Everything changed until the next commit() is one undo step, with this label.
  Document& edit(std::string label);
  // Like edit().
  void select(std::string label, Selection selection);
  [[nodiscard]] const Selection& selection() const { return history_.selection(); }
  void commit() { history_.commit(label_); }
  History& history() { return history_; }

  [[nodiscard]] bool modified() const { return saved_ != document(); }
  [[nodiscard]] const Path& file() const { return file_; }
  [[nodiscard]] const std::string& name() const { return name_; }

  [[nodiscard]] size_t layer() const { return std::min(layer_, document().layers.size() - 1); }
  void select_layer(size_t index) { layer_ = index; }
  // Past the end if there are no prizes.
  [[nodiscard]] size_t prize() const { return std::min(prize_, document().prizes.size() - 1); }
  void select_prize(size_t index) { prize_ = index; }
  // It is no edit.
  void play(PlayedPull pull) { history_.draft().pull = std::move(pull); }

 private:
  History history_;
  std::optional<Document> saved_;
  std::string label_;
  Path file_;
  std::string name_;
  size_t layer_ = 0;
  size_t prize_ = 0;
};

}  // namespace sandsweep
