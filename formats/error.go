package formats

import (
	"errors"

	"github.com/gridlint/gridlint/formats/internal/limits"
	"github.com/gridlint/gridlint/formats/internal/link"
	"github.com/gridlint/gridlint/formats/internal/native"
	"github.com/gridlint/gridlint/formats/internal/penpa"
	"github.com/gridlint/gridlint/formats/internal/sudokumaker"
)

// Error says why an input is not a puzzle that can be decoded.
type Error struct {
	// Code is stable, and is the code of the finding that reports the error.
	Code    string
	Message string
}

func (e *Error) Error() string { return e.Message }

const (
	codeNoPuzzle    = "no-puzzle"
	codeCutShort    = "link-cut-short"
	codeDamaged     = "link-damaged"
	codeMalformed   = "malformed-puzzle"
	codeWrongLength = "wrong-length"
	codeTooLarge    = "too-large"
	codeUnsupported = "unsupported-format"
	codeOffline     = "short-link-offline"
	codeScript      = "script-error"
	codeUnresolved  = "short-link-failed"
)

var causes = []struct {
	err  error
	code string
}{
	{link.ErrEmpty, codeCutShort},
	{link.ErrCutShort, codeCutShort},
	{link.ErrDamaged, codeDamaged},
	{limits.ErrTooLarge, codeTooLarge},
	{penpa.ErrCutShort, codeCutShort},
	{penpa.ErrDamaged, codeDamaged},
	{penpa.ErrUnsupported, codeUnsupported},
	{native.ErrNewer, codeUnsupported},
	{sudokumaker.ErrNewer, codeUnsupported},
}

// coded gives an error the code of its cause, or else the fallback.
func coded(err error, fallback string) *Error {
	if own, ok := errors.AsType[*Error](err); ok {
		return own
	}
	for _, cause := range causes {
		if errors.Is(err, cause.err) {
			return &Error{Code: cause.code, Message: err.Error()}
		}
	}
	return &Error{Code: fallback, Message: err.Error()}
}
