sandsweep_module(runtime FOLDER app/runtime USES render presets)
target_include_directories(sandsweep_runtime INTERFACE "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/runtime/include>")
include("${PROJECT_SOURCE_DIR}/third_party/cmake/runtime_library.cmake")
if(EMSCRIPTEN OR SANDSWEEP_BUILD_TOOLS)
  add_subdirectory(web)
endif()

if(NOT SANDSWEEP_BUILD_TOOLS)
  return()
endif()

find_package(Threads REQUIRED)

sandsweep_module(document FOLDER app/document USES presets)
sandsweep_module(paint FOLDER app/paint USES document PUBLIC third_party_glm)
# The dab loops see only finite numbers. Told so, compilers turn their clamps into single instructions.
set_source_files_properties(paint/dab_kernels.cpp paint/footprint.cpp PROPERTIES COMPILE_OPTIONS
                            "-O3;-fno-trapping-math;-ffinite-math-only;-fno-signed-zeros")
sandsweep_module(files FOLDER app/files USES document PRIVATE third_party_stb_pictures third_party_zlib)
set(shipped)
foreach(name relic soil ash snow gold dust pour dam-break pool honey)
  string(MAKE_C_IDENTIFIER ${name}_preset symbol)
  list(APPEND shipped ${symbol} "${PROJECT_SOURCE_DIR}/presets/library/${name}.json")
endforeach()
sandsweep_embed(library ${shipped})
sandsweep_module(library FOLDER app/library USES presets PRIVATE sandsweep_embedded_library)
sandsweep_module(headless FOLDER app/headless USES runtime PRIVATE third_party_glad_egl)
sandsweep_module(art FOLDER app/art USES paint files headless PRIVATE third_party_stb sandsweep_embedded_fonts
                 EXCLUDE "/generate\\.cpp$")
sandsweep_module(feel FOLDER app/feel USES runtime PUBLIC Threads::Threads)
sandsweep_module(share FOLDER app/share USES headless files PUBLIC Threads::Threads)
sandsweep_embed(ports web_page "${CMAKE_CURRENT_SOURCE_DIR}/web/page.html"
                web_player "${CMAKE_CURRENT_SOURCE_DIR}/web/player.js"
                web_controls "${CMAKE_CURRENT_SOURCE_DIR}/web/controls.js"
                spirv_header "${CMAKE_CURRENT_SOURCE_DIR}/ports/spirv_header.glsl"
                kit_readme "${CMAKE_CURRENT_SOURCE_DIR}/ports/kit_readme.md"
                conformance_gesture "${PROJECT_SOURCE_DIR}/presets/gestures/conformance.json")
sandsweep_module(ports FOLDER app/ports USES headless files PRIVATE sandsweep_embedded_ports sandsweep_embedded_shaders)
sandsweep_module(studio FOLDER app/studio USES runtime paint files PUBLIC Threads::Threads)
# The interface's texts are kept by area, and embedded as one array.
file(GLOB areas CONFIGURE_DEPENDS editor/ui/zh-CN/*.json)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${areas})
set(texts "{}")
foreach(area IN LISTS areas)
  file(READ "${area}" text)
  string(APPEND texts ",${text}")
endforeach()
file(CONFIGURE OUTPUT zh-CN.json CONTENT "[@texts@]" @ONLY)
sandsweep_embed(translations chinese "${CMAKE_CURRENT_BINARY_DIR}/zh-CN.json"
                chinese_messages "${CMAKE_CURRENT_SOURCE_DIR}/editor/ui/zh-CN-messages.json")
sandsweep_module(editor FOLDER app/editor USES studio library feel share ports
                 PRIVATE third_party_imgui third_party_glfw
                 sandsweep_embedded_shaders sandsweep_embedded_fonts sandsweep_embedded_translations)
target_link_libraries(sandsweep_editor PRIVATE third_party_pens)
if(APPLE)
  target_sources(sandsweep_editor PRIVATE editor/platform/pen_macos.mm)
  set_source_files_properties(editor/platform/pen_macos.mm PROPERTIES COMPILE_OPTIONS -fobjc-arc)
endif()
sandsweep_module(cli FOLDER app/cli USES editor headless PRIVATE third_party_cli11 EXCLUDE "/main\\.cpp$")

add_executable(sandsweep cli/main.cpp)
sandsweep_compile_options(sandsweep)
target_compile_definitions(sandsweep PRIVATE SANDSWEEP_VERSION="${PROJECT_VERSION}")
target_link_libraries(sandsweep PRIVATE sandsweep_cli)

add_executable(sandsweep-generate art/generate.cpp)
sandsweep_compile_options(sandsweep-generate)
target_link_libraries(sandsweep-generate PRIVATE sandsweep_art)

# These only wait for people, and build in half the time so.
target_compile_options(sandsweep_editor PRIVATE $<$<CONFIG:Release>:-O1>)
target_compile_options(sandsweep_cli PRIVATE $<$<CONFIG:Release>:-O1>)

foreach(module art feel files share studio)
  sandsweep_precompile(sandsweep_${module})
endforeach()
sandsweep_precompile(sandsweep_editor condition_variable thread imgui.h glm/vec2.hpp glm/common.hpp)

add_subdirectory(package)
