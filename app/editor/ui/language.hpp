#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

#include "app/authoring/saving/preferences.hpp"
#include "sim/core/rect.hpp"

namespace sandsweep::editor {

void set_language(Language language);

// The text in the current language. English is the key, and the fallback. Each {} takes the next value.
std::string tr(std::string_view english, std::initializer_list<std::string> values = {});

// For an error or a warning from outside the editor.
std::string tr_message(std::string_view english);
// The same for a "key: cause" about the open document, as a sentence with the control's label for the key.
std::string tr_caution(std::string_view english);

// With that many decimals, whatever the locale.
std::string fixed(double value, int decimals);
// As in "512 × 910".
std::string dimensions_text(Size size);
// As in "1.25", "1.25 s" and "3.4 MiB".
std::string seconds_of(int64_t ticks);
std::string seconds_text(int64_t ticks);
std::string bytes_text(size_t bytes);

}  // namespace sandsweep::editor
