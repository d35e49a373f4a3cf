# Generated from ts-src/modes/platformer/view/figures.ts. Edit that file, not this one. [14fff032]

## How times are spelt, and the name that a whole run's is saved under.
extends RefCounted
class_name PlatformerFigures

## Any other list of levels than the numbered one is another course, with a time of its own.
static func best_run(levels: LevelList) -> String:
	var course: String = " ".join(levels.files.map(func(file: String) -> String: return levels.id_of(file)))
	var numbered: String = " ".join(levels.numbered.map(func(file: String) -> String: return LevelList.name_of(file)))
	return "run_ticks" if course == numbered else "run_ticks " + course

## Such as `1:07.25`.
static func time(ticks: int) -> String:
	var seconds: int = floori(float(ticks) / Simulation.TICKS_PER_SECOND)
	var hundredths: int = floori(float((ticks % Simulation.TICKS_PER_SECOND) * 100) / Simulation.TICKS_PER_SECOND)
	return Words.clock(seconds) + "." + str(hundredths).pad_zeros(2)
