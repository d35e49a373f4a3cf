# Generated from ts-src/modes/runner/view/frame.ts. Edit that file, not this one. [f9e20828]

## Where the rules' track lies in the picture.
extends RefCounted
class_name RunnerFrame

const WIDTH: float = 1280.0
const HEIGHT: float = 720.0
const GROUND_Y: float = 580.0

static func point(x: float, height: float) -> Vector2:
	return Vector2(x, RunnerFrame.GROUND_Y - height)

static func place(x: float, height: float) -> Transform2D:
	return Transform2D(0.0, RunnerFrame.point(x, height))

static func left_edge(hoppy_x: float) -> float:
	return hoppy_x + RunnerContentTuning.SIGHT_PX - RunnerFrame.WIDTH
