#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

#include "app/authoring/saving/preferences.hpp"
#include "sim/core/message.hpp"
#include "sim/core/rect.hpp"

namespace sandsweep::editor {

void set_language(Language language);

// The text in the current language. English is the key, and the fallback. Each {} takes the next value.
std::string tr(std::string_view english, std::initializer_list<std::string> values = {});

// An error or a warning, by its id.
std::string tr(const Message& message);
// The same for one about the open document, as a sentence that names the control instead of its key.
std::string tr_caution(const Message& caution);

// With that many decimals, whatever the locale.
std::string fixed(double value, int decimals);
// As in "512 × 910".
std::string dimensions_text(Size size);
// As in "1.25", "1.25 s" and "3.4 MiB".
std::string seconds_of(int64_t ticks);
std::string seconds_text(int64_t ticks);
std::string bytes_text(size_t bytes);

}  // namespace sandsweep::editor
