package command

import (
	"context"
	"embed"
	"maps"
	"slices"
	"strings"
	"text/template"

	"github.com/spf13/pflag"
)

//go:embed completion
var completionScripts embed.FS

var shells = map[string]string{"bash": "bash.tmpl", "zsh": "zsh.tmpl", "fish": "fish.tmpl", "powershell": "powershell.tmpl"}

func shellNames() []string { return slices.Sorted(maps.Keys(shells)) }

var completionCommand = command{
	name: "completion", arguments: "SHELL", summary: "print a script that completes commands and flags",
	about: "Prints a completion script for bash, fish, powershell or zsh. Put the line for your shell in its start-up file.",
	examples: []string{
		`eval "$(gridlint completion bash)"`,
		`eval "$(gridlint completion zsh)"    # after compinit`,
		"gridlint completion fish | source",
		"gridlint completion powershell | Out-String | Invoke-Expression",
	},
	words: shellNames,
	setUp: func(*pflag.FlagSet) action {
		return func(_ context.Context, c *console, args []string) error {
			if len(args) != 1 || shells[args[0]] == "" {
				return usageError("name one shell: " + oneOf(shellNames()))
			}
			name := shells[args[0]]
			script, err := template.New(name).Funcs(template.FuncMap{"join": strings.Join}).ParseFS(completionScripts, "completion/"+name)
			if err != nil {
				return err
			}
			return script.Execute(c.out, completions())
		}
	},
}

// completion is a command or a flag, as a script needs it.
type completion struct {
	Name, Short, About string
	// Words are what may follow. If there are none and File is set, a path does.
	Words       []string
	File, Value bool
	Flags       []completion
}

// unquotable drops what one shell or another would take for syntax in a description.
var unquotable = strings.NewReplacer("'", "", "`", "", "[", "(", "]", ")", ":", ",", `\`, "")

func completions() []completion {
	var all []completion
	for _, cmd := range commands {
		c := completion{Name: cmd.name, About: unquotable.Replace(cmd.summary), File: cmd.words == nil}
		if cmd.words != nil {
			c.Words = cmd.words()
		}
		flags, _ := cmd.flags()
		flags.BoolP("help", "h", false, "show the flags and examples")
		flags.VisitAll(func(f *pflag.Flag) {
			c.Flags = append(c.Flags, completion{
				Name: f.Name, Short: f.Shorthand, About: unquotable.Replace(f.Usage), Words: f.Annotations[completeWith],
				File: strings.Contains(f.Usage, "`FILE`"), Value: f.NoOptDefVal == "",
			})
		})
		all = append(all, c)
	}
	return all
}
