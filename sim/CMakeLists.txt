sandsweep_module(sim FOLDER sim APART water PRIVATE third_party_highway EXCLUDE "/sim/sand/reference/")
if(EMSCRIPTEN)
  file(GLOB_RECURSE fast_sources water/*.cpp sand/cpu/*.cpp)
  sandsweep_keep_small(sandsweep_sim ${fast_sources})
elseif(NOT SANDSWEEP_BUILD_TOOLS AND NOT MSVC)
  # What has no loop over texels or particles in a frame is a unit of its own, which a game ships at half the size.
  file(GLOB_RECURSE bookkeeping *.cpp)
  list(FILTER bookkeeping EXCLUDE REGEX "/sim/(sand/(cpu|reference)|water/(sph|surface))/")
  list(FILTER bookkeeping EXCLUDE REGEX "/(bed_kernels|changing_planes|closing|suspension|tap|terrain|tile_mask)[.]cpp$")
  list(APPEND bookkeeping water/sph/lattice.cpp water/sph/nozzle.cpp water/sph/rules.cpp water/sph/thread_pool.cpp
       water/surface/cube_cases.cpp water/surface/traces.cpp)
  set_source_files_properties(${bookkeeping} PROPERTIES UNITY_GROUP small)
  set_source_files_properties("${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/sandsweep_sim.dir/Unity/unity_small_cxx.cxx"
                              PROPERTIES COMPILE_OPTIONS "$<$<CONFIG:Release>:-Os;${sandsweep_joined}>")
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # The rest needs -O3 only for its vectors, and is a fifth smaller without its unrolling and cloning.
    target_compile_options(sandsweep_sim PRIVATE "$<$<CONFIG:Release>:-O2;-fvect-cost-model=dynamic>")
    set_source_files_properties(water/surface/density_field.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
                                COMPILE_OPTIONS $<$<CONFIG:Release>:-fpeel-loops>)
  endif()
endif()

if(SANDSWEEP_BUILD_TESTS)
  file(GLOB reference_sources CONFIGURE_DEPENDS sand/reference/*.cpp)
  add_library(sandsweep_reference_solver STATIC ${reference_sources})
  sandsweep_unite(sandsweep_reference_solver sim)
  sandsweep_compile_options(sandsweep_reference_solver)
  target_link_libraries(sandsweep_reference_solver PUBLIC sandsweep_sim)
endif()

# Highway builds these once for each instruction set. They are of no use unoptimised.
set(sand_kernels sand/cpu/kernels.cpp)
set(kernels ${sand_kernels} water/sph/kernels.cpp water/silt/bed_kernels.cpp)
set_source_files_properties(${kernels} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
if(SANDSWEEP_BUILD_TESTS)
  # The tests also run the scalar target where no processor would need it.
  set_property(SOURCE ${kernels} PROPERTY COMPILE_DEFINITIONS HWY_COMPILE_ALL_ATTAINABLE)
endif()
if(NOT MSVC)
  set_property(SOURCE ${kernels} APPEND PROPERTY COMPILE_OPTIONS -O2 -fno-tree-vectorize -fno-tree-slp-vectorize)
  # A loop that became a call to memset would spill every vector register.
  set_property(SOURCE ${sand_kernels} APPEND PROPERTY COMPILE_OPTIONS -fno-builtin)
endif()
if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # GCC spills vectors as if Windows aligned the stack for them.
  set_property(SOURCE ${kernels} APPEND PROPERTY COMPILE_OPTIONS -Wa,-muse-unaligned-vector-move)
endif()

if(NOT EMSCRIPTEN AND NOT CMAKE_SYSTEM_NAME STREQUAL "WASI")
  find_package(Threads REQUIRED)
  target_link_libraries(sandsweep_sim PRIVATE Threads::Threads)
endif()
