# The workloads that count.py runs, built against the sources in SANDSWEEP_TREE, which may be an older commit's.
cmake_minimum_required(VERSION 3.22)
project(SandsweepWorkloads C CXX)
set(CMAKE_CXX_STANDARD 20)
set(SANDSWEEP_GL ON CACHE BOOL "" FORCE)
add_subdirectory("${SANDSWEEP_TREE}" tree EXCLUDE_FROM_ALL)

file(GLOB workloads CONFIGURE_DEPENDS *_workload.cpp)
foreach(source IN LISTS workloads)
  get_filename_component(name "${source}" NAME_WE)
  add_executable(${name} "${source}")
  target_link_libraries(${name} PRIVATE sandsweep_presets -static)
endforeach()
target_link_libraries(create_workload PRIVATE sandsweep_runtime)

# This checkout's GL that does nothing serves any commit. Its folder is searched last, so that the rest is the tree's.
cmake_path(SET checkout NORMALIZE "${CMAKE_CURRENT_SOURCE_DIR}/../../../..")
include("${checkout}/third_party/cmake/gl_functions.cmake")
target_sources(frame_workload PRIVATE "${checkout}/app/tuning/cost/meter/null_gl.cpp")
target_compile_options(frame_workload PRIVATE -idirafter "${checkout}")
target_link_libraries(frame_workload PRIVATE sandsweep_runtime)
sandsweep_list_gl_functions(frame_workload)
