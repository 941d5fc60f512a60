if(NOT EMSCRIPTEN)
  # Never built here. It tells clang-tidy how to read the glue.
  add_library(sandsweep-web OBJECT EXCLUDE_FROM_ALL glue.cpp)
else()
  add_executable(sandsweep-web glue.cpp)
  set(calls destroy last_error tilt set_tool skip advance restart recover_gl queue_gesture cancel_touches)
  list(TRANSFORM calls PREPEND _sandsweep_)
  list(JOIN calls "," calls)
  set(exported GL,UTF8ToString)
  # Older versions export the views of memory unasked, and warn of their names.
  if(EMSCRIPTEN_VERSION VERSION_GREATER_EQUAL 4)
    string(APPEND exported ,HEAPF64,HEAPU8)
  endif()
  target_link_options(sandsweep-web PRIVATE --no-entry -fwasm-exceptions -sMODULARIZE=1 -sEXPORT_NAME=loadSandsweep
                      -sSINGLE_FILE=1 -sENVIRONMENT=web -sFILESYSTEM=0 -sALLOW_MEMORY_GROWTH=1
                      -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 "-sEXPORTED_FUNCTIONS=_malloc,_free,${calls}"
                      -sEXPORTED_RUNTIME_METHODS=${exported})
endif()
sandsweep_compile_options(sandsweep-web)
target_link_libraries(sandsweep-web PRIVATE Sandsweep::runtime third_party_glad_gles2)
