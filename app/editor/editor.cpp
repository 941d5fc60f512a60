#include "app/editor/editor.hpp"
void sandsweep::editor::run(const Path&) {}
