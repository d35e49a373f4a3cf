// A stand-in release page with the largest download, the export templates, and a computer that fetches from it.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import type http from 'node:http';
import { zipSync } from 'fflate';
import { template_need } from '../../../tools/export/templates.ts';
import { ROOT } from '../../../tools/paths.ts';
import { bare_computer, hash, run } from '../../export/support.ts';

export const NAME = 'Godot_v4.7.1-stable_export_templates.tpz';
export const TEMPLATE = createHash('shake256', { outputLength: 3000 }).update('A template.').digest();
export const ARCHIVE = zipSync({ 'templates/macos.zip': TEMPLATE }, { level: 0 });

/** A release page. `starts` notes the byte from which each request asks for the archive. */
export function release({ archive = ARCHIVE, has_ranges = true } = {}) {
  const starts: number[] = [];
  const answer: http.RequestListener = (request, response) => {
    if (request.url!.endsWith('.txt')) return response.end(`${hash('sha512', archive)}  ${NAME}\n`);
    const asked = Number(/^bytes=(\d+)-$/.exec(request.headers.range ?? '')?.[1] ?? 0);
    starts.push(asked);
    const start = has_ranges ? asked : 0;
    if (start >= archive.length) return response.writeHead(416).end();
    response.writeHead(start > 0 ? 206 : 200, { 'content-length': archive.length - start });
    page.send(response, archive.subarray(start));
  };
  const page = { starts, answer, send: (response: http.ServerResponse, rest: Uint8Array) => void response.end(rest) };
  return page;
}

export function computer(env: NodeJS.ProcessEnv) {
  const { host, godot, cache } = bare_computer(env);
  const need = template_need('macos', 'release', godot, host);
  const fetch_template = async () => {
    await need.fetch();
    return fs.readFileSync(need.find()!);
  };
  /** In a Node process of its own, which prints the most memory that it saw in use, in bytes. */
  const fetch_apart = (node_env: NodeJS.ProcessEnv = {}) => {
    const script = `
      import { template_need } from './tools/export/templates.ts';
      let peak = 0;
      setInterval(() => (peak = Math.max(peak, process.memoryUsage.rss())), 5).unref();
      await template_need('macos', 'release', ${JSON.stringify(godot)}, ${JSON.stringify(host)}).fetch();
      console.log(Math.max(peak, process.memoryUsage.rss()));`;
    return run([process.execPath, '--import', 'tsx', '--input-type=module', '--eval', script], node_env, ROOT);
  };
  return { cache, need, fetch_template, fetch_apart };
}
