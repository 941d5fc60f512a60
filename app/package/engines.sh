# shellcheck shell=bash disable=SC2154
# Makes the engines' packages. The jobs `package` and `test platforms` of ./dev source it. None is published, and none names
# a licence.

packages=$build/packages
version=$(sed -n 's/^project(Sandsweep VERSION \([0-9.]*\).*/\1/p' "$root/CMakeLists.txt")
shader_tools=(python3 glslang-tools spirv-tools spirv-cross)
# The systems that Debian can build for, and the toolchain of each.
declare -A engine_systems=(
  [linux-x86_64]="" [linux-arm64]=$root/third_party/cmake/aarch64.cmake [windows-x86_64]=$root/app/package/mingw.cmake)
declare -A binary_tools=([linux-x86_64]="" [linux-arm64]=aarch64-linux-gnu- [windows-x86_64]=x86_64-w64-mingw32-)

# engine_library SYSTEM TARGET FOLDER [OPTION...]: builds a shared library that needs only the system's C library.
engine_library() {
  local system=$1 target=$2 folder=$3 tree=$build/engines/$1
  shift 3
  local options=(-G Ninja -DSANDSWEEP_BUILD_TOOLS=OFF -DSANDSWEEP_INSTALL=OFF "$@")
  [[ -z ${engine_systems[$system]} ]] || options+=(--toolchain "${engine_systems[$system]}")
  [[ $system != linux-* ]] || options+=("-DCMAKE_SHARED_LINKER_FLAGS=-static-libstdc++ -static-libgcc")
  ! command -v ccache >/dev/null || options+=(-DCMAKE_CXX_COMPILER_LAUNCHER=ccache)
  cmake -S "$root" -B "$tree" "${options[@]}" >/dev/null
  cmake --build "$tree" --parallel "$cores" --target "$target" >&2
  mkdir -p "$folder"
  local library
  for library in "$tree"/{,app/}{lib,}"${target%-runtime}".{so,dll}; do
    [[ ! -e $library ]] || "${binary_tools[$system]}strip" -o "$folder/${library##*/}" "$library"
  done
}

prepare_for_engines() {
  install "${shader_tools[@]}" g++-aarch64-linux-gnu g++-mingw-w64-x86-64-posix zip
  compile sandsweep
  mkdir -p "$packages"
}

# add_notices FOLDER: those of the libraries that the runtime holds.
add_notices() {
  local package
  mkdir -p "$1/third_party"
  cp "$root/third_party/NOTICES.md" "$1/third_party"
  for package in nlohmann-json3-dev rapidjson-dev libstb-dev libhwy-dev python3-glad "${@:2}"; do
    cp "/usr/share/doc/$package/copyright" "$1/third_party/$package.txt"
  done
}

package_for_godot() {
  prepare_for_engines
  local headers system site project=$build/engines/godot source=$root/app/hosts/godot
  local addon=$project/addons/sandsweep
  headers=$(python3 -B "$root/tests/platforms/godot_engine.py")
  rm -rf "$project" "$packages"/sandsweep-godot*.zip
  mkdir -p "$project/addons" "$project/sites"
  cp -r "$source/addon" "$addon"
  sed -i "s/@VERSION@/$version/" "$addon/plugin.cfg"
  cp "$root"/presets/sounds/*.wav "$addon/sounds"
  cp "$root/docs/godot.md" "$addon/README.md"
  add_notices "$addon"
  python3 -B "$root/app/hosts/shaders/for_godot.py" "$build/sandsweep" "$addon/internal/programs.gd"
  for system in "${!engine_systems[@]}"; do
    engine_library "$system" sandsweep-godot "$addon/bin/$system" -DSANDSWEEP_SHARED=OFF "-DSANDSWEEP_GODOT_HEADERS=$headers"
  done
  cp "$source"/demo/* "$project"
  for site in relic snow riverbed fossil; do cp "$root/presets/library/$site.json" "$project/sites/$site.sandsweep.json"; done
  cp -r "$root/presets/library/treasures" "$project"
  mv "$project"/treasures/banner{,.sandsweep}.json
  (cd "$project" && zip -qrX "$packages/sandsweep-godot.zip" addons && zip -qrX "$packages/sandsweep-godot-demo.zip" .)
}

package_for_unity() {
  prepare_for_engines
  local system package=$build/engines/unity/package
  rm -rf "$package"
  mkdir -p "${package%/*}"
  cp -r "$root/app/hosts/unity" "$package"
  mkdir "$package/Sounds"
  cp "$root"/presets/sounds/*.wav "$package/Sounds"
  cp "$root/docs/unity.md" "$package/README.md"
  add_notices "$package"
  python3 -B "$root/app/hosts/shaders/for_unity.py" "$build/sandsweep" "$package/Runtime/Resources/Sandsweep/Programs"
  for system in linux-x86_64 windows-x86_64; do
    engine_library "$system" sandsweep-runtime "$package/Runtime/Plugins/$system" -DSANDSWEEP_SHARED=ON
  done
  python3 -B "$root/app/package/unity_metas.py" "$package"
  tar -czf "$packages/sandsweep-unity.tgz" -C "${package%/*}" package
}

package_for_npm() {
  build_web_module sandsweep-sand
  command -v npm >/dev/null || install npm
  local tools package=$build/engines/npm
  tools=$("$root/app/hosts/web/tools" "$build")
  rm -rf "$package"
  mkdir -p "$package/dist/wasm" "$package/cocos" "$packages"
  "$tools/node_modules/.bin/tsc" -p "$tools" --outDir "$package/dist"
  rm "$package"/dist/for_page.*
  cp "$build"/web/wasm/* "$tools"/src/wasm/* "$package/dist/wasm"
  cp -r "$tools/package.json" "$root/app/hosts/web/examples" "$root/presets/sounds" "$package"
  cp "$tools/cocos/SandsweepView.ts" "$package/cocos"
  cp "$root/docs/web.md" "$package/README.md"
  add_notices "$package" emscripten
  (cd "$package" && npm pkg set "version=$version" && npm pkg delete devDependencies && npm pack --loglevel=error >/dev/null)
  mv "$package/sandsweep-$version.tgz" "$packages/sandsweep-npm.tgz"
}
