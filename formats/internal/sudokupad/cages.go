package sudokupad

import (
	"cmp"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/gridlint/gridlint/formats/internal/csscolor"
	"github.com/gridlint/gridlint/model"
)

// cageStyles is how the app draws each style of cage. Any other has no outline.
var cageStyles = map[string]model.Figure{
	"killer":          {Stroke: ink, Thickness: 1.5 * pixel},
	"box":             {Stroke: ink, Thickness: 3 * pixel, Solid: true},
	"windoku":         {Fill: csscolor.Fade(csscolor.RGB(0xCFCFCF), 0.2), Solid: true, Hint: model.ExtraRegion},
	"extraregion":     {Fill: csscolor.Fade(csscolor.RGB(0xB2B2B2), 0.4), Solid: true, Hint: model.ExtraRegion},
	"fpRowIndexer":    indexerStyle(model.RowIndexer, 0x7CC77C),
	"fpColumnIndexer": indexerStyle(model.ColumnIndexer, 0xC77C7C),
	"fpBoxIndexer":    indexerStyle(model.BoxIndexer, 0x7C7CC7),
}

func indexerStyle(kind model.Kind, rgb uint32) model.Figure {
	c := csscolor.RGB(rgb)
	return model.Figure{Fill: csscolor.Fade(c, 0.2), Stroke: csscolor.Fade(c, 0.7), Thickness: 4 * pixel, Solid: true, Hint: kind}
}

const cageFontSize = 13 * pixel

func (d *decoder) cage(item object) (model.Figure, bool) {
	style, purpose := item["style"].Str, item["type"].Str
	if item["style"].Type == gjson.Null && purpose != "rowcol" && purpose != "disjoint" {
		style = "killer"
	}
	f := cageStyles[style]
	unstyled := f.Stroke.A == 0 && f.Fill.A == 0
	f.Form, f.Cells, f.Unique = model.FormCage, d.cells(item["cells"]), truthy(item["unique"])
	if f.Stroke.A > 0 {
		f.Stroke = colorOr(item.first("outlineC", "borderColor"), f.Stroke)
	}
	if purpose == "disjoint" {
		f.Hint = model.DisjointGroups
	}
	// A cage that the app has saved keeps its label as "r1c1=12" or "r1c1: 12".
	saved := item["cageValue"].Str
	saved = saved[strings.IndexAny(saved+"=", "=:"):]
	if f.Text = cmp.Or(strings.TrimSpace(textOf(item["value"])), strings.TrimLeft(saved, "=: ")); f.Text != "" {
		f.TextColor, f.FontSize = colorOr(item.first("fontC", "textColor"), ink), cageFontSize
	}
	f.Hidden = item["hidden"].Type == gjson.True || unstyled && f.Text == ""
	_, isFog := fogCage(f.Text)
	return f, len(f.Cells) > 0 && !isFog
}
