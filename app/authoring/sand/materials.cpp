#include "app/authoring/sand/materials.hpp"

#include <algorithm>

namespace sandsweep {

std::span<const ReadyMaterial> ready_materials() {
  // Hardness, repose and drag; then the colours, impurities, grain size and contrast, clumps, glitter and
  // sheen.
  static const ReadyMaterial kMaterials[] = {
      {"Dust", {{0, 42, 0.14}, {{204, 196, 182}, {138, 128, 114}, 0.25, 0.5, 0.2, 0.15, 0.03, 0}}},
      {"Ash", {{0, 40, 0.16}, {{112, 110, 110}, {38, 36, 38}, 0.5, 0.7, 0.35, 0.3, 0.05, 0}}},
      {"Snow", {{0, 60, 0.45}, {{238, 243, 250}, {188, 204, 226}, 0.15, 1, 0.2, 0.55, 0.6, 0}}},
      {"Sand", sand::strata_of({}).front()},
      {"Gravel", {{0.2, 40, 0.3}, {{156, 148, 138}, {72, 66, 62}, 0.7, 3.6, 0.85, 0.35, 0.1, 0}}},
      {"Soil", {{0.3, 48, 0.38}, {{104, 76, 54}, {48, 34, 26}, 0.55, 1.5, 0.5, 0.65, 0.04, 0}}},
      {"Clay", {{0.7, 60, 0.5}, {{172, 104, 70}, {118, 66, 46}, 0.3, 0.6, 0.2, 0.4, 0, 0}}},
      {"Crust", {{1, 45, 0.4}, {{196, 172, 138}, {134, 110, 84}, 0.3, 0.8, 0.25, 0.3, 0.08, 0}}},
  };
  return kMaterials;
}

const ReadyMaterial* material_like(const sand::StratumSettings& stratum) {
  for (const ReadyMaterial& material : ready_materials()) {
    if (material.settings.look.colour == stratum.look.colour) return &material;
  }
  return nullptr;
}

}  // namespace sandsweep
