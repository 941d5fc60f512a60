sandsweep_module(sim FOLDER sim APART water PRIVATE third_party_highway EXCLUDE "/sim/sand/reference/")
if(EMSCRIPTEN)
  file(GLOB_RECURSE fast_sources water/*.cpp sand/cpu/*.cpp)
  sandsweep_keep_small(sandsweep_sim ${fast_sources})
elseif(NOT SANDSWEEP_BUILD_TOOLS AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # GCC's -O3 copies loops and functions until a game's library is 70 KB larger. Only its vectoriser is wanted.
  set(vectorised -O2 -fvect-cost-model=dynamic -fno-inline-functions -freorder-blocks-algorithm=simple)
  target_compile_options(sandsweep_sim PRIVATE "$<$<CONFIG:Release>:${vectorised}>")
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
set(kernels ${sand_kernels} water/sph/kernels.cpp)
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
