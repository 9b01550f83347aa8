package model

import (
	"encoding/hex"
	"fmt"
	"strings"
)

// Point is a position in a drawing, in cells from the top left corner of the
// playing area. The middle of R1C1 is 0.5, 0.5.
type Point struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
}

// Color is a colour as it appears, with any opacity folded into A.
// The zero Color paints nothing.
type Color struct {
	R, G, B, A uint8
}

// String writes the colour as #rrggbbaa.
func (c Color) String() string { return "#" + hex.EncodeToString([]byte{c.R, c.G, c.B, c.A}) }

// MarshalText writes the colour as #rrggbbaa.
func (c Color) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads #rrggbbaa.
func (c *Color) UnmarshalText(text []byte) error {
	b, err := hex.DecodeString(strings.TrimPrefix(string(text), "#"))
	if err != nil || len(b) != 4 {
		return fmt.Errorf("%.20q is not a colour such as #336699ff", text)
	}
	*c = Color{b[0], b[1], b[2], b[3]}
	return nil
}

// Form is the sort of thing that a figure draws.
type Form string

// The forms, with the fields that place each.
const (
	FormLine    Form = "line"    // Points, or Path
	FormArrow   Form = "arrow"   // Points, with the head at the last
	FormShape   Form = "shape"   // Center, Width, Height: a box or circle, with or without Text
	FormCage    Form = "cage"    // Cells, with Text in the corner of the first in reading order
	FormPicture Form = "picture" // a background image, which is never loaded; Text is its address
)

// Layer says what a figure is drawn over.
type Layer string

// The layers, bottom first. The grid's own lines lie between LayerCages and LayerGrid.
const (
	LayerBackground Layer = "background"
	LayerUnder      Layer = "under"
	LayerLines      Layer = "lines"
	LayerCages      Layer = "cages"
	LayerGrid       Layer = "grid"
	LayerOver       Layer = "over"
)

// Figure is one item of a drawing. It has no meaning of its own.
// Every length is in cells.
type Figure struct {
	Form  Form  `json:"form"`
	Layer Layer `json:"layer,omitempty"`

	Points []Point `json:"points,omitempty"`
	// Path is SVG path data at 64 units to the cell. It is drawn moved by Center.
	Path string `json:"path,omitempty"`
	// Head is the length of an arrow's head.
	Head       float64 `json:"head,omitzero"`
	FilledHead bool    `json:"filled_head,omitzero"`

	Center Point `json:"center,omitzero"`
	// Width and Height include the outline.
	Width  float64 `json:"width,omitzero"`
	Height float64 `json:"height,omitzero"`
	// Radius rounds the corners. Half the shorter side makes a circle or a pill.
	Radius float64 `json:"radius,omitzero"`
	// Angle turns a shape and its text clockwise, in degrees.
	Angle float64 `json:"angle,omitzero"`

	Cells []Cell `json:"cells,omitempty"`
	// Solid outlines a cage along its cells' edges, in place of the dashed inset.
	Solid bool `json:"solid,omitzero"`
	// Unique is set on a cage in which the app's own checker forbids repeats.
	Unique bool `json:"unique,omitzero"`
	// Hidden is set on a figure that is stored and not shown.
	Hidden bool `json:"hidden,omitzero"`

	Stroke    Color     `json:"stroke,omitzero"`
	Fill      Color     `json:"fill,omitzero"`
	Thickness float64   `json:"thickness,omitzero"`
	Dash      []float64 `json:"dash,omitempty"`

	Text      string  `json:"text,omitempty"`
	TextColor Color   `json:"text_color,omitzero"`
	FontSize  float64 `json:"font_size,omitzero"`

	// Hint is the kind of clue that the figure's producer labelled it with.
	Hint Kind `json:"hint,omitempty"`
}
