package picture

import (
	"bytes"
	"encoding/json"
	"flag"
	"image"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"testing"

	"github.com/gridlint/gridlint/formats"
	"github.com/gridlint/gridlint/model"
)

var every = flag.Int("every", 120, "converts every nth link of the archive")

// Pictures are compared at 16 pixels a cell, by the mean colour of windows that are half a cell wide.
const (
	cellPixels, window = 16, 8
	// A change in a window's mean, of 255, is noticed if it is as much as a missing dot makes. A larger
	// bulb or a paler shade can do that too, so a few links may pass it, but none may pass glaring.
	noticed, glaring = 40, 100
)

// farthestApart is the greatest difference between two puzzles' pictures in any window.
func farthestApart(a, b *model.Puzzle) int {
	first, second := Compose(a, Options{Reveal: true}), Compose(b, Options{Reveal: true})
	first.view = first.view.union(second.view)
	second.view = first.view
	size := int(max(first.view.width(), first.view.height()) / unit * cellPixels)
	one, other := first.raster(size), second.raster(size)
	farthest := 0
	for y := 0; y+window <= one.Rect.Dy(); y += window / 4 {
		for x := 0; x+window <= one.Rect.Dx(); x += window / 4 {
			r := image.Rect(x, y, x+window, y+window)
			these, those := meanOf(one, r), meanOf(other, r)
			for i := range these {
				farthest = max(farthest, these[i]-those[i], those[i]-these[i])
			}
		}
	}
	return farthest
}

func meanOf(img *image.RGBA, r image.Rectangle) (mean [3]int) {
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for i, v := range img.Pix[img.PixOffset(r.Min.X, y):img.PixOffset(r.Max.X, y)] {
			if i%4 < len(mean) {
				mean[i%4] += int(v)
			}
		}
	}
	for i := range mean {
		mean[i] /= r.Dx() * r.Dy()
	}
	return mean
}

// aboutThePicture matches the losses that a solver could see.
var aboutThePicture = regexp.MustCompile(`R-?\d+C-?\d+|picture|pencil marks|digits that were entered|square one`)

// The encoder compares sketches of its own. This holds it to the real pictures.
func TestAConversionKeepsThePictureOrSaysWhatWent(t *testing.T) {
	folder := os.Getenv("GRIDLINT_CORPUS")
	if folder == "" {
		t.Skip("GRIDLINT_CORPUS is not set")
	}
	archive, err := os.ReadFile(filepath.Join(folder, "archive.jsonl"))
	if err != nil {
		t.Fatal(err)
	}
	tried, listed, unlisted := 0, map[formats.Format]int{}, map[formats.Format]int{}
	for lines := range slices.Chunk(bytes.Split(bytes.TrimSpace(archive), []byte("\n")), *every) {
		var c struct{ ID, Link string }
		if err := json.Unmarshal(lines[0], &c); err != nil {
			t.Fatal(err)
		}
		p, err := formats.Decode(c.Link)
		if err != nil {
			t.Fatal(err)
		}
		tried++
		for _, to := range []formats.Format{formats.FPuzzles, formats.SudokuMaker, formats.SudokuPad} {
			e, err := formats.Encode(p, to)
			if err != nil {
				t.Fatal(err)
			}
			if slices.ContainsFunc(e.Lost, aboutThePicture.MatchString) {
				listed[to]++
				continue
			}
			back, err := formats.Decode(e.Link)
			if err != nil {
				t.Fatal(err)
			}
			switch apart := farthestApart(p, back); {
			case apart > glaring:
				t.Errorf("%s in %s differs by %d, and loses only %q", c.ID, to, apart, e.Lost)
			case apart > noticed:
				unlisted[to]++
			}
		}
	}
	t.Logf("of %d links, these list a change to the picture: %v; these differ and list none: %v", tried, listed, unlisted)
	for to, count := range unlisted {
		if count > 2+tried/50 {
			t.Errorf("%d links in %s differ and list nothing", count, to)
		}
	}
}
