# shellcheck shell=bash disable=SC2154
# The job `package` of ./dev, which sources this file and lends it its variables and functions.

package_tools=(dpkg-dev file)
check_tools=(python3 xvfb xdotool x11-utils imagemagick desktop-file-utils shared-mime-info)
windows_tools=(g++-mingw-w64-x86-64-posix libz-mingw-w64-dev wine wine64)
# The Debian packages whose code or fonts end up in ours.
shipped_packages=(nlohmann-json3-dev rapidjson-dev libstb-dev libhwy-dev python3-glad libimgui-dev libglfw3-dev libglm-dev
  libsdl2-dev libcli11-dev zlib1g-dev libzip-dev libpugixml-dev liblcms2-dev libjpeg62-turbo-dev libpng-dev libtiff-dev libwebp-dev
  libopenexr-dev libimath-dev libcpp-httplib-dev libqrcodegencpp-dev fonts-inter fonts-fork-awesome fonts-wqy-microhei emscripten)
built_for_windows=(glfw imgui libzip pugixml)
# These are built from the sources of a newer Debian.
pinned_libraries=(lcms libjpeg libpng libtiff libwebp imath openexr httplib qrcodegen sdl)
packages=$build/packages
windows=$build/windows

# gather_licences FOLDER PACKAGE...: copies each package's copyright file, and the common texts that those refer to.
gather_licences() {
  local folder=$1 package common
  shift
  rm -rf "$folder"
  mkdir -p "$folder"
  for package in "$@"; do cp "/usr/share/doc/$package/copyright" "$folder/$package.txt"; done
  for common in /usr/share/common-licenses/*; do
    ! grep -qrwF "$common" "$folder" || cp "$common" "$folder/${common##*/}.txt"
  done
}

# pack BUILD GENERATOR
pack() {
  cpack --config "$1/CPackConfig.cmake" -G "$2" -B "$packages" >&2
  rm -rf "$packages/_CPack_Packages"
}

check() {
  (cd "$root/tests/package" && SANDSWEEP_BUILD=$build python3 -B -m unittest --verbose "$1")
}

# Unpacks Debian's sources of the libraries that it does not build for Windows. The system's apt lists stay as they are.
fetch_sources() {
  local folder=$windows/sources name
  [[ ! -d $folder/${built_for_windows[-1]} ]] || return 0
  rm -rf "$folder"
  mkdir -p "$folder/apt/lists/partial" "$folder/apt/parts"
  # shellcheck disable=SC2016 # These are apt's own fields.
  apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' 'Created-By: Packages' \
    "Codename: $(. /etc/os-release && echo "$VERSION_CODENAME")" | grep -E ' (main|universe)$' | sort -u >"$folder/apt/sources.list"
  local apt=(apt-get -qq -o "Dir::Etc::SourceList=$folder/apt/sources.list" -o "Dir::Etc::SourceParts=$folder/apt/parts"
    -o "Dir::State::Lists=$folder/apt/lists" -o "Dir::Cache=$folder/apt")
  "${apt[@]}" update >&2
  (cd "$folder/apt" && "${apt[@]}" source glfw3 imgui libzip pugixml >&2)
  for name in "${built_for_windows[@]}"; do mv "$folder/apt/$name"*/ "$folder/$name"; done
  rm -rf "$folder/apt"
}

compile_for_windows() {
  fetch_sources
  local options=(-G Ninja --toolchain "$root/app/package/mingw.cmake" -DSANDSWEEP_BUILD_TESTS=OFF) name
  for name in "${built_for_windows[@]}"; do options+=("-DFETCHCONTENT_SOURCE_DIR_${name^^}=$windows/sources/$name"); done
  local pinned
  pinned=$(python3 -B "$root/tests/platforms/debian_sources.py" "${pinned_libraries[@]}")
  mapfile -t -O "${#options[@]}" options <<<"$pinned"
  ! command -v ccache >/dev/null || options+=(-DCMAKE_C_COMPILER_LAUNCHER=ccache -DCMAKE_CXX_COMPILER_LAUNCHER=ccache)
  cmake -S "$root" -B "$windows" "${options[@]}" >&2
  cmake --build "$windows" --parallel "$cores" --target sandsweep sandsweep-window >&2
}

package_for_linux() {
  install "${package_tools[@]}" "${check_tools[@]}"
  compile sandsweep
  build_web_module
  gather_licences "$build/licences" "${shipped_packages[@]}" libdeflate0 liblerc4 libdecor-0-0 libsamplerate0 libxss1
  rm -f "$packages"/*.deb "$packages"/*.tar.gz
  pack "$build" DEB
  pack "$build" TGZ
  check linux_check
  ls "$packages"/*.deb "$packages"/*.tar.gz
}

package_for_windows() {
  install "${package_tools[@]}" "${check_tools[@]}" "${windows_tools[@]}"
  compile sandsweep
  build_web_module
  compile_for_windows
  cp "$build/sandsweep-web.js" "$windows"
  gather_licences "$windows/licences" "${shipped_packages[@]}" mingw-w64-common gcc-mingw-w64-base
  rm -f "$packages"/*windows*.zip
  pack "$windows" ZIP
  check windows_check
  ls "$packages"/*windows*.zip
}

# The results are committed, so that a plain build needs neither tool.
draw_icons() {
  install librsvg2-bin icoutils
  local side folder=$build/icons source=$root/app/package
  mkdir -p "$folder"
  for side in 16 24 32 48 128 256; do rsvg-convert -w "$side" -o "$folder/$side.png" "$source/sandsweep.svg"; done
  cp "$folder/128.png" "$source/sandsweep.png"
  icotool --create -o "$source/sandsweep.ico" "$folder"/{16,24,32,48}.png --raw "$folder/256.png"
}

umask 022
case ${1:-linux} in
  linux) package_for_linux ;;
  windows) package_for_windows ;;
  godot | npm | unity)
    # Its check makes it first.
    source "$root/tests/platforms/checks.sh"
    ls "$packages/sandsweep-$1"[.-]*
    ;;
  icons) draw_icons ;;
  *) say "usage: ./dev package [linux|windows|godot|npm|unity|icons]" && exit 2 ;;
esac
