/** A failure that the user can mend. It is printed as its message alone, with no stack. */
export class UserError extends Error {
  readonly exit_code: number = 1;
}

/** An unknown or bad argument. */
export class UsageError extends UserError {
  override readonly exit_code: number = 2;
}

/** The message of whatever was thrown. */
export function describe_error(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
