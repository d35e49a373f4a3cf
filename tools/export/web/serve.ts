import { once } from 'node:events';
import http from 'node:http';
import sirv from 'sirv';
import { describe_error, UserError } from '../../cli/index.ts';

/** A browser keeps saves by port, so it is the same for every run. */
export const DEFAULT_PORT = 8060;

/** Serves a folder to this computer alone, until the process ends. Gives its address. */
export async function serve(folder: string, port: number): Promise<string> {
  const server = http.createServer(sirv(folder, { dev: true })).listen(port, '127.0.0.1');
  await once(server, 'listening').catch((error: unknown) => {
    throw new UserError(`The site cannot be served (${describe_error(error)}). Choose another --port.`);
  });
  return `http://127.0.0.1:${port}/`;
}
