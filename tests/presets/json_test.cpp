#include <array>

#include "presets/format/json_node.hpp"
#include "tests/support/catch.hpp"

namespace sandsweep {

using namespace std::string_literals;

TEST_CASE("a fault of JSON syntax is named with its line and column and key") {
  const std::array<std::string, 2> faults[] = {
      {"/* only */", "the file is empty"},
      {"sand", "line 1, column 1: this is not JSON"},
      {"{} x", "line 1, column 4: more text follows"},
      {"[1,\n  trux]", "line 2, column 3, near 1: a word stands outside quotes"},
      {"[1,\r  2,\r  -x]", "line 3, column 4, near 2: a number must be written"},
      {"[12345e]", "line 1, column 8, near 0: a number must be written"},
      {"[-007]", "line 1, column 4, near 0: a number must be written"},
      {"[[1], [2,]]", "line 1, column 10, near 1.1: a comma stands before the closing bracket"},
      {"[1/2]", "line 1, column 3, near 0: a comma or a closing bracket is missing"},
      {"[1, /* 2", "line 1, column 9, near 0: a comment has no end"},
      {"[1, \0 2]"s, "line 1, column 5, near 1: this is not text"},
      {R"({"file": /art})", "line 1, column 10, near file: a value is missing"},
      {R"({"沙堆": "a)", "line 1, column 10, near 沙堆: the file ends before"},
      {R"({"a": "\uD83Cx"})", "line 1, column 8, near a: a backslash in quotes"},
      {R"({"a": "x\uDFFA"})", "line 1, column 9, near a: a backslash in quotes"},
      {"{\"a\": \"\xED\xA0\x80\"}", "line 1, column 8, near a: the text is in an old encoding"},
      {R"({"a": {"b": 1, "c": {"b": 2}, "\u0062": 3}})", "a.b: this key appears twice"},
  };
  for (const auto& [text, cause] : faults) {
    CAPTURE(text);
    CHECK_THROWS_WITH(JsonNode::parse(text), says(cause));
  }
}

TEST_CASE("a number too large for a double is refused only where it is used") {
  const std::string huge = GENERATE("1e999"s, "-1E+99999999999999"s, std::string(400, '9'));
  const JsonNode file =
      JsonNode::parse(R"({"huge": )" + huge + R"(, "zero": 0e999, "tiny": 1e-99999999999})");
  CHECK(file.at("zero").number(0, 1) == 0);
  CHECK(file.at("tiny").number(0, 1) == 0);
  CHECK_THROWS_WITH(file.at("huge").number(0, 1), says("huge: expected a number from 0 to 1"));
}

TEST_CASE("a comment may hold any byte and end at any kind of line end") {
  const JsonNode list = JsonNode::parse("[/* \0 \xFF **/1,// 123\r22,// \0\r\n333// \n]"s);
  const std::vector<JsonNode> items = list.items(3);
  REQUIRE(items.size() == 3);
  CHECK(items[0].integer(0, 999) == 1);
  CHECK(items[1].integer(0, 999) == 22);
  CHECK(items[2].integer(0, 999) == 333);
}

TEST_CASE("text has its escapes undone and can be read in part") {
  const JsonNode file = JsonNode::parse(R"({"\u6C99": "1234\/\u0000\uD83C\uDFFA\"", "plain": "1234"})");
  CHECK(file.keys(2) == std::vector{"沙"s, "plain"s});
  CHECK(file.at("沙").text() == "1234/\0🏺\""s);
  CHECK(file.at("沙").text(5) == "1234/");
  CHECK(file.at("plain").text(2) == "12");
}

TEST_CASE("UTF-16 keeps the characters that take two units") {
  std::string little_endian;
  for (const char16_t unit : std::u16string_view(u"[\"沙🏺\"]"))
    little_endian += {static_cast<char>(unit), static_cast<char>(unit >> 8)};
  CHECK(JsonNode::parse(little_endian).items(1).at(0).text() == "沙🏺");
}

TEST_CASE("a list of JSON may have 500000 items and no more") {
  std::string list = "[0";
  for (int item = 1; item < 500'000; ++item) list += ",0";
  CHECK(JsonNode::parse(list + ']').items(SIZE_MAX).size() == 500'000);
  CHECK_THROWS_WITH(JsonNode::parse(list + ",0]"), says("line 1, column 1000002: a list has more than"));
}

}  // namespace sandsweep
