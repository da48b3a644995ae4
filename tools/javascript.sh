# shellcheck shell=bash
# ./dev javascript
: "${root:?}" "${builds:?}"

need make cmake emscripten npm
package=$("$root/bindings/javascript/build.sh" "$builds/javascript")
mkdir -p "$root/dist"
tarball=$(cd "$root/dist" && npm pack --silent "$package")
echo "$root/dist/$tarball"
