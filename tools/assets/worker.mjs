// Where a thread of the pool starts. It is JavaScript because a thread does not inherit the TypeScript loader.
import { register } from 'tsx/esm/api';

register();
export default (await import('./pool.ts')).run_task;
