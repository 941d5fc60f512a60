// GLSL leaves some calls undefined that Mesa computes as one would hope, so no picture here can show them.
#include <cctype>
#include <cstdlib>
#include <optional>

#include "tests/scenes/scenes.hpp"
#include "tests/support/catch.hpp"

namespace sandsweep {
namespace {

using Arguments = std::vector<std::string>;

// The arguments of each call of `function`, without spaces.
std::vector<Arguments> calls_of(const std::string& function, const std::string& source) {
  std::vector<Arguments> calls;
  for (size_t at = source.find(function + "("); at != std::string::npos;
       at = source.find(function + "(", at + 1)) {
    if (at > 0 && (std::isalnum(static_cast<unsigned char>(source[at - 1])) != 0 || source[at - 1] == '_'))
      continue;
    Arguments& arguments = calls.emplace_back(1);
    int depth = 0;
    for (size_t i = at + function.size() + 1; depth > 0 || source.at(i) != ')'; ++i) {
      const char letter = source.at(i);
      depth += letter == '(' ? 1 : letter == ')' ? -1 : 0;
      if (letter == ',' && depth == 0) {
        arguments.emplace_back();
      } else if (letter != ' ' && letter != '\n') {
        arguments.back() += letter;
      }
    }
  }
  return calls;
}

// An edge as a number times a length. The shaders' lengths are all positive.
struct Edge {
  double factor;
  std::string length;
};

Edge edge_of(const std::string& text) {
  char* end = nullptr;
  const double number = std::strtod(text.c_str(), &end);
  if (end != text.c_str()) return {number, end};
  return text.starts_with('-') ? Edge{-1, text.substr(1)} : Edge{1, text};
}

// Nothing if the text does not show it.
std::optional<bool> rises(const std::string& low, const std::string& high) {
  if (const size_t choice = high.find('?'); choice != std::string::npos) {
    const size_t colon = high.find(':');
    return rises(low, high.substr(choice + 1, colon - choice - 1)).value_or(false) &&
           rises(low, high.substr(colon + 1)).value_or(false);
  }
  const Edge from = edge_of(low);
  const Edge to = edge_of(high);
  if (from.length != to.length) return std::nullopt;
  return from.factor < to.factor;
}

std::string undefined_calls_in(const std::string& source) {
  std::string found;
  // fade() hands its edges to smoothstep(), so its callers answer for them.
  for (const std::string function : {"smoothstep", "fade"}) {
    for (const Arguments& call : calls_of(function, source)) {
      if (call.at(0) == "from" || call.at(0) == "floatfrom") continue;
      if (!rises(call.at(0), call.at(1)).value_or(false))
        found += function + "(" + call[0] + "," + call[1] + ") ";
    }
  }
  for (const Arguments& call : calls_of("clamp", source)) {
    if (!rises(call.at(1), call.at(2)).value_or(true)) found += "clamp(" + call[1] + "," + call[2] + ") ";
  }
  for (const Arguments& call : calls_of("pow", source)) {
    if (source.find(" " + call.at(0) + " = saturate(") == std::string::npos) found += "pow(" + call[0] + ") ";
  }
  return found;
}

TEST_CASE("the shaders' check finds reversed edges and unbounded powers") {
  CHECK(undefined_calls_in("smoothstep(1.0, 0.93, f(a, b))") == "smoothstep(1.0,0.93) ");
  CHECK(undefined_calls_in("fade(2.0 * h, 1.0 * h, x) + smoothstep(a, b, x)") ==
        "smoothstep(a,b) fade(2.0*h,1.0*h) ");
  CHECK(undefined_calls_in("pow(clamp(x, 1.0, 0.0), 2.0)") == "clamp(1.0,0.0) pow(clamp(x,1.0,0.0)) ");
}

TEST_CASE("no shader reverses the edges of smoothstep or clamp or raises what may be negative") {
  int shaders = 0;
  for (const char* folder : {"shaders", "app/hosts"}) {
    for (const auto& entry : std::filesystem::recursive_directory_iterator(scenes::source_path(folder))) {
      const Path kind = entry.path().extension();
      if (kind != ".frag" && kind != ".vert" && kind != ".glsl" && kind != ".hlsl" && kind != ".gdshader")
        continue;
      const std::string undefined = undefined_calls_in(read_file(entry.path()));
      CAPTURE(entry.path().string(), undefined);
      CHECK(undefined.empty());
      ++shaders;
    }
  }
  CHECK(shaders > 50);
}

}  // namespace
}  // namespace sandsweep
