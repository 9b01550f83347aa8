package sudokupad

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"

	"github.com/tidwall/gjson"

	"github.com/gridlint/gridlint/formats/internal/jsonobject"
	"github.com/gridlint/gridlint/formats/internal/limits"
	"github.com/gridlint/gridlint/model"
)

// encoder edits a document until it shows the puzzle, and touches only the
// parts that differ. A puzzle from elsewhere starts from an empty board.
type encoder struct {
	*model.Puzzle
	canvas canvas
	// base is the document before the edits, read within the puzzle's margin.
	base *decoder
	// own is set when that document is the puzzle's source.
	own bool

	root, metadata *jsonobject.Object
	lists          [len(lists)]itemList
	// clues are those that the document must state, with place numbers for Marks.
	clues []model.Clue
	// stored is the solution, if the app's form of it is not exact.
	stored []string
	lost   []string
}

// Encode writes a puzzle as SCL in plain JSON, and lists what that cannot hold.
func Encode(p *model.Puzzle) (document string, lost []string, err error) {
	e := &encoder{Puzzle: p, canvas: canvas(p.Margin)}
	hadCargo, err := e.start()
	if err != nil {
		return "", nil, err
	}
	e.writeRegions()
	e.writeDrawing()
	e.writeCells()
	e.writeTexts()
	e.writeFlags()
	e.writeSolution()
	if err := e.writeCargo(hadCargo || !e.own); err != nil {
		return "", nil, err
	}
	if !e.own {
		// The app saves progress by id, so different puzzles need different ones.
		hash := sha256.Sum256([]byte(e.document()))
		jsonobject.Set(e.root, "id", fmt.Sprintf("gridlint_%x", hash[:8]))
	}
	return e.document(), e.lost, nil
}

// start opens the source, if it is a SudokuPad document of the puzzle's size,
// or else an empty board.
func (e *encoder) start() (hadCargo bool, err error) {
	m := e.Margin
	size := model.Grid{Rows: m.Top + e.Rows + m.Bottom, Columns: m.Left + e.Columns + m.Right}
	if !fits(m, size) {
		return false, errors.New("the puzzle has no cells")
	}
	if err := limits.Side(max(size.Rows, size.Columns)); err != nil {
		return false, err
	}
	if e.Source.Format == formatName && e.Source.Document != "" {
		e.base, err = open(e.Source.Document)
		if e.own = err == nil && e.base.Rows == size.Rows && e.base.Columns == size.Columns; !e.own {
			e.lose("the extra keys of the SudokuPad source, which no longer fits the puzzle")
		}
	}
	if !e.own {
		cells := slices.Repeat([][]struct{}{make([]struct{}, size.Columns)}, size.Rows)
		if e.base, err = open(`{"id":"","cells":` + jsonobject.Text(cells) + "}"); err != nil {
			return false, err
		}
	}
	hadCargo = e.base.openCargo().fresh
	e.root = jsonobject.Of(gjson.Parse(e.base.Source.Document))
	e.metadata = jsonobject.Of(e.root.Get("metadata"))
	for list := range lists {
		e.lists[list] = itemListOf(e.base.root, list)
	}
	return hadCargo, e.base.read(m)
}

func (e *encoder) lose(what string) {
	if !slices.Contains(e.lost, what) {
		e.lost = append(e.lost, what)
	}
}

func (e *encoder) document() string {
	for list, l := range e.lists {
		if l.edited {
			jsonobject.Set(e.root, lists[list], l.items)
		}
	}
	if text := jsonobject.Text(e.metadata); text != "{}" || e.root.Get("metadata").IsObject() {
		e.root.Copy("metadata", gjson.Parse(text))
	}
	return jsonobject.Text(e.root)
}

// writeCargo adds whatever a decoder would not find in the document so far.
// Unless told to always, it leaves alone a document that lacks nothing.
func (e *encoder) writeCargo(always bool) error {
	written, err := open(e.document())
	if err == nil {
		err = written.read(e.Margin)
	}
	if err != nil {
		return err
	}
	c := cargo{Margin: e.Margin, Low: e.Low, High: e.High, ByConvention: e.ByConvention, Stored: e.stored}
	c.Clues = without(e.clues, written.Clues, model.Clue.Key)
	// Sentences and marks are still in the document, and will be found unread again.
	keys := func(all []model.Unread) []model.Unread {
		return slices.DeleteFunc(slices.Clone(all), func(u model.Unread) bool { return u.Kind != model.PartKey })
	}
	c.Assumed = keys(e.Assumed)
	c.Unread = without(keys(e.Unread), written.Unread, func(u model.Unread) string { return u.Text })
	if !always && len(c.Clues)+len(c.Assumed)+len(c.Unread) == 0 {
		return nil
	}
	c.Notices = slices.DeleteFunc(slices.Clone(e.Notices), func(n model.Notice) bool { return n.Code != model.MalformedClue })
	if !e.own {
		for _, u := range c.Unread {
			e.lost = append(e.lost, "not understood, and so not shown: "+u.Text)
		}
		for _, n := range c.Notices {
			e.lost = append(e.lost, "malformed, and so not shown: "+n.Message)
		}
	}
	e.metadata.SetText(cargoKey, c.pack(written.fingerprint()))
	return nil
}

// without is what is left of all when each of others has taken away one with its key.
func without[T any](all, others []T, key func(T) string) []T {
	spare := make(map[string]int, len(others))
	for _, other := range others {
		spare[key(other)]++
	}
	return slices.DeleteFunc(slices.Clone(all), func(one T) bool {
		k := key(one)
		spare[k]--
		return spare[k] >= 0
	})
}
