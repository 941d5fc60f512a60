#include "app/publish/drawing/chinese_font.hpp"

#include "app/authoring/saving/shipped_file.hpp"

namespace sandsweep::publish {

std::string read_chinese_font() {
  if (const auto shipped = find_shipped_file("fonts/wqy-microhei.ttc")) return read_file(*shipped);
  for (const char* path : {"/usr/share/fonts/truetype/wqy/wqy-microhei.ttc",
                           "/usr/share/fonts/wenquanyi/wqy-microhei/wqy-microhei.ttc",
                           "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc",
                           "C:/Windows/Fonts/msyh.ttc", "/System/Library/Fonts/STHeiti Light.ttc"}) {
    std::error_code missing;
    if (std::filesystem::is_regular_file(path, missing)) return read_file(path);
  }
  return "";
}

}  // namespace sandsweep::publish
