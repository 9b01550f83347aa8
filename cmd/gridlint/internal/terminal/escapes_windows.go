package terminal

import (
	"os"

	"golang.org/x/sys/windows"
)

// takesEscapes asks the console to interpret escapes, which it does not by default.
func takesEscapes(file *os.File) bool {
	console := windows.Handle(file.Fd())
	var mode uint32
	return windows.GetConsoleMode(console, &mode) == nil &&
		windows.SetConsoleMode(console, mode|windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING) == nil
}
