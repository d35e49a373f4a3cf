/** Work that would make a frame late. The main thread leaves a job alone from adding it until its queue reports it done. */
export abstract class BackgroundJob {
  /** On a worker thread. */
  abstract work(): void;
}
