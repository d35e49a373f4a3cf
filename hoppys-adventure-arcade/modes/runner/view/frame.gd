# Generated from ts-src/modes/runner/view/frame.ts. Edit that file, not this one. [0987eaf9]

## Where the rules' track lies in the picture.
@tool
extends RefCounted
class_name RunnerFrame

const GROUND_Y: float = 580.0

static func point(x: float, height: float) -> Vector2:
	return Vector2(x, RunnerFrame.GROUND_Y - height)

static func left_edge(hoppy_x: float) -> float:
	return hoppy_x + RunnerContentTuning.SIGHT_PX - ScreenMetrics.PICTURE.x
