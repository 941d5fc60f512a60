#include "app/runtime/c_api/boundary.hpp"

#include <new>

#include "presets/format/receipt.hpp"
#include "presets/format/text.hpp"

#ifndef SANDSWEEP_NO_GL
#include "render/gl/api.hpp"
#endif

namespace sandsweep::boundary {

void copy_text(std::string_view text, std::span<char> out) {
  if (!out.empty()) out[utf8_start(text, out.size() - 1).copy(out.data(), out.size())] = '\0';
}

void refuse_new_field() {
  throw TooNewError(message("api.new_field", "the struct sets a field that this runtime lacks"));
}

void begin_dig(sandsweep_player& handle) {
  handle.input.begin(*handle.player);
  handle.polled = {};
  if (handle.config.record != 0) handle.player->record_into(&handle.recording.emplace());
}

sandsweep_result report_exception(std::span<char> message) {
  const auto failure = [&](sandsweep_result result, const std::exception& error) {
    copy_text(error.what(), message);
    return result;
  };
  try {
    throw;
  } catch (const TooNewError& error) {
    return failure(SANDSWEEP_TOO_NEW, error);
  } catch (const ReceiptDiffers& error) {
    return failure(SANDSWEEP_DIFFERS, error);
  } catch (const InputError& error) {
    return failure(SANDSWEEP_MALFORMED, error);
#ifndef SANDSWEEP_NO_GL
  } catch (const gl::Error& error) {
    return failure(SANDSWEEP_GL_FAILED, error);
#endif
  } catch (const std::invalid_argument& error) {
    return failure(SANDSWEEP_BAD_ARGUMENT, error);
  } catch (const std::bad_alloc& error) {
    return failure(SANDSWEEP_OUT_OF_MEMORY, error);
  } catch (const std::exception& error) {
    return failure(SANDSWEEP_FAILED, error);
  } catch (...) {
    copy_text("the game's own callback threw an exception", message);
    return SANDSWEEP_FAILED;
  }
}

}  // namespace sandsweep::boundary
