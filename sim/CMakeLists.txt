sandsweep_module(sim FOLDER sim EXCLUDE "/kernels\\.cpp$")

# Builds the solver's kernels for one instruction set. Highway is used for its headers only.
function(sandsweep_kernels name label)
  set(target sandsweep_kernels_${name})
  add_library(${target} OBJECT sand/cpu/kernels.cpp)
  sandsweep_compile_options(${target})
  # Always optimised: helpers that were not inlined could be shared with code for an older processor.
  target_compile_options(${target} PRIVATE -O2 ${ARGN})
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
