if(SANDSWEEP_GL)
  sandsweep_module(render FOLDER render USES sim PUBLIC third_party_glad_gles2 PRIVATE sandsweep_embedded_shaders)
  sandsweep_keep_small(sandsweep_render sand/sprites.cpp water/splat_maps.cpp water/sheet/maps.cpp)
  # A game may link its own glad beside the static runtime.
  set(own_loader gladLoadGLES2ContextUserPtr=glad_of_sandsweep_load_with gladLoadGLES2Context=glad_of_sandsweep_load)
  target_compile_definitions(third_party_glad_gles2 PRIVATE ${own_loader})
  set_source_files_properties(gl/api.cpp PROPERTIES COMPILE_DEFINITIONS "${own_loader}")
else()
  # Only headers that need no GL are used.
  add_library(sandsweep_render INTERFACE)
  target_link_libraries(sandsweep_render INTERFACE sandsweep_sim)
  set_target_properties(sandsweep_render PROPERTIES SANDSWEEP_FOLDERS "render;sim")
endif()
