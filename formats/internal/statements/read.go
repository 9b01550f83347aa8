package statements

import "strings"

// Options adjust how a text is read.
type Options struct {
	// Page is rules text supplied apart from the link, perhaps pasted from a
	// web page with its heading and comments. It replaces the link's own.
	Page string
	// NotRules waives each sentence that contains one of these texts.
	NotRules []string
	// Title and Author are the puzzle's, which a text may repeat as a heading.
	Title, Author string
}

// Read reads a puzzle's rules text.
func Read(rules string, o Options) Text {
	if o.Page != "" {
		rules = o.Page
	}
	var t Text
	if rules = strings.TrimSpace(rules); rules != "" {
		t.Sentences = []Sentence{{Text: rules}}
	}
	return t
}
