# Generated from ts-src/shell/screen/quality.ts. Edit that file, not this one. [1d58c7f0]

## Low quality hides every canvas item whose Visibility Layer is 2, "High quality only": reflections, weather and
## full-screen effects. Nothing that a player needs to see may be on that layer.
@tool
extends RefCounted
class_name Quality

const LOW: int = 0
## High, until the device misses its frame rate.
const AUTO: int = 1
const HIGH: int = 2
## Counted from 0.
const LAYER: int = 1

static func is_high(viewport: Viewport) -> bool:
	return viewport.get_canvas_cull_mask_bit(Quality.LAYER)

static func set_high(root: Window, is_high: bool) -> void:
	if is_high == Quality.is_high(root):
		return
	root.set_canvas_cull_mask_bit(Quality.LAYER, is_high)
	for emitter: Node in root.find_children("*", "CPUParticles2D", true, false):
		Quality.stop_if_hidden(emitter)
	if is_high:
		root.get_tree().node_added.disconnect(Quality.stop_if_hidden)
	else:
		root.get_tree().node_added.connect(Quality.stop_if_hidden)

## An emitter that is not drawn would still move its particles.
static func stop_if_hidden(node: Node) -> void:
	if not node is CPUParticles2D or (node as CPUParticles2D).visibility_layer != 2:
		return
	var is_drawn: bool = Quality.is_high((node as CPUParticles2D).get_tree().root)
	(node as CPUParticles2D).process_mode = Node.PROCESS_MODE_INHERIT if is_drawn else Node.PROCESS_MODE_DISABLED
