#include "app/editor/file_writer.hpp"

#include <imgui.h>

#include <latch>

#include "tests/support/catch.hpp"

using namespace sandsweep;

TEST_CASE("files are written off the interface thread and in order and what follows waits for them") {
  ImGui::CreateContext();
  editor::Dialogs dialogs;
  editor::FileWriter writer(dialogs);
  std::latch disk(1);
  std::string order;
  const std::thread::id interface = std::this_thread::get_id();
  const auto write = [&](char name) {
    writer.write(
        "The project could not be saved",
        [&] {
          disk.wait();
          return Warnings(std::this_thread::get_id() == interface ? 1 : 0);
        },
        [&, name](const Warnings& on_interface_thread) {
          CHECK(on_interface_thread.empty());
          order += name;
          if (name == 'a') writer.when_free([&] { order += 'q'; });
        });
  };
  write('a');
  write('b');
  CHECK_FALSE(writer.update());
  CHECK(order.empty());
  disk.count_down();
  while (writer.busy()) writer.update();
  CHECK(order == "abq");

  writer.write("The project could not be saved", []() -> Warnings { throw Error(verbatim("full")); }, {});
  writer.when_free([&] { order += '!'; });
  while (writer.busy()) writer.update();
  REQUIRE(dialogs.current() != nullptr);
  CHECK(dialogs.current()->title == "The project could not be saved");
  CHECK(order == "abq");
  ImGui::DestroyContext();
}
