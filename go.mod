module github.com/gridlint/gridlint

go 1.26

require github.com/mazznoer/csscolorparser v0.1.8 // indirect
