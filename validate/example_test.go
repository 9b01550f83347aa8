package validate_test

import (
	"context"
	"fmt"
	"log"

	"github.com/gridlint/gridlint/formats"
	"github.com/gridlint/gridlint/validate"
)

func ExampleCheck() {
	puzzle, err := formats.Decode("1234 3412 .1.3 .3.1")
	if err != nil {
		log.Fatal(err)
	}
	report := validate.Check(context.Background(), puzzle, validate.Options{})
	fmt.Printf("%s: %s\n", report.Status, report.Summary)
	for _, finding := range report.Findings {
		fmt.Println(finding.Message)
		fmt.Println(finding.Fixes[0].Message)
	}
	// Output:
	// broken: more than one solution
	// There are 2 solutions, which differ in R3C1, R3C3, R4C1 and R4C3.
	// Give 2 in R3C1, which leaves exactly one solution.
}

func ExampleCheck_solutionCode() {
	puzzle, err := formats.Decode("12.. ..1. .1.3 .32.")
	if err != nil {
		log.Fatal(err)
	}
	report := validate.Check(context.Background(), puzzle, validate.Options{Code: "Row 2, then column 4"})
	fmt.Println(report.Status, report.SolutionCode)
	// Output: ok 34124231
}

func ExampleCheck_script() {
	decoder := formats.Decoder{ScriptName: "rule.star", Script: "require(digit[R3C1] < digit[R4C1])"}
	puzzle, err := decoder.Decode(context.Background(), "1234 3412 .1.3 .3.1")
	if err != nil {
		log.Fatal(err)
	}
	report := validate.Check(context.Background(), puzzle, validate.Options{})
	fmt.Printf("%s: %s\n", report.Status, report.Summary)
	// Output: ok: exactly one solution; this rests on the script rule.star
}

func ExampleDiff() {
	draft, err := formats.Decode("12.. ..1. .1.3 .32.")
	if err != nil {
		log.Fatal(err)
	}
	published, err := formats.Decode("12.. ..1. .1.4 .3..")
	if err != nil {
		log.Fatal(err)
	}
	for _, change := range validate.Diff(draft, published) {
		fmt.Println(change.Message)
	}
	// Output:
	// The given 3 at R3C4 became a given 4.
	// The given 2 at R4C3 was removed.
}

func ExampleChecks() {
	for _, check := range validate.Checks() {
		if check.Code == "compass-too-far" {
			fmt.Printf("%s: %s\n", check.Severity, check.Title)
		}
	}
	// Output: error: A compass cell's digit points beyond the grid
}
