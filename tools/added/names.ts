/** Windows cannot store a file under these names. */
const DEVICE_NAME = /^(con|prn|aux|nul|com\d|lpt\d)$/;

export const is_plain_name = (name: string): boolean => /^[a-z][a-z0-9_]{0,63}$/.test(name) && !DEVICE_NAME.test(name);
