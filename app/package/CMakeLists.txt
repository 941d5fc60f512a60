# What makes the program a desktop application, and what goes into its packages. The component `editor` is in
# every package; `bundled` is what the .deb leaves to other packages.
sandsweep_embed(icon window_icon "${CMAKE_CURRENT_SOURCE_DIR}/sandsweep.png")
target_link_libraries(sandsweep_editor PRIVATE sandsweep_embedded_icon)

if(WIN32)
  configure_file(windows.rc.in windows.rc @ONLY)
  add_library(sandsweep_resources OBJECT "${CMAKE_CURRENT_BINARY_DIR}/windows.rc")
  set_source_files_properties("${CMAKE_CURRENT_BINARY_DIR}/windows.rc" PROPERTIES OBJECT_DEPENDS
                              "${CMAKE_CURRENT_SOURCE_DIR}/sandsweep.ico;${CMAKE_CURRENT_SOURCE_DIR}/windows.manifest")
  foreach(program IN LISTS programs)
    target_link_libraries(${program} PRIVATE sandsweep_resources)
  endforeach()
endif()

if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME editor)
if(WIN32)
  set(program_folder .)
  set(data_folder .)
  set(manual_folder .)
else()
  set(program_folder bin)
  set(data_folder share/sandsweep)
  set(manual_folder share/doc/sandsweep)
  install(FILES sandsweep.desktop DESTINATION share/applications)
  install(FILES sandsweep.xml DESTINATION share/mime/packages)
  install(FILES sandsweep.svg DESTINATION share/icons/hicolor/scalable/apps)
  install(FILES sandsweep.png DESTINATION share/icons/hicolor/128x128/apps)
endif()
set(source "${PROJECT_SOURCE_DIR}")
install(TARGETS ${programs} DESTINATION ${program_folder})
install(FILES "${PROJECT_BINARY_DIR}/sandsweep-web.js" DESTINATION ${data_folder} OPTIONAL)
install(DIRECTORY "${source}/presets/library" "${source}/presets/gestures" "${source}/presets/schema"
        "${source}/presets/sounds" DESTINATION ${data_folder}/presets)
install(FILES "${source}/README.md" DESTINATION ${manual_folder})
install(DIRECTORY "${source}/docs" DESTINATION ${manual_folder})
install(FILES "${source}/third_party/NOTICES.md" DESTINATION ${manual_folder}/third_party)
# package.sh gathers these.
install(DIRECTORY "${PROJECT_BINARY_DIR}/licences" DESTINATION ${manual_folder}/third_party OPTIONAL)

install(FILES /usr/share/fonts/truetype/wqy/wqy-microhei.ttc DESTINATION ${data_folder}/fonts COMPONENT bundled
        EXCLUDE_FROM_ALL)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  # Few systems have these.
  set_target_properties(${programs} PROPERTIES INSTALL_RPATH "$ORIGIN/../lib/sandsweep")
  install(CODE [[
    file(GET_RUNTIME_DEPENDENCIES EXECUTABLES "$<TARGET_FILE:sandsweep-editor>" RESOLVED_DEPENDENCIES_VAR libraries
         PRE_INCLUDE_REGEXES "^lib(glfw|pugixml|stb|zip|lcms2|jpeg|png16|tiff|deflate|Lerc|webp|webpdemux|sharpyuv|cpp-httplib)[.]"
                             "^lib(OpenEXR|OpenEXRCore|Iex|IlmThread|Imath|SDL2|decor|samplerate|Xss)[-.]"
         PRE_EXCLUDE_REGEXES .)
    file(INSTALL ${libraries} DESTINATION "${CMAKE_INSTALL_PREFIX}/lib/sandsweep" FOLLOW_SYMLINK_CHAIN)
  ]] COMPONENT bundled EXCLUDE_FROM_ALL)
endif()

configure_file(cpack.cmake.in "${PROJECT_BINARY_DIR}/CPackConfig.cmake" @ONLY)
