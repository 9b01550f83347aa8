//go:build !js

package picture

import "golang.org/x/text/unicode/runenames"

func nameOf(r rune) string { return runenames.Name(r) }
