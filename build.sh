#!/usr/bin/env bash
# Builds into dist/, or into $DIST. Usage: ./build.sh [native|web|windows]...
# With no target it builds this machine's two programs and the web version.
set -euo pipefail
cd "$(dirname "$0")"
dist=${DIST:-dist}

# Whatever is handed out carries our licence and the embedded font's.
licences() {
	cp LICENSE "$1/LICENSE.txt"
	cat sprites/fonts/NOTICE.txt sprites/fonts/LICENSE.txt >"$1/LICENSE-Roboto.txt"
}

programs() {
	local into=$1 windowed=""
	[ "$(go env GOOS)" != windows ] || windowed="-H windowsgui"
	mkdir -p "$into"
	go build -ldflags "-s -w $windowed" -o "$into/" ./cmd/mechduel
	CGO_ENABLED=0 go build -ldflags "-s -w" -o "$into/" ./cmd/mechduel-cli
	licences "$into"
}

web() {
	mkdir -p "$dist/web"
	GOOS=js GOARCH=wasm go build -ldflags "-s -w" -o "$dist/web/mechduel.wasm" ./cmd/mechduel
	cp -f cmd/mechduel/web/index.html "$(go env GOROOT)/lib/wasm/wasm_exec.js" "$dist/web/"
	licences "$dist/web"
}

[ $# -gt 0 ] || set -- native web
for target in "$@"; do
	case $target in
	native) programs "$dist" ;;
	windows) GOOS=windows GOARCH=amd64 CGO_ENABLED=0 programs "$dist/windows" ;;
	web) web ;;
	*)
		echo "build.sh: no target is called '$target'; the targets are native, web and windows" >&2
		exit 2
		;;
	esac
	echo "built $target in $dist/"
done
