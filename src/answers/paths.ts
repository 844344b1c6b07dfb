// The file that a worker means by a path.
import { basename, dirname, isAbsolute, join, relative, resolve } from 'node:path';
import { entryAt, isWithin, realPath } from '../files/paths.ts';

/** Real paths: the working directory, and the root of its repository. */
export interface Checkout {
  directory: string;
  root: string;
}

/**
 * The absolute path, or undefined outside the checkout. A relative path starts at the working directory, unless only
 * the root has such a file: git prints paths from there.
 */
export function locate(written: string, { directory, root }: Checkout): string | undefined {
  const near = resolve(directory, written);
  const far = resolve(root, written);
  const path = near === far || entryAt(near) || !entryAt(far) ? near : far;
  // The worker may know the checkout by way of a link. No real path is longer than this.
  const mayBeLinked = isAbsolute(written) && !isWithin(root, path) && path.length < 4096;
  const real = mayBeLinked ? join(realPath(dirname(path)), basename(path)) : path;
  return real !== root && isWithin(root, real) ? real : undefined;
}

/** As the policy and the report name it. */
export function fromDirectory(written: string, checkout: Checkout): string {
  const path = locate(written, checkout);
  return path === undefined ? written : relative(checkout.directory, path);
}
