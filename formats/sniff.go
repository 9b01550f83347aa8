package formats

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/gridlint/gridlint/formats/internal/fpuzzles"
	"github.com/gridlint/gridlint/formats/internal/jsonobject"
	"github.com/gridlint/gridlint/formats/internal/limits"
	"github.com/gridlint/gridlint/formats/internal/native"
	"github.com/gridlint/gridlint/formats/internal/sudokumaker"
	"github.com/gridlint/gridlint/formats/internal/sudokupad"
	"github.com/gridlint/gridlint/model"
)

// decodeDocument tells the format by the keys, since a link's prefix is often wrong.
func decodeDocument(document string) (*model.Puzzle, error) {
	if !strings.HasPrefix(document, "{") {
		return nil, &Error{codeNoPuzzle, fmt.Sprintf("the link holds no puzzle, only the text %.40q", document)}
	}
	if _, err := limits.Document(document); err != nil {
		return nil, err
	}
	document = strings.ToValidUTF8(document, "\ufffd")
	if !gjson.Valid(document) {
		if strings.HasPrefix(strings.TrimSpace(document[1:]), `"`) {
			return nil, syntaxError(document)
		}
		var err error
		if document, err = sudokupad.Unzip(document); err != nil {
			return nil, err
		}
	}
	root := jsonobject.Of(gjson.Parse(document))
	switch {
	case root.Get("gridlint").Type == gjson.Number:
		return native.Decode(document)
	case sudokumaker.Recognises(root):
		return sudokumaker.Decode(document)
	case root.Get("cells").IsArray():
		return sudokupad.Decode(document)
	case root.Get("grid").Exists(), root.Get("size").Exists():
		return fpuzzles.Decode(document)
	}
	return nil, &Error{codeNoPuzzle, `the JSON is no puzzle: it has no "grid", "cells" or "puzzle"`}
}

// syntaxError says where a document stops being JSON.
func syntaxError(document string) error {
	syntax, ok := errors.AsType[*json.SyntaxError](json.Unmarshal([]byte(document), &struct{}{}))
	if !ok || int(syntax.Offset) >= len(document) && strings.Contains(syntax.Error(), "unexpected end") {
		return errors.New("the JSON is cut short")
	}
	line := 1 + strings.Count(document[:min(int(syntax.Offset), len(document))], "\n")
	return fmt.Errorf("the JSON is not valid at line %d, byte %d: %w", line, syntax.Offset, syntax)
}
