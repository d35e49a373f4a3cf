import { once } from 'node:events';
import http from 'node:http';
import type { AddressInfo } from 'node:net';
import { onTestFinished } from 'vitest';

/** A web server on loopback that lasts as long as the test. Gives its address, with no closing slash. */
export async function serve(answer: http.RequestListener) {
  return `http://${await listen(http.createServer(answer))}`;
}

/** Opens a server on loopback for as long as the test lasts. Gives its `HOST:PORT`. */
export async function listen(server: http.Server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return `127.0.0.1:${(server.address() as AddressInfo).port}`;
}
