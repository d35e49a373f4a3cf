#!/usr/bin/env node
import { register } from 'tsx/esm/api';

// A tsconfig.json in the folder that the player happens to be in is not this package's.
register({ tsconfig: false });
await import('../tools/export/package/launch.ts');
