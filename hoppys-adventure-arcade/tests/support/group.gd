# Generated from ts-src/tests/support/group.ts. Edit that file, not this one. [a1f2537b]

## Runs the suites whose paths are in `HOPPY_SUITES` in turn, and stops at the first that fails. They share the scripts and
## resources that the engine has loaded; `TestEngineState` resets the rest.
extends SceneTree
class_name TestGroup

func _initialize() -> void:
	TestGroup.run(self)

## Each suite replaces this script on the tree. So this method is static, and the class name keeps the script loaded.
static func run(tree: SceneTree) -> void:
	await tree.process_frame
	var state: TestEngineState = TestEngineState.new(tree)
	var _keeper: TestResourceKeeper = TestResourceKeeper.new(tree)
	var has_passed: bool = true
	for path: String in JsText.split(OS.get_environment("HOPPY_SUITES"), ","):
		print("suite " + path)
		tree.set_script(null)
		state.reset()
		has_passed = await TestGroup.run_suite(tree, load("res://" + path + ".gd"))
		if not has_passed:
			break
	await TestSuite.quit_after_sounds(tree, has_passed)

static func run_suite(tree: SceneTree, script: GDScript) -> bool:
	if script == null or not script.can_instantiate():
		return false
	tree.set_script(script)
	var has_passed: bool = tree is TestSuite and await (tree as TestSuite).run_cases()
	# The suite's code is still on the stack until the next frame.
	await tree.process_frame
	return has_passed
