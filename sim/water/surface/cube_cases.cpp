#include "sim/water/surface/cube_cases.hpp"

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

namespace sandsweep::water {
namespace {

using Edges = std::vector<uint8_t>;
using Links = std::array<std::optional<uint8_t>, 24>;

uint8_t edge_between(int from, int to) { return static_cast<uint8_t>(3 * (from & to) + (from ^ to) / 2); }

bool share_a_face(int first, int second) {
  const int along = 1 << first % 3 | 1 << second % 3;
  return (~(first / 3 ^ second / 3) & ~along & 7) != 0;
}

// Anticlockwise, seen from outside the cube.
std::array<int, 4> face_corners(int axis, int side) {
  const int base = side << axis;
  const int u = 1 << (axis + 2 - side) % 3;
  const int v = 1 << (axis + 1 + side) % 3;
  return {base, base | u, base | u | v, base | v};
}

// For each crossed edge, the next one round the surface's outline. Each run of wet corners on a face is cut
// off by itself. That rule sees only the face, so the two cubes on an ambiguous face always agree.
Links outline(int wet) {
  Links next;
  for (int face = 0; face < 6; ++face) {
    const std::array<int, 4> corners = face_corners(face / 2, face % 2);
    const auto is_wet = [&](size_t i) { return (wet >> corners[i % 4] & 1) != 0; };
    const auto edge = [&](size_t i) { return edge_between(corners[i % 4], corners[(i + 1) % 4]); };
    for (size_t before = 0; before < 4; ++before) {
      if (is_wet(before) || !is_wet(before + 1)) continue;
      size_t last = before + 1;
      while (is_wet(last + 1)) ++last;
      next[edge(before)] = edge(last);
    }
  }
  return next;
}

// Fills the polygon loop[first..last]. No diagonal may lie in a face of the cube: the next cube could choose
// the same one, and four triangles would meet there.
std::optional<Edges> triangulate(const Edges& loop, size_t first, size_t last) {
  if (last == first + 1) return Edges();
  if (last - first + 1 < loop.size() && share_a_face(loop[first], loop[last])) return std::nullopt;
  for (size_t apex = first + 1; apex < last; ++apex) {
    std::optional<Edges> before = triangulate(loop, first, apex);
    const std::optional<Edges> after = triangulate(loop, apex, last);
    if (!before || !after) continue;
    before->insert(before->end(), after->begin(), after->end());
    for (const size_t corner : {first, apex, last}) before->push_back(loop[corner]);
    return before;
  }
  return std::nullopt;
}

CubeCase derive(int wet) {
  CubeCase result;
  Links next = outline(wet);
  for (size_t start = 0; start < next.size(); ++start) {
    Edges loop;
    for (size_t edge = start; next[edge]; edge = loop.back())
      loop.push_back(*std::exchange(next[edge], std::nullopt));
    if (loop.empty()) continue;
    const Edges triangles = triangulate(loop, 0, loop.size() - 1).value();
    for (const uint8_t edge : triangles) result.edges.at(result.count++) = edge;
  }
  return result;
}

}  // namespace

const std::array<CubeCase, 256>& cube_cases() {
  static const std::array<CubeCase, 256> cases = [] {
    std::array<CubeCase, 256> table;
    for (size_t wet = 0; wet < table.size(); ++wet) table[wet] = derive(static_cast<int>(wet));
    return table;
  }();
  return cases;
}

}  // namespace sandsweep::water
