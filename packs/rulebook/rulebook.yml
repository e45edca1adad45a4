{ name: Rulebook, starter: true, markdown: docs/rules.md }
