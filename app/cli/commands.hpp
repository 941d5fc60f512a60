#pragma once

#include "app/cli/command_line.hpp"

namespace sandsweep::cli {

void declare_import(Command& command);
void declare_export(Command& command);
void declare_validate(Command& command);
void declare_banner(Command& command);
void declare_play(Command& command);
void declare_verify(Command& command);
void declare_feel(Command& command);
void declare_tune(Command& command);
void declare_cost(Command& command);
void declare_film(Command& command);
void declare_compare(Command& command);
void declare_sheet(Command& command);
void declare_web(Command& command);
void declare_serve(Command& command);
void declare_shaders(Command& command);

}  // namespace sandsweep::cli
