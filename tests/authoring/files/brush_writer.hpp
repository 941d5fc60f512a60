#pragma once

#include <bit>
#include <vector>

#include "tests/authoring/files/file_bytes.hpp"

// Photoshop's and GIMP's brush files.
namespace sandsweep::file_bytes {

using Fields = std::vector<std::string>;

// A tip of 4 x 2.
inline constexpr const char* kPixels = "\1\2\3\4\xFF\xFF\xFF\5";

inline std::string key(const std::string& name) { return name.size() == 4 ? big(0, 4) + name : sized(name); }
inline std::string flag(const std::string& name) { return key(name) + "bool\1"; }
inline std::string text(const std::string& name, std::u16string_view value) {
  return key(name) + "TEXT" + unicode(value);
}
inline std::string amount(const std::string& name, double value) {
  return key(name) + "UntF#Prc" + big(std::bit_cast<int64_t>(value), 8);
}

inline std::string object(const std::string& kind, const Fields& fields) {
  std::string bytes = "Objc" + unicode(u"") + key(kind) + big(std::ssize(fields), 4);
  for (const std::string& field : fields) bytes += field;
  return bytes;
}

inline std::string preset(std::u16string_view name, const std::string& kind, const Fields& shape,
                          Fields settings = {}) {
  settings.insert(settings.end(), {text("Nm  ", name), key("Brsh") + object(kind, shape)});
  return object("brushPreset", settings);
}

inline std::string tip_data(bool packed) {
  return bounds(5, 9, 4, 2) + big(8, 2) + (packed ? '\1' + run_length_rows(kPixels, 4) : big(0, 1) + kPixels);
}

inline std::string abr_samples(int version, int subversion) {
  std::string samples;
  for (const std::string id : {"raw", "packed"}) {
    std::string record = sized(id, 1);
    record.resize(subversion == 1 ? 47 : 301);
    samples += padded(sized(record + tip_data(id == "packed")), 4);
  }
  return big(version, 2) + big(subversion, 2) + "8BIMsamp" + sized(samples) + "8BIMpatt" + sized("");
}

inline std::string abr_settings(const std::string& presets, int count) {
  return "8BIMdesc" +
         sized(big(16, 4) + object("null", {key("Brsh") + "VlLs" + big(count, 4) + presets}).substr(4));
}

inline std::string abr(int version, int subversion) {
  const std::string presets =
      preset(u"粉笔", "sampledBrush",
             {text("sampledData", u"packed"), amount("Dmtr", 60), amount("Spcn", 40), amount("Angl", -30)},
             {flag("useScatter"), key("scatterDynamics") + object("brVr", {amount("jitter", 150)}),
              flag("useTexture"), flag("Wtdg"),
              key("dualBrush") + object("dualBrush", {flag("useDualBrush")})}) +
      preset(u"$$$/Presets/Brushes/Flipped=Flipped", "sampledBrush",
             {text("sampledData", u"raw"), flag("flipY")}) +
      preset(u"Lost", "sampledBrush", {text("sampledData", u"absent")}) +
      preset(u"Soft", "computedBrush", {amount("Dmtr", 100), amount("Hrdn", 50), amount("Rndn", 50)});
  return abr_samples(version, subversion) + abr_settings(presets, 4);
}

inline std::string old_abr() {
  return big(2, 2) + big(2, 2) + big(2, 2) +
         sized(big(0, 4) + big(30, 2) + unicode(u"Old") + big(0, 1) + big(0, 8) + tip_data(true)) +
         big(1, 2) + sized(big(0, 4) + big(10, 2) + big(19, 2) + big(100, 2) + big(45, 2) + big(100, 2));
}

inline std::string gbr(const std::string& name, const std::string& pixels, int pixel_bytes = 1) {
  return big(29 + std::ssize(name), 4) + big(2, 4) + big(4 / pixel_bytes, 4) + big(2, 4) +
         big(pixel_bytes, 4) + "GIMP" + big(80, 4) + name + '\0' + pixels;
}

inline std::string gih() {
  return "Pipe\n2 ncells:2 dim:1 rank0:2 sel0:pressure\n" + gbr("a", kPixels) + gbr("b", "abcdefgh");
}

}  // namespace sandsweep::file_bytes
