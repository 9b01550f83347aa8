module github.com/gridlint/gridlint

go 1.26

require (
	github.com/klauspost/compress v1.20.5
	github.com/mazznoer/csscolorparser v0.1.8
	github.com/tidwall/gjson v1.21.0
)

require (
	github.com/tidwall/match v1.1.1 // indirect
	github.com/tidwall/pretty v1.3.0 // indirect
)
