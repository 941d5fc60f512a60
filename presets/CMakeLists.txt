if(NOT SANDSWEEP_BUILD_TOOLS)
  set(only_for_tools "/schema\\.cpp$")
endif()
sandsweep_module(presets FOLDER presets/format USES sim PUBLIC third_party_json PRIVATE third_party_stb_codec
                 third_party_rapidjson EXCLUDE ${only_for_tools})
if(NOT SANDSWEEP_BUILD_TOOLS)
  # A game reads a preset once, but ships the reader's code for good.
  target_compile_options(sandsweep_presets PRIVATE $<$<CONFIG:Release>:-Os>)
endif()
# The JSON library's templates take twice as long to build at -O3, and these files spend no time in loops of their own.
if(SANDSWEEP_BUILD_TOOLS)
  set_source_files_properties(format/preset.cpp format/schema.cpp format/sections.cpp format/settings_json.cpp
                              PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O1>)
endif()
