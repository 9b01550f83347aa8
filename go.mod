module github.com/gridlint/gridlint

go 1.26.0

require (
	github.com/agnivade/levenshtein v1.2.2
	github.com/klauspost/compress v1.20.5
	github.com/mazznoer/csscolorparser v0.1.8
	github.com/spf13/pflag v1.1.0
	github.com/tidwall/gjson v1.21.0
	golang.org/x/sync v0.25.0
	golang.org/x/sys v0.50.0
	golang.org/x/term v0.48.0
	golang.org/x/text v0.44.0
	golang.org/x/time v0.16.0
)

require (
	github.com/tidwall/match v1.1.1 // indirect
	github.com/tidwall/pretty v1.3.0 // indirect
)
