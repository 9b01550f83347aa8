package lint

import (
	"strings"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/validate/internal/words"
)

// Explained lists the sentences that a puzzle's own script takes.
func Explained(p *model.Puzzle) []string {
	sentences := []string{}
	for _, r := range p.Readings {
		if r.Kind == model.PartSentence && r.Meaning == model.ByScript {
			sentences = append(sentences, r.Text)
		}
	}
	return sentences
}

// Taken counts the marks that a script takes by their looks.
func Taken(s *model.Script) []string {
	var looks []string
	counts := map[string]int{}
	for _, i := range s.Taken {
		look := s.Marks[i].Name
		if counts[look]++; counts[look] == 1 {
			looks = append(looks, look)
		}
	}
	counted := make([]string, len(looks))
	for i, look := range looks {
		noun, rest, _ := strings.Cut(look, " between")
		if counted[i] = words.Count(counts[look], noun); rest != "" {
			counted[i] += " between" + rest
		}
	}
	return counted
}
