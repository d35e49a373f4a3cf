/** The assertions. A failed one is recorded with its file and line, and the case continues. */
export class TestChecks extends SceneTree {
  private static readonly SUPPORT_FOLDER: string = 'res://tests/support/';

  protected checks_made: int = 0;
  protected failures: string[] = [];

  /** Returns the condition, so that a case can stop when the rest depends on it. */
  check(condition: boolean, claim: string): boolean {
    this.checks_made += 1;
    if (!condition) this.failures.push(`${claim} (${this.calling_line()})`);
    return condition;
  }

  /** Arrays and records are equal when their contents are. */
  equal(actual: unknown, expected: unknown, subject: string): boolean {
    if (this.kind_of(actual) === this.kind_of(expected) && actual === expected) return this.check(true, subject);
    return this.check(false, `${subject}: expected ${var_to_str(expected)}, got ${var_to_str(actual)}`);
  }

  near(actual: float, expected: float, tolerance: float, subject: string): boolean {
    const range_text: string = `${var_to_str(expected)} give or take ${var_to_str(tolerance)}`;
    const claim: string = `${subject}: expected ${range_text}, got ${var_to_str(actual)}`;
    return this.check(Math.abs(actual - expected) <= tolerance, claim);
  }

  /** Comparing values of different types is a script error in GDScript, except for the pairs merged here. */
  private kind_of(value: unknown): int {
    const kind: int = gd.typeof(value);
    if (kind === Variant.Type.TYPE_INT) return Variant.Type.TYPE_FLOAT;
    if (kind === Variant.Type.TYPE_STRING_NAME) return Variant.Type.TYPE_STRING;
    return kind;
  }

  private calling_line(): string {
    for (const backtrace of Engine.capture_script_backtraces()) {
      for (const frame of range(backtrace.get_frame_count())) {
        const file: string = backtrace.get_frame_file(frame);
        if (!file.startsWith(TestChecks.SUPPORT_FOLDER)) return `${file}:${backtrace.get_frame_line(frame)}`;
      }
    }
    return 'in the harness';
  }
}
