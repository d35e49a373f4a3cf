import { BackgroundJob } from './background_job';

/** Runs jobs one at a time, in order. Its owner calls `poll` now and then, and `finish` before it frees the queue. */
export class JobQueue {
  private static readonly NO_TASK: int = -1;

  /** On the main thread. */
  done = gd.signal<[job: BackgroundJob]>();

  jobs: BackgroundJob[] = [];
  private task: int = JobQueue.NO_TASK;

  add(job: BackgroundJob): void {
    this.jobs.push(job);
    this.poll();
  }

  is_idle(): boolean {
    return this.jobs.length === 0;
  }

  poll(): void {
    if (this.task === JobQueue.NO_TASK || WorkerThreadPool.is_task_completed(this.task)) this.advance();
  }

  finish(): void {
    while (!this.is_idle()) this.advance();
  }

  private advance(): void {
    if (this.task !== JobQueue.NO_TASK) {
      WorkerThreadPool.wait_for_task_completion(this.task);
      this.task = JobQueue.NO_TASK;
      const job: BackgroundJob = this.jobs.pop_front();
      this.done.emit(job);
    }
    // A listener to `done` may have added and started another job.
    if (this.task === JobQueue.NO_TASK && !this.is_idle()) this.task = WorkerThreadPool.add_task(this.jobs[0].work);
  }
}
