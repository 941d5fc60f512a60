#include "app/publish/link/qr_code.hpp"

#include <qrcodegen.hpp>

namespace sandsweep::publish {

Grid<uint8_t> qr_code(const std::string& text) {
  constexpr int kMargin = 4;
  const qrcodegen::QrCode code = qrcodegen::QrCode::encodeText(text.c_str(), qrcodegen::QrCode::Ecc::LOW);
  Grid<uint8_t> cells({code.getSize() + 2 * kMargin, code.getSize() + 2 * kMargin});
  for (int y = 0; y < cells.height(); ++y) {
    for (int x = 0; x < cells.width(); ++x) cells.at(x, y) = code.getModule(x - kMargin, y - kMargin) ? 1 : 0;
  }
  return cells;
}

}  // namespace sandsweep::publish
