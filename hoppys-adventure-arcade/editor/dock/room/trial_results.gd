# Generated from ts-src/editor/dock/room/trial_results.ts. Edit that file, not this one. [0aae1af3]

## A trial's wins, damage and time, and a table of its runs.
@tool
extends HSplitContainer
class_name DockTrialResults

const COLUMNS: Array[String] = ["Seed", "Result", "Time", "Hurt by"]
const NARROW_COLUMN: float = 72.0
const FIGURE_SIZE: float = 26.0
const SHOWN_THREATS: int = 2
const COLOURS: Dictionary = {"won": "success", "lost": "error", "unfinished": "warning"}

var summary: BrawlTrialSummary = BrawlTrialSummary.new()
@onready
var wins: Label = self.get_node("%Wins")
@onready
var damage: Label = self.get_node("%Damage")
@onready
var time: Label = self.get_node("%Time")
@onready
var heading: Label = self.get_node("%Heading")
@onready
var wins_note: Label = self.get_node("%WinsNote")
@onready
var time_note: Label = self.get_node("%TimeNote")
@onready
var threats: Label = self.get_node("%Threats")
@onready
var table: Tree = self.get_node("%Runs")

func begin(heading: String) -> void:
	var scale: float = DockStyle.scale()
	summary = BrawlTrialSummary.new()
	self.heading.text = heading
	for figure: Label in [wins, damage, time]:
		figure.add_theme_font_size_override("font_size", roundi(DockTrialResults.FIGURE_SIZE * scale))
	table.clear()
	table.create_item()
	var callback: Callable = func(title: String, column: int) -> void:
		table.set_column_title(column, title)
		table.set_column_title_alignment(column, HorizontalAlignment.HORIZONTAL_ALIGNMENT_LEFT)
		table.set_column_expand(column, column == DockTrialResults.COLUMNS.size() - 1)
		table.set_column_custom_minimum_width(column, roundi(DockTrialResults.NARROW_COLUMN * scale))
	JsArray.for_each(DockTrialResults.COLUMNS, callback)
	self.show_summary()

func add(run: Dictionary) -> void:
	summary.runs.append(run)
	var row: TreeItem = table.create_item()
	var result: String = "Too long" if run.result == "unfinished" else (run.result as String).capitalize()
	var cells: Array[String] = [str(run.run_seed), result, ScoreText.time(run.ticks), ", ".join(run.hurt_by)]
	JsArray.for_each(cells, func(text: String, column: int) -> void: row.set_text(column, text))
	row.set_custom_color(1, DockStyle.colour(DockTrialResults.COLOURS[run.result]))
	self.show_summary()

func show_summary() -> void:
	var summary: BrawlTrialSummary = self.summary
	var unfinished: int = summary.count("unfinished")
	wins.text = str(summary.count("won")) + " of " + str(summary.runs.size())
	wins_note.text = str(summary.unhurt_wins()) + " unhurt" + (", " + str(unfinished) + " too long" if unfinished > 0 else "")
	damage.text = JsNumber.to_fixed(summary.mean_damage(), 1)
	var ticks: Array[int] = summary.winning_ticks()
	time.text = "-" if ticks.is_empty() else ScoreText.time(ticks[floori(ticks.size() / 2.0)])
	time_note.text = "" if ticks.is_empty() else ScoreText.time(ticks[0]) + " to " + ScoreText.time(ticks.back())
	var worst: Array[Dictionary] = summary.damage_by_threat().slice(0, DockTrialResults.SHOWN_THREATS)
	var tallies: Array[String] = Array(worst.map(func(threat: Dictionary) -> String: return str(threat.name) + " (" + str(threat.hearts) + ")"), TYPE_STRING, &"", null)
	threats.text = "" if worst.is_empty() else "Most hearts lost to: " + ", ".join(tallies)
