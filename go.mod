module github.com/gridlint/gridlint

go 1.26
