package main

import "runtime/debug"

// release is set by scripts/release.
var release string

// version is the release, or else what the Go tool knows of the commit.
func version() string {
	if release != "" {
		return release
	}
	if build, ok := debug.ReadBuildInfo(); ok && build.Main.Version != "" {
		return build.Main.Version
	}
	return "(devel)"
}
