#pragma once

#include "app/editor/actions.hpp"
#include "app/editor/link/phone_link.hpp"

namespace sandsweep::editor {

// It starts the link if that is off, and shows its code and its takes. `replay` puts one on the timeline.
Action play_on_phone_action(PhoneLink& link, Dialogs& dialogs,
                            const std::function<void(const publish::PhoneTake&)>& replay);

}  // namespace sandsweep::editor
