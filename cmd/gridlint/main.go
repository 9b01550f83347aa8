// Gridlint checks a variant sudoku: it decodes a link, lints the puzzle,
// proves it unique and converts it for another app. Run gridlint --help.
package main

import (
	"os"

	"github.com/gridlint/gridlint/cmd/gridlint/internal/command"
)

func main() { os.Exit(command.Main()) }
