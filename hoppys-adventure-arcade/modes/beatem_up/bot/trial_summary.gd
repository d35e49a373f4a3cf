# Generated from ts-src/modes/beatem_up/bot/trial_summary.ts. Edit that file, not this one. [130efdc5]

# interface ThreatTally {
#   name: string;
#   hearts: int;
# }

## What the runs of a `BrawlRoomTrial` add up to.
@tool
extends RefCounted
class_name BrawlTrialSummary

var runs: Array[Dictionary] = []

func count(result: String) -> int:
	return runs.filter(func(run: Dictionary) -> bool: return run.result == result).size()

## Hearts lost in a run, won or not.
func mean_damage() -> float:
	var total: int = JsArray.reduce(runs, func(sum: int, run: Dictionary) -> int: return sum + (run.hurt_by as Array).size(), 0)
	return float(total) / maxi(1, runs.size())

func unhurt_wins() -> int:
	return runs.filter(func(run: Dictionary) -> bool: return run.result == "won" and (run.hurt_by as Array).is_empty()).size()

## The length of each run that was won, shortest first. A defeat says nothing of how long the room is.
func winning_ticks() -> Array[int]:
	var ticks: Array[int] = Array(runs.filter(func(run: Dictionary) -> bool: return run.result == "won").map(func(run: Dictionary) -> int: return run.ticks), TYPE_INT, &"", null)
	return JsArray.to_sorted(ticks, func(first: int, second: int) -> int: return first - second)

## The threat that did most comes first.
func damage_by_threat() -> Array[Dictionary]:
	var tallies: Array[Dictionary] = []
	for name: String in JsArray.flat_map(runs, func(run: Dictionary) -> Array[String]: return run.hurt_by):
		var found: Variant = null
		for known: Dictionary in tallies:
			if known.name == name:
				found = known
				break
		var tally: Variant = found
		if tally == null:
			tallies.append({"name": name, "hearts": 1})
		else:
			tally.hearts += 1
	return JsArray.to_sorted(tallies, func(first: Dictionary, second: Dictionary) -> int: return second.hearts - first.hearts)
