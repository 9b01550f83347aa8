// Package validate lints a puzzle, counts its solutions and gives a verdict.
// It also compares two puzzles and works out solution codes.
package validate

import "time"

// Options adjusts Check. The zero value is ready to use.
type Options struct {
	// Timeout bounds the search and the explaining together. Zero means 30 seconds.
	Timeout time.Duration
	// Jobs is how many cores the search may use. Zero means all.
	Jobs int
	// AssumeComplete is the caller's word that nothing unread is a rule. It does not
	// cover a sentence that is known to state one.
	AssumeComplete bool
	// Strict counts whatever would be assumed as unread.
	Strict bool
	// NoSpoilers keeps solutions, codes, fixes and solved digits out of the report.
	NoSpoilers bool
	// Brief gives the verdict and the findings without the further searches
	// that explain them: no conflicts, fixes or counts beyond two.
	Brief bool
	// Unneeded asks which clues could go with the puzzle still unique.
	Unneeded bool
	// Ignore lists the codes of warnings and infos to hide. Errors always show.
	Ignore []string
	// Code describes the solution code, in place of the line in the rules text.
	Code string
	// Progress is told the share of the search that is covered, from 0 to 1.
	Progress func(covered float64)
}
