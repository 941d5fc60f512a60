#pragma once

#include <deque>
#include <string>

#include "app/authoring/document/document.hpp"
#include "app/authoring/select/selection.hpp"

namespace sandsweep {

// The document being edited, and its earlier values. Change draft(), then commit() once for each gesture.
class History {
 public:
  struct Step {
    std::string label;
    Document document;
    size_t bytes = 0;
    Selection selection;
  };

  explicit History(Document document, size_t budget_bytes = size_t{1} << 30);

  [[nodiscard]] const Document& document() const { return draft_; }
  Document& draft() { return draft_; }
  // It is undone with the document, but is no part of it, and so is never saved. One that was made for a
  // canvas of another size counts as none.
  [[nodiscard]] const Selection& selection() const;
  void select(Selection selection) { selection_ = std::move(selection); }
  // Does nothing if the draft has not changed. Past the budget, the oldest steps are forgotten.
  void commit(std::string label);
  [[nodiscard]] bool has_draft() const {
    return draft_ != steps_[position_].document || selection_ != steps_[position_].selection;
  }

  [[nodiscard]] bool can_undo() const { return position_ > 0; }
  [[nodiscard]] bool can_redo() const { return position_ + 1 < steps_.size(); }
  // These drop a draft that was not committed.
  void undo() { go_to(can_undo() ? position_ - 1 : position_); }
  void redo() { go_to(can_redo() ? position_ + 1 : position_); }
  void go_to(size_t position);
  // Undoes a step for good, with any that could be redone.
  void retract();

  [[nodiscard]] const std::deque<Step>& steps() const { return steps_; }
  [[nodiscard]] size_t position() const { return position_; }
  [[nodiscard]] size_t bytes() const;

 private:
  Document draft_;
  Selection selection_;
  std::deque<Step> steps_;
  size_t position_ = 0;
  size_t budget_bytes_;
};

}  // namespace sandsweep
