#include "app/authoring/document/workspace.hpp"

#include <utility>

namespace sandsweep {

void Workspace::open(Document document, Path file, std::string name) {
  saved_ = document;
  layer_ = document.layers.size() - 1;
  prize_ = 0;
  history_ = History(std::move(document));
  file_ = std::move(file);
  name_ = std::move(name);
}

void Workspace::mark_saved(const Path& file, const Document& saved) {
  saved_ = saved;
  file_ = file;
  name_ = to_text(file.stem());
}

Document& Workspace::edit(std::string label) {
  label_ = std::move(label);
  return history_.draft();
}

void Workspace::select(std::string label, Selection selection) {
  label_ = std::move(label);
  history_.select(std::move(selection));
}

}  // namespace sandsweep
