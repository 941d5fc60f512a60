if(SANDSWEEP_GL)
  sandsweep_module(runtime FOLDER app/runtime USES render presets PRIVATE sandsweep_embedded_shaders)
else()
  sandsweep_module(runtime FOLDER app/runtime USES render presets EXCLUDE "/runtime/steps/")
endif()
# So that the smaller web module can replace them.
set_source_files_properties(runtime/medium_kind.cpp runtime/sand/gpu_backend.cpp runtime/steps/functions.cpp
                            PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
sandsweep_keep_small(sandsweep_runtime)
target_include_directories(sandsweep_runtime INTERFACE "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/runtime/include>")
include("${PROJECT_SOURCE_DIR}/third_party/cmake/runtime_library.cmake")
if(EMSCRIPTEN OR SANDSWEEP_BUILD_TOOLS)
  add_subdirectory(hosts/web)
endif()
if(SANDSWEEP_GODOT_HEADERS)
  add_subdirectory(hosts/godot)
endif()

if(NOT SANDSWEEP_BUILD_TOOLS)
  return()
endif()

find_package(Threads REQUIRED)

set(shipped)
foreach(name relic soil ash snow gold dust fossil coins tablet riverbed panning rinse pour dam-break pool honey)
  string(MAKE_C_IDENTIFIER ${name}_preset symbol)
  list(APPEND shipped ${symbol} "${PROJECT_SOURCE_DIR}/presets/library/${name}.json")
endforeach()
sandsweep_embed(library ${shipped})
sandsweep_module(authoring FOLDER app/authoring USES presets PUBLIC third_party_glm Threads::Threads
                 PRIVATE third_party_pictures third_party_zlib third_party_libzip third_party_pugixml
                 sandsweep_embedded_library APART import)
if(NOT MSVC)
  # The dab loops see only finite numbers. Told so, compilers turn their clamps into single instructions.
  set_source_files_properties(authoring/paint/dab_kernels.cpp authoring/paint/footprint.cpp PROPERTIES
                              SKIP_PRECOMPILE_HEADERS ON COMPILE_OPTIONS "-O3;-fno-trapping-math;-ffinite-math-only;-fno-signed-zeros")
endif()
sandsweep_embed(counts shader_counts "${CMAKE_CURRENT_SOURCE_DIR}/tuning/cost/counts/shaders.json"
                cpu_counts "${CMAKE_CURRENT_SOURCE_DIR}/tuning/cost/counts/cpu.json")
sandsweep_module(tuning FOLDER app/tuning USES runtime authoring PRIVATE sandsweep_embedded_counts APART cost)
include("${PROJECT_SOURCE_DIR}/third_party/cmake/gl_functions.cmake")
sandsweep_list_gl_functions(sandsweep_tuning)
# The page's scripts only declare things, so their order is free. start.js uses them.
file(GLOB web_scripts CONFIGURE_DEPENDS hosts/web/scripts/*.js)
list(APPEND web_scripts "${CMAKE_CURRENT_SOURCE_DIR}/hosts/web/start.js")
add_custom_command(OUTPUT web_scripts.js COMMAND "${CMAKE_COMMAND}" -E cat ${web_scripts} > web_scripts.js
                   DEPENDS ${web_scripts} VERBATIM)
sandsweep_embed(publish web_page "${CMAKE_CURRENT_SOURCE_DIR}/hosts/web/page.html"
                web_style "${CMAKE_CURRENT_SOURCE_DIR}/hosts/web/page.css"
                web_gacha_style "${CMAKE_CURRENT_SOURCE_DIR}/hosts/web/gacha.css"
                web_browser_check "${CMAKE_CURRENT_SOURCE_DIR}/hosts/web/browser_check.js"
                web_scripts "${CMAKE_CURRENT_BINARY_DIR}/web_scripts.js"
                spirv_header "${CMAKE_CURRENT_SOURCE_DIR}/publish/kit/spirv_header.glsl"
                kit_readme "${CMAKE_CURRENT_SOURCE_DIR}/publish/kit/kit_readme.md"
                conformance_gesture "${PROJECT_SOURCE_DIR}/presets/gestures/conformance.json")
sandsweep_module(publish FOLDER app/publish USES tuning
                 PRIVATE third_party_glad_egl third_party_httplib third_party_qrcodegen sandsweep_embedded_publish
                 sandsweep_embedded_shaders third_party_stb sandsweep_embedded_fonts)
# These bring in the system's sockets, with all their macros.
set_source_files_properties(publish/link/http_server.cpp publish/link/addresses.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(WIN32)
  target_link_libraries(sandsweep_publish PRIVATE opengl32 gdi32)
endif()
sandsweep_module(cli FOLDER app/cli COLD USES publish PRIVATE third_party_cli11 EXCLUDE "/main\\.cpp$")

# sandsweep_program(name [WIN32]): the command line.
function(sandsweep_program name)
  add_executable(${name} ${ARGN} "${PROJECT_SOURCE_DIR}/app/cli/main.cpp")
  sandsweep_compile_options(${name})
  target_compile_definitions(${name} PRIVATE SANDSWEEP_VERSION="${PROJECT_VERSION}")
  target_link_libraries(${name} PRIVATE sandsweep_cli)
endfunction()

sandsweep_program(sandsweep)
if(NOT with_editor)
  if(PROJECT_IS_TOP_LEVEL)
    install(TARGETS sandsweep COMPONENT editor)
  endif()
  return()
endif()

sandsweep_module(examples FOLDER app/examples USES publish PRIVATE third_party_stb sandsweep_embedded_fonts
                 EXCLUDE "/generate\\.cpp$")
find_program(SANDSWEEP_MSGFMT msgfmt REQUIRED NO_CMAKE_FIND_ROOT_PATH)
find_program(SANDSWEEP_MSGCAT msgcat REQUIRED NO_CMAKE_FIND_ROOT_PATH)
file(GLOB catalogues CONFIGURE_DEPENDS editor/ui/locale/zh_CN/*.po)
add_custom_command(
  OUTPUT zh_CN.mo
  COMMAND "${SANDSWEEP_MSGCAT}" --use-first ${catalogues} -o zh_CN.po
  COMMAND "${SANDSWEEP_MSGFMT}" --endianness=little --no-hash zh_CN.po -o zh_CN.mo
  DEPENDS ${catalogues}
  VERBATIM)
sandsweep_embed(translations chinese "${CMAKE_CURRENT_BINARY_DIR}/zh_CN.mo")
set(treasures "${PROJECT_SOURCE_DIR}/presets/library/treasures")
file(GLOB prizes CONFIGURE_DEPENDS "${treasures}/prizes/*.json")
add_custom_command(OUTPUT treasures.txt COMMAND "${CMAKE_COMMAND}" -E cat ${prizes} > treasures.txt
                   DEPENDS ${prizes} "${treasures}/banner.json" VERBATIM)
sandsweep_embed(treasures treasures_banner "${treasures}/banner.json"
                treasures_prizes "${CMAKE_CURRENT_BINARY_DIR}/treasures.txt")
sandsweep_module(editor FOLDER app/editor COLD USES publish APART panels platform pool sound
                 PRIVATE third_party_imgui third_party_glfw third_party_sdl
                 sandsweep_embedded_shaders sandsweep_embedded_fonts sandsweep_embedded_icons
                 sandsweep_embedded_translations sandsweep_embedded_treasures)
target_link_libraries(sandsweep_editor PRIVATE third_party_pens)
if(APPLE)
  target_sources(sandsweep_editor PRIVATE editor/platform/pen_macos.mm)
  set_source_files_properties(editor/platform/pen_macos.mm PROPERTIES COMPILE_OPTIONS -fobjc-arc
                              SKIP_PRECOMPILE_HEADERS ON)
endif()

if(WIN32)
  # A Windows program either always opens a console, or is never waited for by one. So it is linked both ways.
  sandsweep_program(sandsweep-window WIN32)
  set_target_properties(sandsweep-window PROPERTIES OUTPUT_NAME "Sandsweep Editor")
  set(programs sandsweep sandsweep-window)
  set(programs_with_editor ${programs})
else()
  # `sandsweep` hands over to this one, and so itself runs where GLFW and X11 are not installed.
  sandsweep_program(sandsweep-editor)
  add_dependencies(sandsweep sandsweep-editor)
  set(programs sandsweep sandsweep-editor)
  set(programs_with_editor sandsweep-editor)
endif()
foreach(program IN LISTS programs_with_editor)
  target_compile_definitions(${program} PRIVATE SANDSWEEP_LINKS_EDITOR)
  target_link_libraries(${program} PRIVATE sandsweep_editor)
endforeach()

add_executable(sandsweep-generate examples/generate.cpp)
sandsweep_compile_options(sandsweep-generate)
target_link_libraries(sandsweep-generate PRIVATE sandsweep_examples)

add_subdirectory(package)
