#include "app/tuning/cost/shader_counts.hpp"

#include <charconv>

#include "embedded/counts.hpp"
#include "presets/format/json_node.hpp"
#include "presets/format/text.hpp"

namespace sandsweep::tuning {
namespace {

// FNV-1a, which the script that counts can match in three lines.
std::string source_hash(std::string_view text) {
  uint64_t hash = 0xCBF29CE484222325;
  for (const char letter : text) hash = (hash ^ static_cast<uint8_t>(letter)) * 0x100000001B3;
  return hash_text(hash);
}

std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(line.size() + 1, text.size()));
  return line;
}

struct VariantDistance {
  int apart = 0;
  int higher = 0;
};

VariantDistance distance_between(const std::map<std::string, int>& wanted,
                                 const std::map<std::string, int>& counted) {
  VariantDistance distance;
  for (const auto& [name, value] : counted) distance.apart += wanted.contains(name) ? 0 : 1;
  for (const auto& [name, value] : wanted) {
    const auto found = counted.find(name);
    distance.apart += found == counted.end() ? 1 : std::abs(value - found->second);
    distance.higher += std::max(value - (found == counted.end() ? 0 : found->second), 0);
  }
  return distance;
}

}  // namespace

ShaderVariant::ShaderVariant(std::string_view text) {
  constexpr std::string_view kDefine = "#define ";
  take_line(text);
  while (text.starts_with(kDefine) || text.starts_with('\n')) {
    std::string_view line = take_line(text);
    if (line.empty()) continue;
    line.remove_prefix(kDefine.size());
    const size_t space = std::min(line.find(' '), line.size());
    int& value = defines[std::string(line.substr(0, space))] = 1;
    if (space < line.size()) std::from_chars(line.data() + space + 1, line.data() + line.size(), value);
  }
  source = source_hash(text);
}

ShaderCounts::ShaderCounts(std::string_view json) {
  constexpr int kAny = 1'000'000;
  for (const JsonNode& item : JsonNode::parse(json).at("programs").items(kAny)) {
    Row row{item.at("vertex").text(),
            item.at("fragment").text(),
            {},
            {item.at("name").text(), true, item.at("cycles").number(0, kAny),
             item.at("vertex_cycles").number(0, kAny)}};
    for (const std::string& name : item.at("defines").keys(kAny))
      row.defines[name] = item.at("defines").at(name).integer(-kAny, kAny);
    rows_.push_back(std::move(row));
  }
}

const ShaderCounts& ShaderCounts::shipped() {
  static const ShaderCounts kShipped(embedded::shader_counts());
  return kShipped;
}

ProgramCycles ShaderCounts::find(const ProgramText& program) const {
  const ShaderVariant vertex(program.vertex);
  const ShaderVariant fragment(program.fragment);
  ProgramCycles best;
  int nearest = INT32_MAX;
  for (const Row& row : rows_) {
    if (row.vertex != vertex.source || row.fragment != fragment.source) continue;
    const auto [apart, higher] = distance_between(fragment.defines, row.defines);
    const double cycles = row.cycles.pixel + higher * kCyclesAStep;
    if (apart > nearest || (apart == nearest && cycles <= best.pixel)) continue;
    nearest = apart;
    best = {row.cycles.name, apart == 0, cycles, row.cycles.vertex};
  }
  return best;
}

bool ShaderCounts::has_source(std::string_view shader) const {
  const std::string source = ShaderVariant(shader).source;
  return std::ranges::any_of(rows_,
                             [&](const Row& row) { return row.vertex == source || row.fragment == source; });
}

}  // namespace sandsweep::tuning
