# Installs the runtime from BUILD. Then builds the first C example of docs/runtime.md against it, outside the
# checkout, through the CMake package and through pkg-config, and runs both.
cmake_minimum_required(VERSION 3.22)

file(READ "${SOURCE}/docs/runtime.md" example)
string(FIND "${example}" "```c\n" start)
math(EXPR start "${start} + 5")
string(SUBSTRING "${example}" ${start} -1 example)
string(FIND "${example}" "```" length)
string(SUBSTRING "${example}" 0 ${length} example)
string(REGEX REPLACE "[^\n]" "" line_ends "${example}")
string(LENGTH "${line_ends}" lines)
if(lines GREATER 50)
  message(FATAL_ERROR "The example has ${lines} lines, but may have 50.")
endif()

execute_process(COMMAND mktemp -d OUTPUT_VARIABLE scratch OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
function(run)
  execute_process(COMMAND ${ARGN} WORKING_DIRECTORY "${scratch}" RESULT_VARIABLE status OUTPUT_VARIABLE out
                  ERROR_VARIABLE err)
  if(NOT status EQUAL 0)
    file(REMOVE_RECURSE "${scratch}")
    message(FATAL_ERROR "${ARGN}\n${status}\n${out}${err}")
  endif()
  set(out "${out}" PARENT_SCOPE)
endfunction()

file(WRITE "${scratch}/main.c" "${example}")
file(COPY "${CMAKE_CURRENT_LIST_DIR}/game/CMakeLists.txt" DESTINATION "${scratch}")
run("${CMAKE_COMMAND}" --install "${BUILD}" --component runtime --prefix installed)
file(RENAME "${scratch}/installed" "${scratch}/moved")
set(preset "${SOURCE}/presets/library/relic.json")

run("${CMAKE_COMMAND}" -S . -B build -G "${GENERATOR}" "-DCMAKE_PREFIX_PATH=${scratch}/moved" "-DCMAKE_C_COMPILER=${CC}"
    "-DCMAKE_C_FLAGS=${FLAGS}")
run("${CMAKE_COMMAND}" --build build)
run("${scratch}/build/game" "${preset}")
set(first "${out}")

set(ENV{PKG_CONFIG_PATH} "${scratch}/moved/${LIBDIR}/pkgconfig")
set(ENV{LD_LIBRARY_PATH} "${scratch}/moved/${LIBDIR}")
run(pkg-config --cflags --libs sandsweep)
separate_arguments(flags UNIX_COMMAND "${out} ${FLAGS}")
run("${CC}" -std=c99 main.c -o game ${flags})
run("${scratch}/game" "${preset}")

file(REMOVE_RECURSE "${scratch}")
if(first STREQUAL "" OR NOT first STREQUAL out)
  message(FATAL_ERROR "The two programs should print the same, but printed:\n${first}\nand:\n${out}")
endif()
message("${out}")
