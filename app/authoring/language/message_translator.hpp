#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace sandsweep {

// Readers and the runtime report in English, as the command line shows them. This translates such a message
// a clause at a time, and leaves file names, keys and clauses that it does not know as they are.
class MessageTranslator {
 public:
  // A JSON object of clauses and their translations, in which {} stands for any text. The first match wins.
  explicit MessageTranslator(std::string_view catalogue);

  [[nodiscard]] std::string translate(std::string_view message) const;

 private:
  [[nodiscard]] std::string translate_clause(std::string_view clause) const;

  std::vector<std::pair<std::string, std::string>> clauses_;
};

}  // namespace sandsweep
