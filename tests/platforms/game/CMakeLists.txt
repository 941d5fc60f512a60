# A game's project. The checks copy it out of the checkout, with a main.c.
cmake_minimum_required(VERSION 3.22)
project(Game LANGUAGES C)

if(SANDSWEEP_URL)
  enable_language(CXX)
  include(FetchContent)
  FetchContent_Declare(Sandsweep GIT_REPOSITORY "${SANDSWEEP_URL}" GIT_TAG main)
  FetchContent_MakeAvailable(Sandsweep)
else()
  find_package(Sandsweep 0.1 REQUIRED)
endif()

add_executable(game main.c)
set_target_properties(game PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
target_compile_options(game PRIVATE -Wall -Wpedantic -Werror)
target_link_libraries(game PRIVATE Sandsweep::runtime)
