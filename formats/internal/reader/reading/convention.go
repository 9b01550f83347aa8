package reading

import (
	"github.com/gridlint/gridlint/formats/internal/reader/statements"
	"github.com/gridlint/gridlint/model"
)

// conventions is what a solver would take each mark to mean, given no text.
func conventions(g model.Grid) []statements.Statement {
	rule := func(form statements.Form, kind model.Kind, colors ...string) statements.Statement {
		return statements.Statement{Kind: kind, Subject: statements.Subject{Form: form, Colors: colors}}
	}
	dutch := rule(statements.Line, model.Whisper, "orange")
	dutch.Value, dutch.HasValue = germanGap(g)-1, true
	killer := rule(statements.Cage, model.Killer)
	killer.Repeats = statements.RepeatsBanned
	region := rule(statements.Shading, model.ExtraRegion)
	region.Full = true
	all := []statements.Statement{
		dutch, killer, region,
		rule(statements.Thermometer, model.Thermometer),
		rule(statements.Arrow, model.Arrow),
		rule(statements.Line, model.Between, "grey"),
		rule(statements.Line, model.Lockout, "blue"),
		rule(statements.Diagonal, model.ExtraRegion),
		rule(statements.Dot, model.Difference, "white"),
		rule(statements.Dot, model.Ratio, "black"),
		rule(statements.Letter, model.XV),
		rule(statements.Sign, model.Inequality),
		rule(statements.Circle, model.Odd, "grey"),
		rule(statements.Square, model.Even, "grey"),
		rule(statements.Corner, model.Quadruple),
		rule(statements.Outside, model.LittleKiller),
		rule(statements.Outside, model.Sandwich),
	}
	for _, kind := range []model.Kind{model.Whisper, model.Renban, model.RegionSum, model.Palindrome, model.Entropic} {
		all = append(all, rule(statements.Line, kind, usualColors[kind]...))
	}
	return all
}

// usualColors are the colours in which the editors draw each rule.
var usualColors = map[model.Kind][]string{
	model.Difference: {"white"}, model.Ratio: {"black"},
	model.Whisper: {"green"}, model.Renban: {"purple", "pink"}, model.RegionSum: {"blue"}, model.RegionTotal: {"blue"},
	model.Palindrome: {"grey"}, model.Entropic: {"peach"}, model.Modular: {"teal"}, model.Parity: {"red"},
	model.Nabner: {"yellow", "gold"}, model.Zipper: {"lavender"}, model.Sequence: {"grey"}, model.TenLine: {"grey"},
	model.Between: {"grey"}, model.DoubleArrow: {"pink"}, model.Lockout: {"blue"},
	model.RowIndexer: {"blue"}, model.ColumnIndexer: {"red"}, model.BoxIndexer: {"green"},
}

// usual lists the colours that a rule has when the text names none.
func (r *reader) usual(s *statement) []string {
	if s.Kind == model.Whisper && s.HasValue && s.Value == germanGap(r.Grid)-1 {
		return []string{"orange"}
	}
	return usualColors[s.Kind]
}
