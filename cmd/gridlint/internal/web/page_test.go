package web

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// sudokuPad is the tiny puzzle as SudokuPad's JSON, with more keys.
func sudokuPad(more fields) string {
	var cells []fields
	for _, digit := range tiny {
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
	b.click("#more")
	b.do(chromedp.SendKeys(chromedp.CSS("#code"), "row 2"))
	b.click("#input")
	b.paste(shortLink)
	b.verdict("ok")
	b.until(pictureShows)
	b.sees("#board", "by Anon")
	b.expect(`document.body.outerHTML.includes('3412') || $('#pictures img').alt.includes('solution')`, "false")

	b.click("#solution")
	b.sees("#solution-code", "3412")
	b.expect(`$('#pictures img').alt.includes('1 2 3 4; 3 4 1 2')`, "true")
	b.paste(tiny)
	b.sees("#title", "Untitled")
	b.verdict("ok")
	b.expect(`$('#solution-code').checkVisibility() || $('#pictures img').alt.includes('solution')`, "false")
}

func TestPageByKeyboardAlone(t *testing.T) {
	b := open(t)
	b.press("11......2.2....." + kb.Enter)
	b.verdict("broken")
	b.expect(litCells, "R1C1,R1C2")
	for presses := 0; b.value(`document.activeElement.matches('#findings li:nth-child(2) > .item')`) != "true"; presses++ {
		if b.press(kb.Tab); presses > 30 {
			t.Fatal("Tab does not reach the second finding")
		}
	}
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
}

func TestPageShowsHowTheRulesWereRead(t *testing.T) {
	b := open(t)
	b.paste(sudokuPad(fields{
		"metadata": fields{"rules": "Normal sudoku rules apply. Every wombat hides a prime."},
		"overlays": []fields{{"center": []float64{1.5, 2.5}, "width": 0.5, "height": 0.5, "angle": 30, "backgroundColor": "#ff0000"}},
	}))
	b.verdict("unverified")
	b.sees("#reading [data-tone=good]", "Normal sudoku rules apply")
	b.sees("#reading [data-tone=wary]", "Every wombat hides a prime")
	b.click("#reading button.item[data-tone=wary]")
	b.expect(litCells, "R2C3")

	b.paste(sudokuPad(fields{"metadata": fields{"title": "Second", "rules": "Normal sudoku rules apply. Every wombat hides a prime."}}))
	b.sees("#title", "Second")
	b.verdict("unverified")
	b.click("#reading button.under")
	b.verdict("ok")
	b.sees("#verdict", "1 sentence waived")
	b.click("#reset")
	b.verdict("unverified")

	b.click("#more")
	b.click("#assume")
	b.verdict("ok")
	b.sees("#verdict", "your word that nothing unread is a rule")
}

func TestPageTakesFiles(t *testing.T) {
	b := open(t)
	file := filepath.Join(t.TempDir(), "puzzles.txt")
	b.must(nil, os.WriteFile(file, []byte("\ufeffFirst:\r\n"+tiny+"\r\nSecond:\r\n"+ambiguous), 0o600))
	b.drop(file)
	b.verdict("ok")
	b.do(chromedp.Focus(chromedp.CSS("#puzzles")))
	b.press(kb.ArrowDown)
	b.verdict("broken")

	b.must(nil, os.WriteFile(file, []byte("no puzzle here"), 0o600))
	b.do(chromedp.SetUploadFiles(chromedp.CSS("#file"), []string{file}))
	b.verdict("unreadable")
	b.sees("#verdict", "no puzzle found")
}

func TestPageHandsOnLinksAndPictures(t *testing.T) {
	b, downloads := open(t), t.TempDir()
	b.must(chromedp.CallBrowser(b.ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{
		Behavior: browser.SetDownloadBehaviorBehaviorAllow, DownloadPath: downloads,
	}))
	b.paste(sudokuPad(fields{"metadata": fields{"title": "../Small one", "msgcorrect": "Well done"}}))
	b.verdict("ok")
	b.expect(`$$('#links a').map(a => a.hostname.replace('www.', '')).sort()`, "f-puzzles.com,sudokumaker.app,sudokupad.app")
	b.click("#links button")
	b.sees("#links button", "Copied")
	copied := b.value(`await navigator.clipboard.readText()`)
	b.expect(`$('#links a').getAttribute('href')`, copied)
	b.site.post("check", fields{"input": copied}).expect(t, 200, `"stored_solution":"matches"`)

	saved := func(extension string) (data []byte) {
		b.click("#" + extension)
		b.eventually("the download", func() bool {
			data, _ = os.ReadFile(filepath.Join(downloads, "Small-one."+extension))
			return len(data) > 0
		})
		return data
	}
	if svg := saved("svg"); !bytes.HasPrefix(svg, []byte("<svg")) {
		t.Errorf("the SVG starts with %.40q", svg)
	}
	if config, err := png.DecodeConfig(bytes.NewReader(saved("png"))); err != nil || config.Width != 576 {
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
	b.do(chromedp.Click(`//button[contains(., "under fog")]`))
	b.verdict("ok")
	covered := b.value(`$('#pictures img').src`)
	b.click("#fog")
	b.sees("#fog", "Bring back the fog")
	if b.value(`$('#pictures img').src`) == covered {
		t.Error("the picture has not changed")
	}
}

func TestPageCancelsALongCheck(t *testing.T) {
	search := newEndless()
	b := open(t, search.install)
	for _, cancel := range []func(){func() { b.click("#cancel") }, func() { b.press(kb.Escape) }} {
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
	b := open(t)
	b.must(nil, b.site.stop())
	b.paste(tiny)
	b.sees("#verdict", "does not answer")
}

func TestPageKeepsPuzzleTextAsText(t *testing.T) {
	const markup = `<img id=planted src=/planted onerror="window.ran=1"><script>window.ran=1</script>`
	b := open(t)
	b.paste(sudokuPad(fields{
		"metadata": fields{"title": markup, "author": markup, "rules": markup, "bgimage": "http://" + b.site.host + "/planted", markup: markup},
		"overlays": []fields{{
			"center": []float64{1.5, 2.5}, "width": 1, "height": 1, "text": markup, "onload": "window.ran=1",
			"backgroundColor": "url(/planted#a)", "borderColor": `red" onload="window.ran=1`, "style": "background:url(/planted)",
		}},
	}))
	b.verdict("unverified")
	b.until(pictureShows)
	for _, selector := range []string{"#title", "#byline", "#reading"} {
		b.sees(selector, "<img id=planted")
	}
	b.expect(`[window.ran, $('#planted'), $$('script').length, performance.getEntries().some(e => e.name.includes('planted'))]`, ",,1,false")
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
