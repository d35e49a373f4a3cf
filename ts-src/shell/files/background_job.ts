/** Work that would make a frame late. It shares nothing that changes with the main thread. */
export abstract class BackgroundJob extends RefCounted {
  /** On a worker thread. */
  abstract work(): void;

  /** On the main thread, afterwards. False has it work once more. */
  conclude(): boolean {
    return true;
  }
}
