package picture

// nameOf spares the WebAssembly engine the table of names. A browser draws such letters with its own fonts.
func nameOf(rune) string { return "" }
