#include "app/publish/kit/shader_export.hpp"

#include "app/publish/kit/tools.hpp"
#include "embedded/publish.hpp"
#include "embedded/shaders.hpp"

namespace sandsweep::publish {
namespace {

struct Shader {
  const char* path;  // Such as "sand/shade.frag".
  std::string_view text;
};

// Removes a file, however its scope ends.
struct Temporary {
  Path path;
  ~Temporary() {
    std::error_code ignored;
    std::filesystem::remove(path, ignored);
  }
};

Path prepared(const Path& file) {
  make_folder(file.parent_path());
  return file;
}

void translate(const Shader& shader, const Path& folder) {
  const auto run = [&](const std::vector<std::string>& command) {
    const RunningTool running = start_tool(command, true);
    const ToolResult result = running ? running({}) : ToolResult{};
    if (result.status != 0)
      throw FileError(
          folder / "glsl" / shader.path,
          message("kit.untranslated", "{} could not translate it: {}", command[0], result.output));
  };
  // The extension tells glslang the stage.
  const Temporary source{folder / ("translating" + to_text(Path(shader.path).extension()))};
  const Temporary binary{folder / "translating.spv"};
  write_file(source.path,
             std::string(embedded::spirv_header()).append(shader.text.substr(shader.text.find('\n'))));
  run({"glslangValidator", "-G", "--auto-map-bindings", "--auto-map-locations", "-o", to_text(binary.path),
       to_text(source.path)});
  const auto output = [&](const std::string& language) {
    return to_text(prepared(folder / language / (shader.path + ("." + language))));
  };
  run({"spirv-cross", to_text(binary.path), "--hlsl", "--shader-model", "50", "--output", output("hlsl")});
  run({"spirv-cross", to_text(binary.path), "--msl", "--output", output("msl")});
}

}  // namespace

void write_shaders(const Path& folder, Warnings& warnings) {
  const Shader shaders[] = {
#include "embedded/runtime_shaders.inc"
  };
  for (const Shader& shader : shaders) write_file(prepared(folder / "glsl" / shader.path), shader.text);
  write_file(folder / "spirv_header.glsl", embedded::spirv_header());

  for (const char* tool : {"glslangValidator", "spirv-cross"}) {
    if (const RunningTool help = start_tool({tool, "--help"}, true)) {
      help({});
      continue;
    }
    warnings.push_back(
        in_file(to_text(folder), message("kit.no_tool",
                                         "no HLSL or MSL was written, because {} could not be run; on "
                                         "Debian, install glslang-tools and spirv-cross",
                                         tool)));
    return;
  }
  // An absolute path cannot be taken for an option.
  for (const Shader& shader : shaders) translate(shader, std::filesystem::absolute(folder));
}

}  // namespace sandsweep::publish
