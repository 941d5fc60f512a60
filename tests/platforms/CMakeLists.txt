if(SANDSWEEP_INSTALL)
  add_test(NAME "the guide's C example runs against the installed package"
           COMMAND "${CMAKE_COMMAND}" "-DSOURCE=${PROJECT_SOURCE_DIR}" "-DBUILD=${PROJECT_BINARY_DIR}"
                   "-DGENERATOR=${CMAKE_GENERATOR}" "-DCC=${CMAKE_C_COMPILER}" "-DFLAGS=${CMAKE_C_FLAGS}"
                   "-DLIBDIR=${CMAKE_INSTALL_LIBDIR}" -P "${CMAKE_CURRENT_SOURCE_DIR}/guide_example.cmake")
endif()

# Other projects build these. The target tells clang-tidy how to read them.
add_library(sandsweep-samples OBJECT EXCLUDE_FROM_ALL egl_context.c game/main.c
            ../../app/hosts/android/src/main/jni/player_jni.c)
sandsweep_compile_options(sandsweep-samples)
target_include_directories(sandsweep-samples SYSTEM PRIVATE /usr/include/android/nativehelper)
target_link_libraries(sandsweep-samples PRIVATE Sandsweep::runtime)
