if(NOT SANDSWEEP_BUILD_TOOLS)
  set(only_for_tools "/schema\\.cpp$")
endif()
sandsweep_module(presets FOLDER presets/format USES sim PUBLIC third_party_json PRIVATE third_party_stb_codec
                 third_party_rapidjson EXCLUDE ${only_for_tools} APART water)
set_source_files_properties(format/media.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
sandsweep_keep_small(sandsweep_presets)
