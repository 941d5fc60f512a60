include("${PROJECT_SOURCE_DIR}/third_party/cmake/gl_functions.cmake")

function(sandsweep_web_module name)
  sandsweep_compile_options(${name})
  target_link_libraries(${name} PRIVATE Sandsweep::runtime third_party_glad_gles2 third_party_json)
  sandsweep_keep_small(${name})
  # Each function that is linked costs a page some script.
  sandsweep_list_gl_functions(${name} USED_IN "${PROJECT_SOURCE_DIR}/render")
endfunction()

if(NOT EMSCRIPTEN)
  # Never built here. It tells clang-tidy how to read the sources.
  add_library(sandsweep-web OBJECT EXCLUDE_FROM_ALL glue.cpp sand/left_out.cpp)
  sandsweep_web_module(sandsweep-web)
  return()
endif()

set(header "${PROJECT_SOURCE_DIR}/app/runtime/include/sandsweep.h")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${header}")
file(STRINGS "${header}" calls REGEX "^SANDSWEEP_API ")
string(REGEX MATCHALL "sandsweep_[a-z_]+\\(" calls "${calls}")
list(TRANSFORM calls REPLACE "(.+)\\(" "_\\1")
list(JOIN calls "," calls)
set(exported GL)
# Older versions export the views of memory unasked, and warn of their names.
if(EMSCRIPTEN_VERSION VERSION_GREATER_EQUAL 4)
  string(APPEND exported ,HEAPU8)
endif()

# The linker must not vectorise either. A function that is inlined into its one caller compresses worse.
set(smaller -Wl,-mllvm,-vectorize-loops=false -Wl,-mllvm,-vectorize-slp=false -sMALLOC=emmalloc
    -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=12,--converge)

# The package's two modules, each a .js and a .wasm.
add_executable(sandsweep-all glue.cpp)
add_executable(sandsweep-sand glue.cpp sand/left_out.cpp)
foreach(module sandsweep-all sandsweep-sand)
  sandsweep_web_module(${module})
  set_target_properties(${module} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/wasm")
  target_link_options(${module} PRIVATE --no-entry -fwasm-exceptions -Oz ${smaller} -sMODULARIZE=1 -sEXPORT_ES6=1 -sENVIRONMENT=web
                      -sFILESYSTEM=0 -sWASM_BIGINT=0 -sALLOW_MEMORY_GROWTH=1 -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2
                      -sINCOMING_MODULE_JS_API=instantiateWasm,locateFile "-sEXPORTED_FUNCTIONS=_malloc,_free,${calls}"
                      -sEXPORTED_RUNTIME_METHODS=${exported})
endforeach()

# The same package as one script that fetches nothing, for the playable page.
find_program(SANDSWEEP_ESBUILD esbuild REQUIRED NO_CMAKE_FIND_ROOT_PATH)
file(GLOB_RECURSE package CONFIGURE_DEPENDS src/*.ts)
add_custom_command(
  OUTPUT "${PROJECT_BINARY_DIR}/sandsweep-web.js"
  COMMAND "${CMAKE_COMMAND}" -E env "NODE_PATH=${PROJECT_BINARY_DIR}/wasm" "${SANDSWEEP_ESBUILD}"
          "${CMAKE_CURRENT_SOURCE_DIR}/src/for_page.ts" --bundle --minify --target=es2020 --global-name=Sandsweep
          --loader:.wasm=binary --log-level=error "--outfile=${PROJECT_BINARY_DIR}/sandsweep-web.js"
  DEPENDS sandsweep-all ${package}
  VERBATIM)
add_custom_target(sandsweep-web DEPENDS "${PROJECT_BINARY_DIR}/sandsweep-web.js")
