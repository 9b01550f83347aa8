package input

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"github.com/gridlint/gridlint/formats"
	"github.com/gridlint/gridlint/model/script"
	"github.com/gridlint/gridlint/validate"
)

const (
	codeNoPuzzle       = "no-puzzle"
	codeUnreadableFile = "unreadable-file"
	codeUnsupported    = "unsupported-format"
	codeScript         = "script-error"
	codeInternal       = "internal-error"
)

// Failure is the report on an item that could not be read or decoded.
func Failure(err error) validate.Report {
	if fault, ok := errors.AsType[*script.Error](err); ok {
		return validate.ScriptFailure(fault)
	}
	r := validate.Unreadable(codeOf(err), err.Error())
	r.Summary, _ = Excerpted(err)
	return r
}

// Excerpted parts an error's message from the lines below it that show a script's own.
func Excerpted(err error) (message string, excerpt []string) {
	if codeOf(err) != codeScript {
		return err.Error(), nil
	}
	lines := strings.Split(err.Error(), "\n")
	return lines[0], lines[1:]
}

// Panic is the error for what was recovered while working on an item.
func Panic(cause any) error {
	return fmt.Errorf("gridlint itself failed, through no fault of the puzzle: %v", cause)
}

// codeOf takes any error but a decoder's for a fault of gridlint's own.
func codeOf(err error) string {
	if failure, ok := errors.AsType[*formats.Error](err); ok {
		return failure.Code
	}
	return codeInternal
}

func fault(source, code, message string) Item {
	return Item{Place: Place{Source: source, Line: 1, whole: true}, Err: &formats.Error{Code: code, Message: message}}
}

func empty(source, message string) Item { return fault(source, codeNoPuzzle, message) }

func unopened(path string, err error) Item {
	if errors.Is(err, fs.ErrPermission) {
		return fault(path, codeUnreadableFile, "there is no permission to read it")
	}
	if _, missing := os.Lstat(path); missing != nil {
		return fault(path, codeUnreadableFile, "there is no such file or folder, and it is not a link or a puzzle either")
	}
	return fault(path, codeUnreadableFile, err.Error())
}
