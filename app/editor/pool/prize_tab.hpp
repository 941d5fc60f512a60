#pragma once

#include "app/editor/actions.hpp"
#include "app/editor/pool/pool_choice.hpp"
#include "app/editor/pool/pool_rows.hpp"
#include "app/editor/pool/pool_thumbnails.hpp"

namespace sandsweep::editor {

// The current prize's reading, rarity and fit. A change goes to every selected prize.
void draw_prize_tab(Workspace& workspace, const PoolChoice& choice, const PoolRows& rows,
                    PoolThumbnails& thumbnails, const Actions& actions);

}  // namespace sandsweep::editor
