# The add-on's library. It is built if SANDSWEEP_GODOT_HEADERS holds the header that Godot writes.
file(GLOB sources CONFIGURE_DEPENDS extension/*.cpp)
add_library(sandsweep-godot SHARED ${sources})
sandsweep_compile_options(sandsweep-godot)
sandsweep_keep_small(sandsweep-godot)
target_include_directories(sandsweep-godot SYSTEM PRIVATE "${SANDSWEEP_GODOT_HEADERS}")
target_link_libraries(sandsweep-godot PRIVATE Sandsweep::runtime ${CMAKE_DL_LIBS})
sandsweep_ship_alone(sandsweep-godot sandsweep_godot_entry)
set_target_properties(sandsweep-godot PROPERTIES LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}"
                      EXCLUDE_FROM_ALL ${SANDSWEEP_BUILD_TOOLS})
