version: "2"
linters:
  default: standard
  enable:
    - bodyclose
    - depguard
    - errorlint
    - gochecknoinits
    - gocritic
    - lll
    - misspell
    - nilerr
    - nolintlint
    - revive
    - rowserrcheck
    - unconvert
    - unparam
    - usestdlibvars
  settings:
    depguard:
      rules:
        learn:
          files: ["**/bot/internal/learn/**", "!$test"]
          deny:
            - {pkg: github.com/starshot/starshot/bot/internal/play/, desc: "a wing declares what it needs of another, and app wires it"}
            - {pkg: github.com/starshot/starshot/bot/internal/group, desc: "a wing declares what it needs of another, and app wires it"}
            - {pkg: github.com/starshot/starshot/bot/internal/puzzles, desc: "a wing declares what it needs of another, and app wires it"}
            - {pkg: github.com/starshot/starshot/bot/internal/app, desc: "imports point down"}
        play:
          files: ["**/bot/internal/play/**", "!$test"]
          deny:
            - {pkg: github.com/starshot/starshot/bot/internal/learn, desc: "a wing declares what it needs of another, and app wires it"}
            - {pkg: github.com/starshot/starshot/bot/internal/group, desc: "a wing declares what it needs of another, and app wires it"}
            - {pkg: github.com/starshot/starshot/bot/internal/puzzles, desc: "a wing declares what it needs of another, and app wires it"}
            - {pkg: github.com/starshot/starshot/bot/internal/app, desc: "imports point down"}
        group:
          files: ["**/bot/internal/group/**", "!$test"]
          deny:
            - {pkg: github.com/starshot/starshot/bot/internal/learn, desc: "a wing declares what it needs of another, and app wires it"}
            - {pkg: github.com/starshot/starshot/bot/internal/play/, desc: "a wing declares what it needs of another, and app wires it"}
            - {pkg: github.com/starshot/starshot/bot/internal/puzzles, desc: "a wing declares what it needs of another, and app wires it"}
            - {pkg: github.com/starshot/starshot/bot/internal/app, desc: "imports point down"}
        puzzles:
          files: ["**/bot/internal/puzzles/**", "!$test"]
          deny:
            - {pkg: github.com/starshot/starshot/bot/internal/app, desc: "imports point down"}
            - {pkg: github.com/starshot/starshot/bot/internal/learn, desc: "imports point down"}
            - {pkg: github.com/starshot/starshot/bot/internal/play/, desc: "imports point down"}
            - {pkg: github.com/starshot/starshot/bot/internal/group, desc: "imports point down"}
        shared:
          files: ["**/bot/internal/{puzzle,chat,picture,store,ops,pad,repaint,schedule,textfile}/**", "!$test", "!**/puzzletest/**"]
          deny:
            - {pkg: github.com/starshot/starshot/bot/internal/app, desc: "imports point down"}
            - {pkg: github.com/starshot/starshot/bot/internal/learn, desc: "imports point down"}
            - {pkg: github.com/starshot/starshot/bot/internal/play/, desc: "imports point down"}
            - {pkg: github.com/starshot/starshot/bot/internal/group, desc: "imports point down"}
            - {pkg: github.com/starshot/starshot/bot/internal/puzzles, desc: "imports point down"}
        storing:
          files: ["**/bot/internal/play/{rules,table,night,deadline,playdb}/**", "!$test"]
          deny:
            - {pkg: github.com/starshot/starshot/bot/internal/chat, desc: "only play/board shows a table"}
            - {pkg: github.com/starshot/starshot/bot/internal/puzzle, desc: "only play/board shows a table"}
            - {pkg: github.com/starshot/starshot/bot/internal/picture, desc: "only play/board shows a table"}
            - {pkg: github.com/starshot/starshot/bot/internal/play/board, desc: "only play/board shows a table"}
  exclusions:
    rules:
      # Like a test file, which the rule skips by itself.
      - {path: bot/internal/bottest/, linters: [revive], text: "^exported:"}
    presets:
      - std-error-handling
formatters:
  enable:
    - gofmt
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
