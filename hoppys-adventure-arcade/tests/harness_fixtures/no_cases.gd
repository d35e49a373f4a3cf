# Generated from ts-src/tests/harness_fixtures/no_cases.ts. Edit that file, not this one. [f429cc55]

extends TestSuite
