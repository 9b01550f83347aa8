package script

import (
	"errors"
	"fmt"
	"slices"

	"go.starlark.net/starlark"

	"github.com/gridlint/gridlint/model"
)

func (r *run) choose(a arguments) (starlark.Value, error) {
	options, err := r.listed(a, "options")
	picks := r.solution.Picks[r.script.Name]
	switch r.picked++; {
	case err != nil:
		return nil, err
	case len(options) == 0:
		return nil, errors.New("choose: there are no options")
	case r.surveying:
		return options[0], nil
	case r.picked > len(picks) || picks[r.picked-1] < 0 || picks[r.picked-1] >= len(options):
		return nil, errors.New("choose: the solution does not say which option to take")
	}
	return options[picks[r.picked-1]], nil
}

// hidden is the part of the solution that has a name.
func (r *run) hidden(name string) (model.Hidden, error) {
	if slices.Contains(r.named, name) {
		return model.Hidden{}, fmt.Errorf("the name %.40q is used twice; keep what the first call gives in a variable", name)
	}
	r.named = append(r.named, name)
	h, found := r.solution.Layers[name]
	if !found && !r.surveying {
		return h, fmt.Errorf("the solution does not have %.40q", name)
	}
	return h, spend(r.thread, 4*len(r.cells)+len(r.named))
}

// Encoding says how a layer with these options is written in a solution: it
// gives its kind and labels, and the number that stands for each option.
func Encoding(options []starlark.Value) (h model.Hidden, codes []int) {
	every := func(kind string) bool {
		return !slices.ContainsFunc(options, func(v starlark.Value) bool {
			_, err := starlark.AsInt32(v)
			return v.Type() != kind || kind == "int" && err != nil
		})
	}
	h.Kind = model.HiddenValues
	flags, numbers := every("bool"), every("int")
	if flags {
		h.Kind = model.HiddenShading
	}
	for _, option := range options {
		var code int
		switch text, isText := option.(starlark.String); {
		case numbers:
			code, _ = starlark.AsInt32(option)
		case flags && bool(option.Truth()):
			code = 1
		case flags:
		case isText:
			code, h.Labels = len(h.Labels), append(h.Labels, string(text))
		default:
			code, h.Labels = len(h.Labels), append(h.Labels, option.String())
		}
		codes = append(codes, code)
	}
	return h, codes
}

func (r *run) layer(a arguments) (starlark.Value, error) {
	var name string
	var given starlark.Iterable
	var counts bool
	if err := a.unpack("name", &name, "options", &given, "counts?", &counts); err != nil {
		return nil, err
	}
	options, err := r.items(given)
	if err != nil {
		return nil, err
	}
	if len(options) == 0 {
		return nil, errors.New("layer: there are no options")
	}
	h, err := r.hidden(name)
	if err != nil {
		return nil, err
	}
	values := slices.Repeat(options[:1], len(r.cells))
	_, codes := Encoding(options)
	for i := 0; i < len(values) && !r.surveying; i++ {
		c, at := r.cells[i].(Cell), -1
		if r.fills(h.Values) {
			at = slices.Index(codes, h.Values[c.Row][c.Column])
		}
		if at < 0 {
			return nil, fmt.Errorf("the solution gives %s none of the options of %.40q", c, name)
		}
		values[i] = options[at]
	}
	return &sheet{object{kind: "layer"}, func(c model.Cell) starlark.Value { return values[r.index(c)] }}, nil
}
