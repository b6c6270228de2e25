version: "2"
run:
  tests: true
linters:
  default: standard
  enable:
    - errorlint
    - gocritic
    - lll
    - nolintlint
    - unconvert
    - unparam
    - wastedassign
  settings:
    gocritic:
      disable-all: true
      # A call hidden in the header of an if or a switch, and other things that a reader must decode.
      enabled-checks: [initClause, assignOp, boolExprSimplify, elseif, singleCaseSwitch, switchTrue, yodaStyleExpr]
    lll:
      line-length: 120
    staticcheck:
      # The engine's own tests read better without its name on every type.
      dot-import-whitelist: [mechduel/game, mechduel/rules]
formatters:
  enable:
    - gofmt
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
