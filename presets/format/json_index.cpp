#include "presets/format/json_index.hpp"

#include <algorithm>
#include <bit>
#include <functional>
#include <span>

#include "presets/format/error.hpp"
#include "presets/format/json_fault.hpp"
#include "presets/format/json_stream.hpp"
#include "presets/format/json_token.hpp"
#include "presets/format/text.hpp"

namespace sandsweep {
namespace {

constexpr size_t kMaxDepth = 32;
constexpr size_t kMaxValues = 4'000'000;
constexpr size_t kManyValues = 1 << 16;
constexpr size_t kMaxItems = 500'000;

}  // namespace

// Takes the parser's events, and checks the limits as values arrive.
class JsonIndex::Builder : public rapidjson::BaseReaderHandler<StrictUtf8, Builder> {
 public:
  Builder(JsonIndex& index, JsonStream stream)
      : index_(index), text_(index.text_), entries_(index.entries_), stream_(stream) {}

  void build() {
    constexpr unsigned kFlags =
        rapidjson::kParseInsituFlag | rapidjson::kParseValidateEncodingFlag | rapidjson::kParseCommentsFlag;
    const rapidjson::ParseResult result =
        rapidjson::GenericReader<StrictUtf8, StrictUtf8>().Parse<kFlags>(stream_, *this);
    if (!result.IsError()) return;
    if (result.Code() == rapidjson::kParseErrorDocumentEmpty)
      throw InputError(message("file.empty", "the file is empty"));
    if (result.Code() == rapidjson::kParseErrorUnspecificSyntaxError && result.Offset() < text_.size()) {
      // A slash that starts no comment. With other rubbish in its place, the parser tells what was due there.
      entries_.clear();
      return Builder(index_, {text_.substr(0, result.Offset() - 1), '?'}).build();
    }
    const JsonFault fault = diagnose(text_, result, entries_.empty());
    if (fault.in_value && !in_object()) entries_.emplace_back();
    throw InputError(
        at_place(text_, fault.offset, entries_.empty() ? "" : index_.path(newest()), fault.cause));
  }

  // NOLINTBEGIN(readability-identifier-naming, bugprone-derived-method-*): RapidJSON names these.
  bool Default() { return add_token(stream_.token_start()); }
  bool String(const char* /*dropped*/, rapidjson::SizeType /*length*/, bool /*copy*/) {
    return add_token(stream_.token_start());
  }
  bool Key(const char* /*dropped*/, rapidjson::SizeType /*length*/, bool /*copy*/) {
    return add_key(stream_.token_start());
  }
  bool StartObject() { return open(); }
  bool StartArray() { return open(); }
  bool EndObject(rapidjson::SizeType members) {
    check_last_keys(members);
    return close();
  }
  bool EndArray(rapidjson::SizeType /*items*/) { return close(); }
  // NOLINTEND(readability-identifier-naming, bugprone-derived-method-*)

 private:
  struct HashedKey {
    size_t hash;
    Value member;
  };

  [[nodiscard]] Value newest() const { return static_cast<Value>(entries_.size() - 1); }
  [[nodiscard]] bool in_object() const {
    return !open_.empty() && text_[entries_[open_.back()].start] == '{';
  }

  [[noreturn]] void past_limit(size_t at, const Message& cause) const {
    throw InputError(at_place(text_, at, "", cause));
  }

  Entry& add_entry(size_t at) {
    if (!open_.empty() && ++entries_[open_.back()].size > kMaxItems)
      past_limit(at, message("json.long_list", "a list has more than 500,000 items"));
    if (entries_.size() == kMaxValues)
      past_limit(at, message("json.many_values", "the file holds more than 4,000,000 values"));
    // Only the pages that get used cost anything, whereas each doubling would touch them all again.
    if (entries_.size() == kManyValues) entries_.reserve(std::min(kMaxValues, text_.size() / 2) + 1);
    return entries_.emplace_back();
  }

  bool add_key(size_t start) {
    Entry& member = add_entry(start);
    member.key_start = static_cast<uint32_t>(start);
    member.key_size = (stream_.Tell() - start) & INT32_MAX;
    const std::string_view key = index_.key(newest());
    member.key_has_escape = has_escape(key);
    const std::hash<std::string_view> hash;
    keys_.push_back({member.key_has_escape ? hash(unescaped(key)) : hash(between_quotes(key)), newest()});
    return true;
  }

  Entry& begin_value(size_t start) {
    Entry& entry = in_object() ? entries_.back() : add_entry(start);
    entry.start = static_cast<uint32_t>(start);
    return entry;
  }

  bool add_token(size_t start) {
    Entry& entry = begin_value(start);
    entry.size = static_cast<uint32_t>(stream_.Tell() - start);
    entry.after = newest() + 1;
    return true;
  }

  bool open() {
    const size_t bracket = stream_.Tell() - 1;
    begin_value(bracket);
    if (open_.size() == kMaxDepth)
      past_limit(bracket, message("json.too_deep", "the JSON is nested more than 32 deep"));
    open_.push_back(newest());
    return true;
  }

  bool close() {
    entries_[open_.back()].after = newest() + 1;
    open_.pop_back();
    return true;
  }

  [[nodiscard]] bool sorts_before(Value member, Value other) const {
    return unescaped(index_.key(member)) < unescaped(index_.key(other));
  }

  void check_last_keys(size_t count) {
    const std::span<HashedKey> keys = std::span(keys_).last(count);
    // A bit for each hash mostly shows that a small object's keys differ, which saves sorting them.
    uint64_t seen = 0;
    for (const HashedKey& key : keys) seen |= uint64_t{1} << key.hash % 64;
    if (static_cast<size_t>(std::popcount(seen)) < count) refuse_duplicates(keys);
    keys_.resize(keys_.size() - count);
  }

  void refuse_duplicates(std::span<HashedKey> keys) const {
    const auto less = [this](const HashedKey& a, const HashedKey& b) {
      return a.hash != b.hash ? a.hash < b.hash : sorts_before(a.member, b.member);
    };
    std::sort(keys.begin(), keys.end(), less);
    const auto twice = std::adjacent_find(keys.begin(), keys.end(), std::not_fn(less));
    if (twice != keys.end())
      throw InputError(at_key(index_.path(twice->member),
                              message("json.duplicate_key", "this key appears twice; keep one")));
  }

  JsonIndex& index_;
  std::string_view text_;
  std::vector<Entry>& entries_;
  JsonStream stream_;
  std::vector<Value> open_;      // The lists and objects that have not ended, outermost first.
  std::vector<HashedKey> keys_;  // Of those objects.
};

JsonIndex::JsonIndex(std::string_view text) : text_(text) { Builder(*this, {text, '\0'}).build(); }

bool JsonIndex::has_escaped_key(Value member, std::string_view name) const {
  return unescaped(key(member), name.size() + 1) == name;
}

std::string JsonIndex::path(Value value) const {
  std::string path;
  for (Value holder = 0; holder != value;) {
    Value item = holder + 1;
    size_t number = 0;
    for (; after(item) <= value; item = after(item)) ++number;
    if (holder > 0) path += '.';
    path +=
        token(holder) == "[" ? std::to_string(number) : shortened(unescaped(key(item), kLongestQuote + 1));
    holder = item;
  }
  return path;
}

}  // namespace sandsweep
