/** A whole number. In Godot it is an `int`. */
type int = number;
/** A number that may have a fraction. In Godot it is a `float`. */
type float = number;
