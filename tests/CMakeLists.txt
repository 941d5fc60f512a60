include("${PROJECT_SOURCE_DIR}/third_party/cmake/catch2.cmake")

# Piles, strokes and players that the tests and the benchmarks share.
sandsweep_module(scenes FOLDER tests/scenes USES publish)
target_compile_definitions(sandsweep_scenes PRIVATE SANDSWEEP_SOURCE="${PROJECT_SOURCE_DIR}")

add_library(sandsweep_test_support OBJECT support/main.cpp support/process.cpp)
sandsweep_compile_options(sandsweep_test_support)
target_link_libraries(sandsweep_test_support PUBLIC sandsweep_scenes third_party_catch2)
target_compile_options(sandsweep_test_support PUBLIC $<IF:$<CONFIG:Sanitized>,-O0,-Og>)
target_compile_definitions(sandsweep_test_support PUBLIC SANDSWEEP_BUILD="${PROJECT_BINARY_DIR}")
sandsweep_precompile(sandsweep_test_support random thread nlohmann/json.hpp tests/support/catch.hpp)
set_source_files_properties(support/main.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON)

add_executable(sandsweep-tests)
target_link_libraries(sandsweep-tests PRIVATE sandsweep_test_support)

# Adds a folder's tests to sandsweep-tests. sandsweep-tests-<folder> holds them alone, and is quicker to build.
function(sandsweep_tests folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/libfuzzer\\.cpp$")
  set(objects sandsweep_tests_${folder})
  add_library(${objects} OBJECT ${sources})
  sandsweep_compile_options(${objects})
  target_link_libraries(${objects} PUBLIC sandsweep_test_support ${ARGN})
  target_precompile_headers(${objects} REUSE_FROM sandsweep_test_support)
  target_link_libraries(sandsweep-tests PRIVATE ${objects})
  add_executable(sandsweep-tests-${folder} EXCLUDE_FROM_ALL)
  target_link_libraries(sandsweep-tests-${folder} PRIVATE ${objects} sandsweep_test_support)
endfunction()

foreach(folder presets runtime authoring publish platforms fuzz cli released)
  sandsweep_tests(${folder})
endforeach()
sandsweep_tests(tuning sandsweep_embedded_shaders)
sandsweep_tests(render sandsweep_reference_solver)
if(with_editor)
  sandsweep_tests(sim sandsweep_examples sandsweep_reference_solver)
  sandsweep_tests(editor sandsweep_editor third_party_imgui third_party_glfw)
  add_subdirectory(bench)
endif()

# A game's view of the runtime: strict C99, and only the public header.
add_executable(sandsweep-c-player runtime/c_player.c)
set_target_properties(sandsweep-c-player PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
sandsweep_compile_options(sandsweep-c-player)
target_link_libraries(sandsweep-c-player PRIVATE Sandsweep::runtime)

# The same for a game that was compiled against the first release's header.
add_executable(sandsweep-level-1-game released/level_1_game.c)
set_target_properties(sandsweep-level-1-game PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
sandsweep_compile_options(sandsweep-level-1-game)
target_include_directories(sandsweep-level-1-game BEFORE PRIVATE released/0.1.0)
target_link_libraries(sandsweep-level-1-game PRIVATE Sandsweep::runtime)

add_subdirectory(fuzz)
add_dependencies(sandsweep-tests sandsweep sandsweep-c-player sandsweep-level-1-game)
add_dependencies(sandsweep-tests-released sandsweep sandsweep-level-1-game)
catch_discover_tests(sandsweep-tests PROPERTIES SKIP_REGULAR_EXPRESSION "SKIPPED:" TIMEOUT 300)
# Discovery takes a crash at start for an empty list, and the run would pass without them.
add_test(NAME "the test program starts and lists its tests" COMMAND sandsweep-tests --list-tests)
set_tests_properties("the test program starts and lists its tests" PROPERTIES PASS_REGULAR_EXPRESSION "[0-9]+ test cases")
add_subdirectory(platforms)

file(GLOB_RECURSE shaders CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}/shaders" "${PROJECT_SOURCE_DIR}/shaders/*.vert"
     "${PROJECT_SOURCE_DIR}/shaders/*.frag")
foreach(shader IN LISTS shaders)
  string(MAKE_C_IDENTIFIER "${shader}" symbol)
  cmake_path(GET shader EXTENSION stage)
  add_test(NAME "${shader} is valid GLSL ES 3.00" COMMAND glslangValidator "${PROJECT_BINARY_DIR}/generated/embedded/${symbol}${stage}")
endforeach()
