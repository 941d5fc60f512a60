sandsweep_module(sim FOLDER sim EXCLUDE "/kernels\\.cpp$")

# Builds the solver's kernels for one instruction set. Highway is used for its headers only.
function(sandsweep_kernels name label)
  set(target sandsweep_kernels_${name})
  add_library(${target} OBJECT sand/cpu/kernels.cpp)
  sandsweep_compile_options(${target})
  # Always optimised: helpers that were not inlined could be shared with code for an older processor.
  # A loop that became a call to memset would spill every vector register.
  target_compile_options(${target} PRIVATE -O2 -fno-builtin ${ARGN})
  target_compile_definitions(${target} PRIVATE SANDSWEEP_KERNELS=${name}_kernels SANDSWEEP_KERNELS_NAME="${label}"
                                               HWY_DISABLE_PCLMUL_AES HWY_DISABLE_BMI2_FMA HWY_DISABLE_F16C)
  target_link_libraries(${target} PRIVATE third_party_highway)
  target_sources(sandsweep_sim PRIVATE $<TARGET_OBJECTS:${target}>)
endfunction()

if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64)$" AND NOT EMSCRIPTEN)
  target_compile_definitions(sandsweep_sim PRIVATE SANDSWEEP_X86_KERNELS)
  sandsweep_kernels(avx2 AVX2 -mavx2)
  sandsweep_kernels(avx512 AVX-512 -mavx512bw -mavx512dq -mavx512vl)
  sandsweep_kernels(sse4 SSE4 -msse4.2)
else()
  sandsweep_kernels(native vector)
endif()
sandsweep_kernels(scalar scalar -DHWY_COMPILE_ONLY_SCALAR -fno-tree-vectorize)

# Builds the water's kernels for one width of vector. AVX-512 processors run the AVX2 build.
function(sandsweep_water_kernels name label lanes)
  set(target sandsweep_water_kernels_${name})
  add_library(${target} OBJECT water/sph/kernels.cpp)
  sandsweep_compile_options(${target})
  target_compile_options(${target} PRIVATE -O2 ${ARGN})
  target_compile_definitions(${target} PRIVATE SANDSWEEP_KERNELS=${name}_kernels SANDSWEEP_KERNELS_NAME="${label}"
                                               SANDSWEEP_LANES=${lanes})
  target_sources(sandsweep_sim PRIVATE $<TARGET_OBJECTS:${target}>)
endfunction()

sandsweep_water_kernels(scalar scalar 1 -fno-tree-vectorize -fno-tree-slp-vectorize)
sandsweep_water_kernels(narrow 128-bit 4)
if(TARGET sandsweep_kernels_avx2)
  if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # GCC spills these vectors as if Windows aligned the stack for them.
    set(unaligned -Wa,-muse-unaligned-vector-move)
  endif()
  sandsweep_water_kernels(avx2 AVX2 8 -mavx2 ${unaligned})
endif()

if(NOT EMSCRIPTEN AND NOT CMAKE_SYSTEM_NAME STREQUAL "WASI")
  find_package(Threads REQUIRED)
  target_link_libraries(sandsweep_sim PRIVATE Threads::Threads)
endif()
