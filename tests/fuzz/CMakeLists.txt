if(TARGET sandsweep-tests)
  # Never built here. It gives the linter a command for the file.
  add_library(sandsweep_libfuzzer_entry OBJECT EXCLUDE_FROM_ALL libfuzzer.cpp)
  sandsweep_compile_options(sandsweep_libfuzzer_entry)
  return()
endif()

# By itself this is the libFuzzer build, which ./run makes with clang. Only the readers are compiled again; the
# rest comes from the ordinary build's libraries.
cmake_minimum_required(VERSION 3.22)
project(SandsweepFuzz LANGUAGES CXX)
cmake_path(SET root NORMALIZE "${PROJECT_SOURCE_DIR}/../..")

file(GLOB_RECURSE readers CONFIGURE_DEPENDS "${root}/app/authoring/import/*.cpp" "${root}/app/authoring/saving/*.cpp"
      "${root}/presets/format/*.cpp")
# A saved dig is read, and then trusted, by the simulations.
file(GLOB players CONFIGURE_DEPENDS "${root}/sim/core/*.cpp" "${root}/sim/sand/*.cpp" "${root}/sim/water/sph/*.cpp"
     "${root}/sim/water/*.cpp" "${root}/sim/water/surface/*.cpp" "${root}/app/runtime/*.cpp" "${root}/app/runtime/c_api/*.cpp")
list(APPEND readers ${players})
list(FILTER readers EXCLUDE REGEX "(_export|_table|/schema|/kernels|/thread_pool|/graphics|/memory|/projection|/shipped_file)\\.cpp$")
foreach(file app/authoring/document/resize app/authoring/paint/brush_file app/authoring/paint/tips third_party/stb_codec
             third_party/stb_pictures)
  list(APPEND readers "${root}/${file}.cpp")
endforeach()
add_executable(sandsweep-fuzz libfuzzer.cpp readers.cpp seeds.cpp ${readers})
set_source_files_properties(seeds.cpp PROPERTIES COMPILE_OPTIONS "-O0;-fno-sanitize=all" SKIP_PRECOMPILE_HEADERS ON)

find_path(stb stb_image.h PATH_SUFFIXES stb REQUIRED)
find_package(ZLIB REQUIRED)
file(GLOB libraries "${root}/build/*/libsandsweep_*.a" "${root}/build/third_party/*.a")
set(sanitizers -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)
target_compile_options(sandsweep-fuzz PRIVATE -std=c++20 -O1 -gline-tables-only -ffp-contract=off ${sanitizers})
target_compile_definitions(sandsweep-fuzz PRIVATE SANDSWEEP_FUZZING _GLIBCXX_ASSERTIONS)
target_include_directories(sandsweep-fuzz SYSTEM PRIVATE "${stb}")
target_include_directories(sandsweep-fuzz PRIVATE "${root}" "${root}/app/runtime/include"
                           "${root}/build/third_party/glad_gles2/include")
target_link_options(sandsweep-fuzz PRIVATE ${sanitizers})
target_link_libraries(sandsweep-fuzz PRIVATE -Wl,--start-group ${libraries} -Wl,--end-group ZLIB::ZLIB)
target_precompile_headers(sandsweep-fuzz PRIVATE <algorithm> <array> <cmath> <filesystem> <functional> <map> <memory>
                          <optional> <set> <span> <stdexcept> <string> <variant> <vector>)
