cmake_minimum_required(VERSION 3.22)
project(Sandsweep VERSION 0.1.0 LANGUAGES C CXX)

option(SANDSWEEP_BUILD_TOOLS "Build the editor and the command line, not only the runtime" ${PROJECT_IS_TOP_LEVEL})
option(SANDSWEEP_BUILD_TESTS "Build the tests and benchmarks" ${SANDSWEEP_BUILD_TOOLS})
option(SANDSWEEP_WARNINGS_AS_ERRORS "Fail the build on a compiler warning" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

include(third_party/cmake/modules.cmake)
include(third_party/cmake/embed.cmake)

add_subdirectory(third_party)
add_subdirectory(sim)
add_subdirectory(presets)
add_subdirectory(shaders)
add_subdirectory(render)
add_subdirectory(app)

if(SANDSWEEP_BUILD_TOOLS)
  # What clang-tidy needs before it can read the sources.
  add_custom_target(generated_headers)
  add_dependencies(generated_headers third_party_glad_gles2 third_party_glad_egl)
endif()

if(SANDSWEEP_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
