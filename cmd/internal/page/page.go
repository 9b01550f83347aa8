// Package page holds the files of gridlint's page, which the server and the
// static site share.
package page

import (
	"embed"
	"io/fs"
)

//go:embed files
var embedded embed.FS

// Files has index.html at its root, and all that it loads beside it.
var Files, _ = fs.Sub(embedded, "files") // fails only on a malformed name

// Policy lets the page load its own files and the pictures that it makes, and nothing else.
const Policy = "default-src 'none'; style-src 'self'; img-src 'self' blob:; connect-src 'self'; " +
	"base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'"
