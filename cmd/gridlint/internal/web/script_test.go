package web

import (
	"context"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// oneOff has two solutions until its last sentence is stated, which then leaves one.
var oneOff = sudokuPadOf(ambiguous, fields{
	"metadata": fields{"title": "Wombat", "rules": "Normal sudoku rules apply. A wombat on a green line burrows to a smaller digit."},
	"lines":    []fields{{"wayPoints": [][]float64{{0.5, 0.5}, {0.5, 1.5}}, "color": "#00ff00", "thickness": 10}},
})

// inEditor is the root within which the editor's parts can be selected.
const inEditor = `$('#editor').shadowRoot`

func (b tab) editorShows(selector, text string) {
	b.Helper()
	b.until(inEditor + `?.querySelector(` + strconv.Quote(selector) + `)?.innerText.includes(` + strconv.Quote(text) + `)`)
}

// insert types a text in one go, so that the editor adds no brackets or indents of its own.
func (b tab) insert(text string) {
	b.Helper()
	b.must(chromedp.Call(b.ctx, input.InsertText, input.InsertTextParams{Text: text}))
}

func TestPageScriptsARuleAndExportsIt(t *testing.T) {
	checker := start(t)
	bothWays(t, func(b tab) {
		b.paste(oneOff)
		b.verdict("unverified")
		b.choose("Write this rule")
		b.editorShows(".cm-activeLine", "wombat")
		b.editorShows(".cm-content", `marks("green line")`)
		b.verdict("unverified")
		b.click("#uncomment")
		b.until(`location.hash.includes('%0Aexplains')`)

		b.do(chromedp.KeyEvent("a", chromedp.KeyModifiers(kb.ModifierCtrl)))
		b.press(kb.Backspace)
		b.insert("explains(\"wombat\")\nfor line in marks(\"green line\"):\n    a, b = digits(line.cells)\n    re")
		b.press("q")
		b.editorShows(".cm-tooltip-autocomplete", "require")
		b.editorShows(".cm-lintRange-error", "req")
		b.verdict("misscripted")
		b.sees("#verdict", "Line 4")
		b.until(pictureShows)

		b.insert("uire(a > b + 1, line)")
		b.verdict("broken")
		b.sees("#caution", "rests on the script")
		b.editorShows(".cm-line:has(.cm-lintRange-error)", "require(a > b + 1, line)")
		b.press(strings.Repeat(kb.Backspace, len(" + 1, line)")))
		b.insert(", line)")
		b.verdict("ok")
		b.until(litCells + `.join() === 'R1C1,R1C2'`)
		b.sees("#provisos", "Your script")
		b.expect(`$('#result').innerText.includes('puzzle.star')`, "false")
		exported := b.value(`$('#links a[href*=sudokupad]').href`)
		checker.post("check", fields{"input": exported}).expect(b, 200, `"solution":[[2,1,3,4]`)
		b.press(kb.Escape)
		b.tabTo("#more")

		b.reload()
		b.verdict("ok")
		b.paste(exported)
		b.choose("The link’s script")
		b.editorShows(".cm-content", "require(a > b, line)")
		b.click("#provisos li:first-child > :last-child")
		b.verdict("unverified")
	})
}

// shadesHigh states a layer, which the digits fix.
const shadesHigh = `shaded = layer("high", [False, True])
for c in cells:
    require(shaded[c] == (digit[c] > 2), c)
`

func TestPageOpensAScriptAndDrawsItsLayer(t *testing.T) {
	b := open(t)
	puzzle, script := filepath.Join(t.TempDir(), "mine.txt"), filepath.Join(t.TempDir(), "mine.star")
	b.must(nil, os.WriteFile(puzzle, []byte(tiny), 0o600))
	b.must(nil, os.WriteFile(script, []byte("\ufeff"+shadesHigh), 0o600))
	b.drop(script)
	b.sees("#notice", "Open its puzzle first")
	b.drop(script, puzzle)
	b.editorShows(".cm-content", "shaded[c]")
	b.verdict("ok")
	b.click("#solution")
	b.sees("#lit", `"high"`)
	if saved := b.downloads()("#save-script", "puzzle.star"); string(saved) != shadesHigh {
		t.Errorf("the saved script is %q", saved)
	}

	// The view outlasts a half-typed line.
	b.value(inEditor + `.querySelector('.cm-content').focus()`)
	b.insert("x =")
	b.verdict("misscripted")
	b.insert(" 1")
	b.verdict("ok")
	b.sees("#lit", `"high"`)
}

// counted resolves every short link to the tiny puzzle.
type counted struct{ atomic.Int32 }

func (c *counted) Resolve(context.Context, string) (string, error) {
	c.Add(1)
	return tiny, nil
}

func TestPageLooksUpAShortLinkOnlyWhenAsked(t *testing.T) {
	var lookUps counted
	b := open(t, func(s *server) { s.Resolver = &lookUps })
	b.paste(shortLink)
	b.choose("Write a rule")
	b.editorShows(".cm-content", "require")
	b.insert("require(False)")
	if b.verdict("broken"); lookUps.Load() != 1 {
		t.Errorf("it was looked up %d times", lookUps.Load())
	}
	b.click("#check")
	b.eventually("a fresh look-up", func() bool { return lookUps.Load() == 2 })
}
