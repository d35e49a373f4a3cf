# Generated from ts-src/shell/session/replay_notices.ts. Edit that file, not this one. [b58fa85c]

## What someone who watches a replay is told.
@tool
extends RefCounted
class_name ReplayNotices

static func opening(replay: Replay, simulation: Simulation) -> String:
	var is_doubtful: bool = replay.rules_warning(simulation.rules_version()) != ""
	return "This replay is from other rules, and may play out differently." if is_doubtful else "Replay. Pause to leave it."

static func divergence(replay: Replay, tick: int) -> String:
	var stop: String = TranslationServer.translate("The game has changed since this replay, so it stops at {0}.")
	var text: String = stop.format([ReplayNotices.clock(tick)])
	if not replay.has_score():
		return text
	var figures: Array[String] = [str(replay.score), ReplayNotices.clock(replay.ticks)]
	return text + " " + ReplayNotices.recorded(replay.result).format(figures)

static func recorded(result: String) -> String:
	if result == "victory":
		return TranslationServer.translate("It was a victory with {0} points, after {1}.")
	if result == "defeat":
		return TranslationServer.translate("It was a defeat with {0} points, after {1}.")
	return TranslationServer.translate("It was left with {0} points, after {1}.")

static func clock(ticks: int) -> String:
	return Words.clock(floori(float(ticks) / Simulation.TICKS_PER_SECOND))
