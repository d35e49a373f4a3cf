// Draws and bakes on worker threads. Only the main thread writes.
import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import { type NamedJob, load_group_file } from './groups.ts';
import type { Job } from './job.ts';
import { type Made, type Order, make_job } from './make.ts';

/** A job holds functions, which cannot be sent: the thread loads the group itself, and knows the job by its files. */
interface Task {
  group_file: string;
  files: string;
  order: Order;
}

/** One thread for each core, up to a limit, as each may hold several hundred megabytes of frames. */
export const BAKE_THREADS = Math.min(availableParallelism(), 8);

const files_of = (job: Job): string => job.outputs.map((output) => output.path).join('\n');

const SIGNALS = ['SIGINT', 'SIGTERM'];

/** Files are written synchronously, so a handler runs only between two jobs' writes. An exit would wait for the threads. */
const die_of = (signal: string): boolean => process.kill(process.pid, signal);

/** Threads start when they are first needed. */
export class BakePool {
  private readonly pool: Piscina<Task, Made>;

  constructor(threads: number) {
    for (const signal of SIGNALS) process.once(signal, die_of);
    const filename = new URL('worker.mjs', import.meta.url).href;
    this.pool = new Piscina({
      filename,
      minThreads: 0,
      maxThreads: threads,
      idleTimeout: Infinity,
      atomics: 'disabled',
    });
  }

  make({ group_file, job }: NamedJob, order: Order): Promise<Made> {
    return this.pool.run({ group_file, files: files_of(job), order });
  }

  close(): Promise<void> {
    for (const signal of SIGNALS) process.off(signal, die_of);
    return this.pool.destroy();
  }
}

export async function run_task({ group_file, files, order }: Task): Promise<Made> {
  const job = (await load_group_file(group_file)).find((candidate) => files_of(candidate) === files);
  if (!job) throw new Error('it was removed from its group during the build');
  return make_job(job, order);
}
