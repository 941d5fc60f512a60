sandsweep_module(presets FOLDER presets/format USES sim PUBLIC third_party_json PRIVATE third_party_stb_codec)
