# shellcheck shell=bash disable=SC2154
# The job `test platforms` of ./dev, which sources this file and lends it its variables and functions.

source "$root/app/package/engines.sh"

window_tools="xvfb xdotool imagemagick"
# What each check needs. A downloaded GLFW needs X11's headers, and builds for Wayland too if it finds the scanner.
declare -A platform_packages=(
  [arm]="g++-aarch64-linux-gnu qemu-user"
  [clang]="clang-19 libc++-19-dev libc++abi-19-dev libxcursor-dev libxinerama-dev libwayland-dev libxkbcommon-dev
    ${test_packages[*]}"
  [downloads]=""
  [engines]="mono-mcs mono-runtime default-jdk-headless android-libnativehelper-dev libegl-dev"
  [godot]="$window_tools"
  [kit]="glslang-tools spirv-cross"
  [library]="git"
  [link]="chromium $window_tools"
  [npm]="chromium imagemagick"
  [parity]="chromium firefox-esr webkit2gtk-driver $window_tools"
  [server]=""
  [unity]="mono-mcs mono-runtime"
  [web]="chromium"
  [windows]="g++-mingw-w64-x86-64-posix wine wine64 clang-19")

checks=("$@")
(($#)) || mapfile -t checks < <(printf '%s\n' "${!platform_packages[@]}" | sort)
needed=(python3)
for check in "${checks[@]}"; do
  [[ -n $check && -v platform_packages[$check] ]] || { say "the checks are: ${!platform_packages[*]}" && exit 2; }
  # shellcheck disable=SC2206 # Each entry is a list.
  needed+=(${platform_packages[$check]})
done
install "${needed[@]}"
compile sandsweep
[[ " ${checks[*]} " != *" web "* ]] || build_web_module
[[ ! " ${checks[*]} " =~ \ (godot|link|parity)\  ]] || package_for_godot
[[ ! " ${checks[*]} " =~ \ (npm|link|parity)\  ]] || package_for_npm
[[ " ${checks[*]} " != *" unity "* ]] || package_for_unity

# The last holds the manual's table to what the others saw.
checks+=(manual)
export SANDSWEEP_EVERY_CHECK=$(($# == 0))
cd "$root/tests/platforms" || exit
python3 -B -m unittest --verbose "${checks[@]/%/_check}"
