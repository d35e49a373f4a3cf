# Generated from ts-src/tests/harness_fixtures/leaked_node.ts. Edit that file, not this one. [47f68486]

extends TestSuite

func test_a_node_outside_the_tree() -> void:
	var stray: Node = Node.new()
	stray.name = "Stray"
	self.check(not stray.is_inside_tree(), "it is outside")
