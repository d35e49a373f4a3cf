import { once } from 'node:events';
import http from 'node:http';
import sirv from 'sirv';
import { describe_error, UserError } from '../../cli/index.ts';

export const LOOPBACK = '127.0.0.1';
/** A browser keeps saves by port, so it is the same for every run. */
export const DEFAULT_PORT = 8060;

/** Serves a folder to this computer alone, until the process ends. */
export async function serve(folder: string, port: number): Promise<http.Server> {
  const server = http.createServer(sirv(folder, { dev: true })).listen(port, LOOPBACK);
  await once(server, 'listening').catch((error: unknown) => {
    throw new UserError(`The site cannot be served (${describe_error(error)}). Choose another --port.`);
  });
  return server;
}
