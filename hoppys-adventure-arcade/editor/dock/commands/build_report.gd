# Generated from ts-src/editor/dock/commands/build_report.ts. Edit that file, not this one. [59cde802]

# interface BuildProblem {
#   /** From the repository's root. It is empty for a problem of no one line. */
#   file: string;
#   line: int;
#   cause: string;
#   remedy: string;
# }

## How the last build ended, whichever command ran it. `tools/workflow/build_report.ts` writes the file.
@tool
extends RefCounted
class_name DockBuildReport

## Empty when there has been no build.
var time: String
var problems: Array[Dictionary] = []

static func path() -> String:
	return DockNpmScript.in_repository(".cache/build.json")

func _init(path: String) -> void:
	var report: JsonValue = JsonFile.new(path).value
	time = report.field("time").text_or("")
	for problem: JsonValue in report.field("problems").items():
		problems.append({
			"file": problem.field("file").text_or(""),
			"line": int(problem.field("line").amount),
			"cause": problem.field("cause").text_or(""),
			"remedy": problem.field("remedy").text_or(""),
		})
