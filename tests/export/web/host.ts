import type http from 'node:http';
import sirv from 'sirv';
import { serve } from '../../support/loopback.ts';

const FOLDER = '/games/arcade';

/** A plain static host with the site in a sub-folder, for as long as the test lasts. */
export async function host_site(site: string) {
  const files = sirv(site, { dev: true });
  const host = {
    url: '',
    /** The paths that were asked for, from the site's folder. */
    requests: [] as string[],
    /** Each answers one request whose path matches, in place of the file. */
    faults: [] as [path: RegExp, answer: (response: http.ServerResponse) => unknown][],
  };
  const origin = await serve((request, response) => {
    if (!request.url!.startsWith(`${FOLDER}/`)) return void response.writeHead(404).end();
    request.url = request.url!.slice(FOLDER.length);
    const name = request.url.slice(1).split('?')[0] || 'index.html';
    host.requests.push(name);
    if (host.faults[0]?.[0].test(name)) host.faults.shift()![1](response);
    else files(request, response);
  });
  return Object.assign(host, { url: `${origin}${FOLDER}/` });
}

/** Another origin's page that frames the site, as itch.io does. Gives its address. */
export function host_frame(site_url: string) {
  const page = `<link rel="icon" href="data:,"><body style="margin: 0">
    <iframe src="${site_url}" allow="autoplay; gamepad" style="border: 0; width: 100vw; height: 98vh"></iframe>`;
  return serve((_request, response) => response.writeHead(200, { 'content-type': 'text/html' }).end(page));
}

/** Sends the start of a file, and drops the connection. */
export function cut_short(response: http.ServerResponse) {
  response.writeHead(200, { 'content-length': 1e6 }).write(Buffer.alloc(1000), () => response.destroy());
}
