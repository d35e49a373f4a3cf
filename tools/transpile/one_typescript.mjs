// Both a module hook and the module that it leads to. The transpiler imports a TypeScript of its own, which takes most
// of a second to load. It gets ts-morph's in its place, whose nodes it is given anyway, and only once it uses that.
import { createRequire } from 'node:module';

export function resolve(specifier, context, next_resolve) {
  const is_replaced = specifier === 'typescript' && context.parentURL?.includes('/typescript-to-gdscript/dist/');
  return is_replaced ? { url: import.meta.url, shortCircuit: true } : next_resolve(specifier, context);
}

const load = createRequire(import.meta.url);

export default new Proxy({}, { get: (known, name) => (known[name] ??= load('ts-morph').ts[name]) });
