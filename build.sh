#!/usr/bin/env bash
# Builds packages into dist/, or into $DIST.
# Usage: ./build.sh [windows|macos|linux|web|native|server]...
#        ./build.sh serve [FLAGS FOR THE SERVER]
# With no target it builds the first four. `native` is this machine's three programs, unpackaged, and `server` only that
# one. `serve` builds it, and starts it. HASTY=1 saves a minute or two, by compressing the browser's game less.
set -euo pipefail
called_from=$PWD
cd "$(dirname "$0")"
version=${VERSION:-1.0.0}
mkdir -p "${DIST:-dist}"
dist=$(cd "${DIST:-dist}" && pwd)
work=$(mktemp -d)
resources=cmd/mechduel/rsrc_windows_amd64.syso
# The server, and the desktop game as a host, carry the browser's game. It is put here for them to embed.
embedded=game/server/webgame/built
clean() { rm -rf "$work" "$resources" "$embedded"; }
trap clean EXIT
rm -rf "$embedded"
flags="-s -w -X mechduel/game.Version=$version"

go build -o "$work/pack" ./cmd/pack
"$work/pack" icons "$work"

stamp() { sed "s/@VERSION@/$version/g" "cmd/pack/$1" >"$2"; }

# programs FOLDER [LINKER FLAGS FOR THE GAME]
programs() {
	mkdir -p "$1"
	go build -trimpath -tags webgame -ldflags "$flags ${2:-}" -o "$1/" ./cmd/mechduel
	CGO_ENABLED=0 go build -trimpath -tags webgame -ldflags "$flags" -o "$1/" ./cmd/mechduel-cli ./cmd/mechduel-server
	"$work/pack" licences "$1"
}

windows() {
	local name=mechduel-$version-windows-amd64
	go run github.com/tc-hib/go-winres@v0.3.3 simply --arch amd64 --out cmd/mechduel/rsrc --manifest gui --icon "$work/icon-256.png" \
		--product-name "Solaris VII: 'Mech Duel" --file-description "Solaris VII: 'Mech Duel" --original-filename mechduel.exe \
		--product-version "$version" --file-version "$version"
	GOOS=windows GOARCH=amd64 CGO_ENABLED=0 programs "$work/$name" "-H windowsgui"
	"$work/pack" zip "$work/$name" "$dist/$name.zip"
}

# Apple silicon calls a bundle with no seal damaged. An ad hoc one needs no certificate.
seal() {
	if command -v codesign >/dev/null; then
		codesign --force --sign - "$1"
	elif command -v rcodesign >/dev/null; then
		rcodesign sign "$1" >/dev/null
	else
		echo "build.sh: the macOS bundle is not sealed, since neither codesign nor rcodesign is installed" >&2
	fi
}

macos() {
	local arch name app cgo=0
	[ "$(uname)" != Darwin ] || cgo=1 # native dialogs need Cocoa
	for arch in arm64 amd64; do
		name=mechduel-$version-macos-$arch
		app="$work/$name/Solaris VII.app/Contents"
		GOOS=darwin GOARCH=$arch CGO_ENABLED=$cgo programs "$work/$name"
		mkdir -p "$app/MacOS" "$app/Resources"
		mv "$work/$name/mechduel" "$app/MacOS/"
		cp "$work/icon.icns" "$app/Resources/"
		stamp Info.plist "$app/Info.plist"
		seal "${app%/Contents}"
		"$work/pack" zip "$work/$name" "$dist/$name.zip"
	done
}

linux() {
	local name=mechduel-$version-linux-amd64 usr=$work/deb/usr
	GOOS=linux GOARCH=amd64 CGO_ENABLED=0 programs "$work/$name"
	cp cmd/pack/mechduel.desktop "$work/$name/"
	cp "$work/icon-256.png" "$work/$name/mechduel.png"
	tar -C "$work" -czf "$dist/$name.tar.gz" "$name"
	if ! command -v dpkg-deb >/dev/null; then
		echo "build.sh: no .deb was made, since dpkg-deb is not installed" >&2
		return
	fi
	mkdir -p "$work/deb/DEBIAN" "$usr"/{bin,share/{applications,doc/mechduel,mime/packages,icons/hicolor/256x256/apps}}
	cp "$work/$name"/mechduel{,-cli,-server} "$usr/bin/"
	cp "$work/$name"/*.txt "$usr/share/doc/mechduel/"
	cp LICENSE "$usr/share/doc/mechduel/copyright"
	cp cmd/pack/mechduel.desktop "$usr/share/applications/"
	cp cmd/pack/mechduel.xml "$usr/share/mime/packages/"
	cp "$work/icon-256.png" "$usr/share/icons/hicolor/256x256/apps/mechduel.png"
	stamp control "$work/deb/DEBIAN/control"
	chmod -R u=rwX,go=rX "$work/deb"
	dpkg-deb --root-owner-group -Zgzip --build "$work/deb" "$dist/mechduel_${version}_amd64.deb" >/dev/null
}

# browsers_game builds it, once.
browsers_game() {
	local into=$work/web file
	[ ! -d "$into" ] || return 0
	mkdir -p "$into"
	# Leaving out inlining, where speed does not matter, takes a twentieth off the download.
	local smaller=() package
	for package in ui/... game/campaign/... game/career game/league/... game/library game/mtf game/ssw render/paper; do
		smaller+=("-gcflags=mechduel/$package=-l")
	done
	smaller+=(-gcflags=mechduel/ui/widget= -gcflags=codeberg.org/go-pdf/...=-l)
	GOOS=js GOARCH=wasm go build -trimpath "${smaller[@]}" -ldflags "$flags" -o "$into/mechduel.wasm" ./cmd/mechduel
	GOOS=js GOARCH=wasm "$work/pack" licences "$into"
	cp -f "$(go env GOROOT)/lib/wasm/wasm_exec.js" "$work/icon-256.png" "$into/"
	# The page needs the size for its progress bar, and the offline cache a name that changes with the game.
	local size build
	size=$(wc -c <"$into/mechduel.wasm" | tr -d ' ')
	build=$(cat "$into/mechduel.wasm" cmd/mechduel/web/* | cksum | cut -d' ' -f1)
	for file in cmd/mechduel/web/*; do
		sed "s/@SIZE@/$size/; s/@BUILD@/$version-$build/" "$file" >"$into/${file##*/}"
	done
}

web() {
	mkdir -p "$dist/web"
	cp -f "$work"/web/* "$dist/web/"
}

native() { programs "$dist" "$([ "$(go env GOOS)" != windows ] || echo -H windowsgui)"; }

server() { CGO_ENABLED=0 go build -trimpath -tags webgame -ldflags "$flags" -o "$dist/" ./cmd/mechduel-server; }

# prepare TARGET makes what it is built from.
prepare() {
	browsers_game
	[ "$1" = web ] || [ -d "$embedded" ] || "$work/pack" "compress${HASTY:+-hastily}" "$work/web" "$embedded"
}

if [ "${1:-}" = serve ]; then
	echo "Building the server, with the browser's game in it. That takes a few minutes, or less with HASTY=1."
	prepare server
	server
	clean
	cd "$called_from"
	exec "$dist/mechduel-server" "${@:2}"
fi

[ $# -gt 0 ] || set -- windows macos linux web
for target in "$@"; do
	case $target in
	windows | macos | linux | web | native | server) ;;
	mac | darwin) target=macos ;;
	*)
		echo "build.sh: no target is called '$target'; the targets are windows, macos, linux, web, native and server" >&2
		exit 2
		;;
	esac
	prepare "$target"
	$target
	echo "built $target"
done
"$work/pack" sums "$dist"
