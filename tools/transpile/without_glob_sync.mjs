// A module hook for Node 20, which has no fs.globSync. The transpiler imports it by name, for its command line only.
export async function load(url, context, next_load) {
  const loaded = await next_load(url, context);
  if (!url.endsWith('/typescript-to-gdscript/dist/cli/helpers.js')) return loaded;
  return { ...loaded, source: String(loaded.source).replace(', globSync }', ' }') };
}
