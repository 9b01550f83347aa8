package command

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/gridlint/gridlint/cmd/gridlint/internal/report"
	"github.com/gridlint/gridlint/validate"
)

var explainCommand = command{
	name: "explain", arguments: "[CODE...]", summary: "say what a finding means and how to mend it",
	about:    "Explains the code in brackets at the end of a finding, with an example. With no code, lists them all.",
	examples: []string{"gridlint explain", "gridlint explain compass-too-far"},
	words:    checkCodes,
	setUp: func(flags *pflag.FlagSet) action {
		format := formatFlag(flags)
		acceptOffline(flags)
		return func(_ context.Context, c *console, args []string) error {
			var checks []validate.CheckInfo
			for _, code := range args {
				check, err := checkFor(code)
				if err != nil {
					return err
				}
				checks = append(checks, check)
			}
			if len(args) == 0 {
				checks = validate.Checks()
			}
			page := report.Page{Style: c.style}
			switch {
			case *format == formatJSON:
				for _, check := range checks {
					page.Data(strings.TrimSpace(string(report.JSON(check))))
				}
			case len(args) == 0:
				page.Checks(checks)
			default:
				page.Explanations(checks)
			}
			_, err := c.out.Write(page.Bytes())
			return err
		}
	},
}

// acceptOffline spares a script that gives --offline to every command.
func acceptOffline(flags *pflag.FlagSet) {
	flags.Bool("offline", false, "has no effect, since this command never uses the network")
}

func checkCodes() []string {
	var codes []string
	for _, check := range validate.Checks() {
		codes = append(codes, check.Code)
	}
	return codes
}

// checkFor takes a code with the brackets that a report puts round it, too.
func checkFor(code string) (validate.CheckInfo, error) {
	code = strings.ToLower(strings.Trim(code, "[] "))
	if i := slices.Index(checkCodes(), code); i >= 0 {
		return validate.Checks()[i], nil
	}
	hint := suggest(code, checkCodes())
	if hint == "" {
		hint = "; 'gridlint explain' lists them"
	}
	return validate.CheckInfo{}, fmt.Errorf("no finding has the code %.40q%s", code, hint)
}
