// Runs one TypeScript entry point from this folder.
import { register } from 'tsx/esm/api';

register();
const [name] = process.argv.splice(2, 1);
await import(`./${name}.ts`);
