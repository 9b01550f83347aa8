# goreleaser release --snapshot --clean builds every archive into dist/.
version: 2
project_name: gridlint

before:
  hooks:
    - sh -c 'mkdir -p .completions && go run ./cmd/gridlint completion bash > .completions/gridlint.bash'
    - sh -c 'go run ./cmd/gridlint completion zsh > .completions/_gridlint'
    - sh -c 'go run ./cmd/gridlint completion fish > .completions/gridlint.fish'
    - sh -c 'go run ./cmd/gridlint completion powershell > .completions/gridlint.ps1'
    - go run ./cmd/site .site

builds:
  - main: ./cmd/gridlint
    env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    ldflags: ["-s -w -X github.com/gridlint/gridlint/cmd/gridlint/internal/command.version={{ .Version }}"]
    mod_timestamp: "{{ .CommitTimestamp }}"

archives:
  - formats: [tar.gz]
    format_overrides:
      - goos: windows
        formats: [zip]
    wrap_in_directory: true
    files:
      - LICENSE
      - README.md
      - docs/*
      - fixtures/*.json
      - src: .completions/*
        dst: completions
        strip_parent: true
      - src: .site
        dst: site

checksum:
  name_template: checksums.txt

snapshot:
  version_template: "{{ .Version }}-{{ .ShortCommit }}"

release:
  draft: true
