#pragma once

#include <nlohmann/json_fwd.hpp>

#include "app/authoring/document/document.hpp"
#include "presets/format/json_node.hpp"

// A project's banner. Each prize is kept as its own file would hold it, so none is decoded, and none counts
// among the project's images.
namespace sandsweep {

// `rules` are the file's, or null. Throws InputError.
void read_project_pool(const JsonNode& file, const BannerRules* rules, Document& document,
                       Warnings& warnings);
void write_project_pool(const Document& document, nlohmann::ordered_json& file);

}  // namespace sandsweep
