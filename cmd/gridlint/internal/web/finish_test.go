package web

import (
	"strconv"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

// These follow a setter from a verdict to a link that can be published.

func TestPageMendsAndExports(t *testing.T) {
	checker := start(t)
	bothWays(t, func(b tab) {
		b.paste(fixture("entropic-ternary-broken"))
		b.verdict("broken")
		b.expect(`[$$('#links .unmended').length, $('#links').innerText.includes('loses nothing')]`, "3,false")
		const drawing = `(c => (c.drawImage($('#pictures img'), 0, 0, 99, 99), c.getImageData(0, 0, 99, 99).data.reduce((a, b) => a + b)))` +
			`(new OffscreenCanvas(99, 99).getContext('2d'))`
		b.until(pictureShows)
		before := b.value(drawing)

		b.tabTo("#findings summary")
		b.press(kb.Enter)
		b.tabTo(".apply")
		b.press(kb.Enter)
		b.verdict("ok")
		b.sees("#changes", "Applied: Change the white dot")
		b.until(drawing + ` != ` + before)
		b.expect(`$$('#links .unmended').length`, "0")
		b.click("#copy-mended")
		b.sees("#copy-mended", "Copied")
		for _, link := range []string{b.value(`await navigator.clipboard.readText()`), b.value(`$('#links a[href*=sudokupad]').href`)} {
			checker.post("check", fields{"input": link}).expect(b, 200, `"status":"ok"`)
		}

		b.reload()
		b.verdict("ok")
		b.click("#undo")
		b.verdict("broken")
		b.until(drawing + ` == ` + before)
	})
}

func TestPageStepsThroughASolve(t *testing.T) {
	b := open(t)
	b.paste(tiny)
	b.verdict("ok")
	b.click("#path")
	b.sees("#step-text", "Difficulty")
	b.press(kb.ArrowRight)
	b.sees("#step-text", "Step 1 of")
	b.expect(litCells+`.length > 0`, "true")
	b.tabTo("#step")
	b.press(kb.End)
	last := b.value(`$('#step').max`)
	b.sees("#step-text", "Step "+last+" of "+last)
	// The grid is full: the givens are the picture's, and the other ten digits are written over it.
	saved := string(b.downloads()("#svg", "puzzle-step-"+last+".svg"))
	b.expect(strconv.Quote(saved)+`.match(/(?<=>)\d(?=<\/text>)/g).sort().join('')`, "1122334444")
}

func TestPageMakesADraftUniqueAndThinsIt(t *testing.T) {
	b := open(t)
	b.paste(ambiguous)
	b.verdict("broken")
	b.click("#digits")
	b.sees("#lit", "its 2 solutions")
	b.expect(`$('#pictures img').alt`, "Possible digits: R1C1 1 2; R1C2 1 2; R3C1 1 2; R3C2 1 2")
	b.click("#tallies summary")
	b.sees("#tallies", "R1C1 1 in 1, 2 in 1")

	b.choose("Suggest a clue")
	b.sees("#advice", "leaves 1 solution")
	b.click("#advice .apply")
	b.verdict("ok")
	b.choose("Find clues that can go")
	b.click("#advice .apply")
	b.sees("#changes", "Applied: Remove")
	b.verdict("ok")
	b.click("#undo")
	b.click("#undo")
	b.verdict("broken")
	b.expect(`$('#input').value`, ambiguous)
}

func TestPageStepsThroughTheFog(t *testing.T) {
	b := open(t)
	b.paste(fixture("fog"))
	b.verdict("ok")
	b.click("#reveals")
	b.click("#forward")
	b.sees("#step-text", "Reveal 1 of")
	b.sees("#step-text", "lights "+b.value(litCells+`.length`)+" cell")

	// The digits that follow the last reveal are no reveal of their own.
	b.sees("#findings", "in "+b.value(`$('#step-text').innerText.match(/of (\d+)/)[1]`)+" reveals")
	b.value(`$('#step').focus()`)
	b.press(kb.End)
	b.sees("#step-text", "lights nothing more")
}
