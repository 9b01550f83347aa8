package export

import (
	"github.com/gridlint/gridlint/formats/internal/csscolor"
	"github.com/gridlint/gridlint/formats/internal/reader/marks"
	"github.com/gridlint/gridlint/model"
)

// IsColored tells a colour from black, white and the greys.
func IsColored(c model.Color) bool {
	return c.A > 0 && max(c.R, c.G, c.B)-min(c.R, c.G, c.B) > 32
}

// IsPaper reports whether a colour cannot be told from the white that it is painted on.
func IsPaper(c model.Color) bool {
	c = csscolor.OnPaper(c)
	return min(c.R, c.G, c.B) >= 243
}

// LooksLike reports whether a solver would call two colours by one name, as they show on paper.
func LooksLike(a, b model.Color) bool {
	if a == b {
		return true
	}
	a, b = csscolor.OnPaper(a), csscolor.OnPaper(b)
	paler := marks.Style{Color: a}.Lightness() - marks.Style{Color: b}.Lightness()
	return IsPaper(a) == IsPaper(b) && marks.Alike(a, b) && (max(paler, -paler) < 0.15 || !IsColored(a) && !IsColored(b))
}
