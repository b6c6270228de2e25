version: "2"
run:
  tests: true
linters:
  default: standard
  enable:
    - errorlint
    - nolintlint
    - unconvert
    - unparam
    - wastedassign
  settings:
    staticcheck:
      # The engine's own tests read better without its name on every type.
      dot-import-whitelist: [mechduel/game, mechduel/rules]
formatters:
  enable:
    - gofmt
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
