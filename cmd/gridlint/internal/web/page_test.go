package web

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/gridlint/gridlint/validate"
)

// sudokuPad is the tiny puzzle as SudokuPad's JSON, with more keys.
func sudokuPad(more fields) string { return sudokuPadOf(tiny, more) }

func sudokuPadOf(givens string, more fields) string {
	var cells []fields
	for _, digit := range givens {
		if cells = append(cells, fields{}); digit != '.' {
			cells[len(cells)-1]["value"] = string(digit)
		}
	}
	more["cells"] = slices.Collect(slices.Chunk(cells, 4))
	more["regions"] = json.RawMessage(`[[[0,0],[0,1],[1,0],[1,1]],[[0,2],[0,3],[1,2],[1,3]],[[2,0],[2,1],[3,0],[3,1]],[[2,2],[2,3],[3,2],[3,3]]]`)
	document, _ := json.Marshal(more)
	return string(document)
}

const (
	pictureShows = `$$('#pictures img').length > 0 && $$('#pictures img').every(i => i.naturalWidth > 0)`
	litCells     = `$$('#pictures figure:first-child rect').map(r => 'R' + (r.y.baseVal.value + 1) + 'C' + (r.x.baseVal.value + 1))`
)

func TestPagePastedLinkKeepsItsSolutionHidden(t *testing.T) {
	b := open(t, shelf{shortLink: sudokuPad(fields{"metadata": fields{"title": "Small", "author": "Anon"}})}.install)
	b.paste(shortLink)
	b.verdict("ok")
	b.until(pictureShows)
	b.sees("#board", "by Anon")
	b.expect(`document.body.outerHTML.includes('3412') || $('#pictures img').alt.includes('solution')`, "false")

	b.click("#solution")
	b.do(chromedp.SendKeys(chromedp.CSS("#code"), "row 2"))
	b.sees("#solution-code", "3412")
	b.sees("#provisos", "Code: row 2")
	b.expect(`$('#pictures img').alt.includes('1 2 3 4; 3 4 1 2')`, "true")
	b.click("#input")
	b.paste(tiny)
	b.sees("#title", "Untitled")
	b.verdict("ok")
	b.expect(`$('#solution-code').checkVisibility() || $('#pictures img').alt.includes('solution')`, "false")
}

func TestPageOptionsBelongToOnePuzzle(t *testing.T) {
	b := open(t)
	b.paste(tiny)
	b.verdict("ok")
	b.click("#solution")
	b.do(chromedp.SendKeys(chromedp.CSS("#code"), "Row 1, then column 3"))
	b.sees("#solution-code", "12343142")
	b.reload()
	b.sees("#provisos", "Row 1, then column 3")

	b.paste(fixture("compass-copies"))
	b.sees("#title", "Dead Reckoning")
	b.verdict("ok")
	b.click("#solution")
	b.expect(`[$('#solution-code').textContent, $('#provisos').checkVisibility()]`, "456793812,false")
	b.click("#recall")
	b.sees("#provisos", "Row 1, then column 3")
	b.value(`history.back()`)
	b.sees("#title", "Untitled")
	b.expect(`$('#input').value`, tiny)
}

func TestPageKeepsNoVerdictOnWhatHasGone(t *testing.T) {
	b := open(t)
	for message, spoil := range map[string]func(){
		"nothing to check": func() { b.press(kb.Backspace + kb.Enter) },
		"no puzzle found":  func() { b.paste("asdf junk") },
		"box has changed":  func() { b.press("1") },
	} {
		b.paste(tiny)
		b.verdict("ok")
		b.value(`$('#input').select()`)
		spoil()
		b.sees("#verdict", message)
		b.expect(`[/Sound/.test(document.body.innerText), $('#board').checkVisibility()]`, "false,false")
	}
}

func TestPageNamesItsOwnControls(t *testing.T) {
	var messages []string
	for _, check := range validate.Checks() {
		messages = append(messages, check.ExampleMessage)
	}
	all, b := strconv.Quote(strings.Join(messages, "\n")), open(t)
	const commandWords = `.match(/--[a-z].*|gridlint (convert|draft|fix|show|solve|steps|suggest).*/g)`
	b.expect(all+commandWords+`.length > 0`, "true")
	if left := b.value(`(await import('./words.js')).worded(` + all + `)` + commandWords); left != "null" {
		t.Error("words.js has no control for", left)
	}
}

func TestPageByKeyboardAlone(t *testing.T) {
	b := open(t)
	b.press("11......2.2....." + kb.Enter)
	b.verdict("broken")
	b.expect(litCells, "R1C1,R1C2")
	b.tabTo("#findings li:nth-child(2) > .item")
	b.press(kb.Enter)
	b.expect(litCells, "R3C1,R3C3")
	b.sees("#lit", "R3C1, R3C3")
	b.press(" ")
	b.expect(litCells, "")
}

func TestPageComparesTwoSolutions(t *testing.T) {
	b := open(t)
	b.paste(ambiguous)
	b.verdict("broken")
	b.click("#solution")
	b.until(pictureShows)
	b.expect(litCells, "R1C1,R1C2,R3C1,R3C2")
	b.expect(`new Set($$('#pictures img').map(i => i.alt)).size + ' ' + new Set($$('#pictures img').map(i => i.y)).size`, "2 1")
	if config, err := png.DecodeConfig(bytes.NewReader(b.downloads()("#png", "puzzle-solutions.png"))); err != nil || config.Width != 2*config.Height {
		t.Errorf("the PNG of both is %+v, %v", config, err)
	}
}

func TestPageShowsHowTheRulesWereRead(t *testing.T) {
	b := open(t)
	b.paste(sudokuPad(fields{
		"metadata": fields{"rules": "Normal sudoku rules apply. Every wombat hides a prime."},
		"overlays": []fields{{"center": []float64{1.5, 2.5}, "width": 0.5, "height": 0.5, "angle": 30, "backgroundColor": "#ff0000"}},
	}))
	b.verdict("unverified")
	b.sees("#reading [data-tone=good]", "Normal sudoku rules apply")
	b.sees("#unread [data-tone=wary]", "Every wombat hides a prime")
	b.click("#unread button.item")
	b.expect(litCells, "R2C3")

	b.paste(sudokuPad(fields{"metadata": fields{"title": "Second", "rules": "Normal sudoku rules apply. Every wombat hides a prime."}}))
	b.sees("#title", "Second")
	b.verdict("unverified")
	b.choose("This is not a rule")
	b.verdict("ok")
	b.sees("#verdict", "1 sentence waived")
	b.click("#provisos button")
	b.verdict("unverified")

	b.click("#more")
	b.click("#assume")
	b.verdict("ok")
	b.sees("#verdict", "your word that nothing unread is a rule")
}

func TestPageShowsWhatWasAssumed(t *testing.T) {
	b := open(t)
	b.paste(sudokuPad(fields{"metadata": fields{"rules": "Normal sudoku rules apply. Digits along a thermomeeter increase from the bulb."}}))
	b.verdict("ok")
	b.sees("#verdict", "assumption")
	b.sees("#verdict", "thermomeeter")
	b.click("#more")
	b.click("#strict")
	b.verdict("unverified")
	b.sees("#unread", "thermomeeter")
	b.expect(`$('#assumed').checkVisibility()`, "false")
}

func TestPageDropsTheLastPuzzlesAssumptions(t *testing.T) {
	b := open(t)
	b.paste(sudokuPad(fields{"metadata": fields{"rules": "Normal sudoku rules apply. Digits along a thermomeeter increase from the bulb."}}))
	b.sees("#assumed", "thermomeeter")
	b.paste(hopeless())
	b.sees("#verdict", "% of the search")
	b.expect(`$('#assumed').checkVisibility()`, "false")
}

func TestPageSaysWhyASentenceIsUnread(t *testing.T) {
	b := open(t)
	b.paste(sudokuPad(fields{"metadata": fields{
		"rules": "Normal sudoku rules apply. Digits along a thermometer increase towards the wombat. All dots are given.",
	}}))
	b.verdict("unverified")
	b.sees("#unread li:first-child", "reading stopped at “")
	b.sees("#unread li:first-child", "nearest wording that is understood: “Digits")
	b.sees("#unread li:last-child", "where there is no mark")
}

func TestPageBoxShowsTheStartOfAFile(t *testing.T) {
	b := open(t)
	b.click("#input")
	b.press(strings.Repeat("1", 200))
	b.paste(fixture("killer"))
	b.verdict("ok")
	b.expect(`[$('#input').scrollLeft, $('#input').scrollTop]`, "0,0")
}

func TestPageTakesFiles(t *testing.T) {
	b := open(t)
	file := filepath.Join(t.TempDir(), "puzzles.txt")
	titled := sudokuPad(fields{"metadata": fields{"title": "Small"}})
	b.must(nil, os.WriteFile(file, []byte("\ufeffFirst:\r\n"+titled+"\r\nSecond:\r\n"+ambiguous+"\r\nhttps://sudokupad.app/sclN4Ig"), 0o600))
	b.drop(file)
	b.sees("#table", "3 puzzles in puzzles.txt")
	b.sees("#table-count", "1 sound, 1 broken, 1 unreadable")
	b.expect(`$$('tbody tr').map(row => [row.cells[0].innerText, row.cells[1].innerText, row.querySelector('.word').innerText]).join('; ')`,
		"2,Small,Sound; 4,Untitled,Broken; 5,Not read,Unreadable")
	b.expect(`$('#verdict').checkVisibility()`, "false")
	b.tabTo("tbody tr:nth-child(2) button")
	b.press(kb.Enter)
	b.verdict("broken")
	b.expect(`[$('#input').value, $('tr[aria-current]').cells[0].innerText]`, ambiguous+",4")

	b.must(nil, os.WriteFile(file, []byte("no puzzle here"), 0o600))
	b.do(chromedp.SetUploadFiles(chromedp.CSS("#file"), []string{file}))
	b.verdict("unreadable")
	b.sees("#verdict", "no puzzle found")
}

func TestPageHandsOnLinksAndPictures(t *testing.T) {
	s := start(t)
	b := s.open(t)
	saved := b.downloads()
	b.paste(sudokuPad(fields{"metadata": fields{"title": "../Small one", "msgcorrect": "Well done"}}))
	b.verdict("ok")
	b.expect(`$$('#links a').map(a => a.hostname.replace('www.', '')).sort()`, "f-puzzles.com,sudokumaker.app,sudokupad.app")
	b.click("#links button")
	b.sees("#links button", "Copied")
	copied := b.value(`await navigator.clipboard.readText()`)
	b.expect(`$('#links a').getAttribute('href')`, copied)
	s.post("check", fields{"input": copied}).expect(t, 200, `"stored_solution":"matches"`)

	if svg := saved("#svg", "Small-one.svg"); !bytes.HasPrefix(svg, []byte("<svg")) {
		t.Errorf("the SVG starts with %.40q", svg)
	}
	if config, err := png.DecodeConfig(bytes.NewReader(saved("#png", "Small-one.png"))); err != nil || config.Width != 576 {
		t.Errorf("the PNG is %+v, %v", config, err)
	}
}

func TestPageOffersExamples(t *testing.T) {
	b := open(t)
	b.sees("#gallery", "Entropic Ternary")
	b.click("#gallery [data-tone=bad]")
	b.verdict("broken")
	b.sees("#findings", "Error")
	b.click("#examples")
	b.choose("under fog")
	b.verdict("ok")
	saved := b.downloads()
	covered := saved("#png", "Low-Cloud.png")
	b.click("#unfogged")
	if bytes.Equal(saved("#png", "Low-Cloud-without-fog.png"), covered) {
		t.Error("the picture has not changed")
	}
}

func TestPageCancelsALongCheck(t *testing.T) {
	search := newEndless()
	b := open(t, search.install)
	for _, cancel := range []func(){func() { b.clickAtOnce("#cancel") }, func() { b.press(kb.Escape) }} {
		b.paste(tiny)
		b.sees("#verdict", "25%")
		b.until(pictureShows)
		cancel()
		await(t, search.ended, "the search to stop")
		b.verdict("stopped")
		b.sees("#verdict", "cancelled")
	}
}

func TestPageSaysWhenTheServerIsGone(t *testing.T) {
	s := start(t)
	b := s.open(t)
	b.must(nil, s.stop())
	b.paste(tiny)
	b.sees("#verdict", "does not answer")
}

func TestPageKeepsPuzzleTextAsText(t *testing.T) {
	const markup = `<img id=planted src=/planted onerror="window.ran=1"><script>window.ran=1</script>`
	s := start(t)
	b := s.open(t)
	b.paste(sudokuPad(fields{
		"metadata": fields{"title": markup, "author": markup, "rules": markup, "bgimage": "http://" + s.host + "/planted", markup: markup},
		"overlays": []fields{{
			"center": []float64{1.5, 2.5}, "width": 1, "height": 1, "text": markup, "onload": "window.ran=1",
			"backgroundColor": "url(/planted#a)", "borderColor": `red" onload="window.ran=1`, "style": "background:url(/planted)",
		}},
	}))
	b.verdict("unverified")
	b.until(pictureShows)
	for _, selector := range []string{"#title", "#byline", "#unread"} {
		b.sees(selector, "<img id=planted")
	}
	b.expect(`[window.ran, $('#planted'), $$('script').length, performance.getEntriesByType('resource').some(e => e.name.includes('planted'))]`, ",,1,false")
}

// leastContrast is the lowest WCAG ratio of any visible text to the nearest background behind it.
const leastContrast = `(() => {
	const paint = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
	const light = color => {
		paint.fillStyle = color;
		paint.fillRect(0, 0, 1, 1);
		const [r, g, b] = [...paint.getImageData(0, 0, 1, 1).data].map(v => v <= 10 ? v / 3295 : ((v / 255 + .055) / 1.055) ** 2.4);
		return .2126 * r + .7152 * g + .0722 * b + .05;
	};
	const behind = e => getComputedStyle(e).backgroundColor === 'rgba(0, 0, 0, 0)' ? behind(e.parentElement) : getComputedStyle(e).backgroundColor;
	return Math.min(...$$('body *').filter(e => e.checkVisibility() && [...e.childNodes].some(n => n.data?.trim()))
		.map(e => light(getComputedStyle(e).color) / light(behind(e))).map(ratio => Math.max(ratio, 1 / ratio)));
})()`

func TestPageOnAPhoneInLightAndDark(t *testing.T) {
	b := open(t)
	b.do(chromedp.EmulateViewport(320, 640))
	b.paste(strings.Replace(fixture("compass-copies-ambiguous"), `"title": "`, `"title": "`+strings.Repeat("W", 80), 1))
	b.verdict("broken")
	b.click("#solution")
	b.click("#more")
	b.expect(`document.documentElement.scrollWidth <= innerWidth`, "true")
	b.expect(`$$('button, select, summary, a').filter(e => e.checkVisibility() && e.offsetHeight < 44).map(e => e.innerText)`, "")
	backgrounds := map[string]bool{}
	for _, scheme := range []string{"light", "dark"} {
		b.prefer(scheme)
		backgrounds[b.value(`getComputedStyle(document.body).backgroundColor`)] = true
		b.expect(fmt.Sprintf(`Math.min(%s, 4.5)`, leastContrast), "4.5")
	}
	if len(backgrounds) != 2 {
		t.Errorf("light and dark have the backgrounds %v", backgrounds)
	}
}
