#pragma once

#include "app/editor/actions.hpp"
#include "app/tuning/timeline/timeline.hpp"

namespace sandsweep::editor {

// The player's tools and the skip, which a game would put on buttons. It floats at the top of `panel`.
void draw_player_bar(const Box& panel, const Player& player, Timeline& timeline, const Actions& actions);

}  // namespace sandsweep::editor
