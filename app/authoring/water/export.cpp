#include "app/authoring/water/export.hpp"

#include <charconv>

namespace sandsweep {
namespace {

void add_line(std::string& text, std::span<const float> values, char separator) {
  for (const float value : values) {
    std::array<char, 32> digits{};
    text.append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr);
    text += separator;
  }
  text.back() = '\n';
}

}  // namespace

std::string particles_csv(const water::Particles& particles) {
  std::string text = "x,y,z,vx,vy,vz,density\n";
  const auto& [x, y, z, vx, vy, vz, density] = particles;
  for (size_t i = 0; i < particles.size(); ++i)
    add_line(text, std::array{x[i], y[i], z[i], vx[i], vy[i], vz[i], density[i]}, ',');
  return text;
}

std::string mesh_obj(const water::Mesh& mesh) {
  std::string text = "# Metres, with y up.\n";
  for (const water::Mesh::Vertex& vertex : mesh.vertices) add_line(text += "v ", vertex.position, ' ');
  for (const water::Mesh::Vertex& vertex : mesh.vertices) add_line(text += "vn ", vertex.normal, ' ');
  for (size_t i = 0; i < mesh.indices.size(); ++i) {
    const std::string corner = std::to_string(mesh.indices[i] + 1);
    text.append(i % 3 == 0 ? "f " : "")
        .append(corner)
        .append("//")
        .append(corner)
        .append(i % 3 == 2 ? "\n" : " ");
  }
  return text;
}

}  // namespace sandsweep
