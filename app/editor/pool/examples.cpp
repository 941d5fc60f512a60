#include "app/editor/pool/examples.hpp"

#include "app/authoring/document/banner_edits.hpp"
#include "embedded/treasures.hpp"

namespace sandsweep::editor {
namespace {

// The build joins the prizes' files. Each ends with its only brace that starts a line.
Pool treasures_pool() {
  constexpr std::string_view kEnd = "\n}";
  Pool pool;
  Warnings none;
  std::string_view rest = embedded::treasures_prizes();
  for (size_t end = rest.find(kEnd); end != std::string_view::npos; end = rest.find(kEnd)) {
    pool.entries.push_back(read_pool_entry(JsonNode::parse(rest.substr(0, end + kEnd.size())), none));
    rest.remove_prefix(end + kEnd.size());
  }
  return pool;
}

}  // namespace

std::span<const LibraryEntry> examples() {
  static const std::vector<LibraryEntry> kAll = [] {
    std::vector<LibraryEntry> all(library().begin(), library().end());
    all.push_back(
        {"treasures", "Treasures", "A banner of prizes in three rarities.", embedded::treasures_banner()});
    return all;
  }();
  return kAll;
}

Document example_document(const LibraryEntry& entry) {
  Warnings none;
  Document document = Document::from(read_preset(entry.preset, none));
  if (!document.banner) return document;
  set_banner(document, *document.banner, treasures_pool());
  document.pull.prizes = {{document.pool->entries.back().id}};
  return document;
}

}  // namespace sandsweep::editor
