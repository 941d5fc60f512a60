find_package(Catch2 QUIET)
if(NOT Catch2_FOUND)
  include(FetchContent)
  FetchContent_Declare(catch2 GIT_REPOSITORY https://github.com/catchorg/Catch2.git GIT_TAG v2.13.10)
  FetchContent_MakeAvailable(catch2)
  list(APPEND CMAKE_MODULE_PATH "${catch2_SOURCE_DIR}/contrib")
endif()
include(Catch)

# Piles, strokes and players that the tests and the benchmarks share.
sandsweep_module(scenes FOLDER tests/scenes USES headless files paint)
target_compile_definitions(sandsweep_scenes PRIVATE SANDSWEEP_SOURCE="${PROJECT_SOURCE_DIR}")

file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS *_test.cpp support/*.cpp editor/*.cpp)
add_executable(sandsweep-tests ${test_sources})
sandsweep_compile_options(sandsweep-tests)
target_compile_options(sandsweep-tests PRIVATE -Og)
sandsweep_precompile(sandsweep-tests random thread nlohmann/json.hpp tests/support/catch.hpp)
set_source_files_properties(support/main.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
target_compile_definitions(sandsweep-tests PRIVATE SANDSWEEP_BUILD="${PROJECT_BINARY_DIR}")
target_link_libraries(sandsweep-tests PRIVATE sandsweep_scenes sandsweep_studio sandsweep_library sandsweep_art Catch2::Catch2)
target_link_libraries(sandsweep-tests PRIVATE sandsweep_editor third_party_imgui third_party_glfw)

# A game's view of the runtime: strict C99, and only the public header.
add_executable(sandsweep-c-player runtime/c_player.c)
set_target_properties(sandsweep-c-player PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
sandsweep_compile_options(sandsweep-c-player)
target_link_libraries(sandsweep-c-player PRIVATE Sandsweep::runtime)

add_subdirectory(fuzz)
add_dependencies(sandsweep-tests sandsweep sandsweep-c-player)
catch_discover_tests(sandsweep-tests PROPERTIES SKIP_REGULAR_EXPRESSION "SKIPPED:" TIMEOUT 300)
# Discovery takes a crash at start for an empty list, and the run would pass without them.
add_test(NAME "the test program starts and lists its tests" COMMAND sandsweep-tests --list-tests)
set_tests_properties("the test program starts and lists its tests" PROPERTIES PASS_REGULAR_EXPRESSION "[0-9]+ test cases")
add_subdirectory(platforms)

file(GLOB bench_sources CONFIGURE_DEPENDS bench/*.cpp)
add_executable(sandsweep-bench ${bench_sources} editor/driver.cpp support/process.cpp)
sandsweep_compile_options(sandsweep-bench)
target_link_libraries(sandsweep-bench PRIVATE sandsweep_scenes sandsweep_feel sandsweep_studio)
target_compile_definitions(sandsweep-bench PRIVATE SANDSWEEP_BUILD="${PROJECT_BINARY_DIR}")
# The baseline for the editor.
add_executable(sandsweep-bare-window bench/editor/bare_window.cpp)
sandsweep_compile_options(sandsweep-bare-window)
target_link_libraries(sandsweep-bare-window PRIVATE sandsweep_render third_party_glfw)
add_dependencies(sandsweep-bench sandsweep sandsweep-bare-window)
# The baseline for painting. The benchmark runs without it.
find_package(PkgConfig QUIET)
if(PkgConfig_FOUND)
  pkg_check_modules(mypaint QUIET IMPORTED_TARGET libmypaint>=1.5)
endif()
if(TARGET PkgConfig::mypaint)
  target_link_libraries(sandsweep-bench PRIVATE PkgConfig::mypaint)
  target_compile_definitions(sandsweep-bench PRIVATE SANDSWEEP_MYPAINT)
endif()

file(GLOB_RECURSE shaders CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}/shaders" "${PROJECT_SOURCE_DIR}/shaders/*.vert"
     "${PROJECT_SOURCE_DIR}/shaders/*.frag")
foreach(shader IN LISTS shaders)
  string(MAKE_C_IDENTIFIER "${shader}" symbol)
  cmake_path(GET shader EXTENSION stage)
  add_test(NAME "${shader} is valid GLSL ES 3.00" COMMAND glslangValidator "${PROJECT_BINARY_DIR}/generated/embedded/${symbol}${stage}")
endforeach()
