// The file that a worker means by a path.
import { basename, dirname, isAbsolute, join, normalize, relative, resolve } from 'node:path';
import { entryAt, isWithin, realPath } from '../files/paths.ts';
import type { Finding } from '../results.ts';
import { type Group, groupBy } from '../values.ts';
import { LONGEST_PATH } from './cited.ts';

/** Real paths: the working directory, and the root of its repository. */
export interface ProjectPaths {
  directory: string;
  root: string;
}

/** Paths from the root, by their last part. A model may spell an accent otherwise than the file's name does. */
function indexOf(list: () => string[]): (name: string) => string[] {
  let byName: Map<string, Group<string>> | undefined;
  return (name) => {
    byName ??= groupBy(list(), (path) => basename(path).normalize());
    return byName.get(basename(name).normalize()) ?? [];
  };
}

/**
 * A relative path starts at the working directory, unless only the root has such a file: git prints paths from there,
 * and in a diff after "a/" or "b/".
 */
function meaningsOf(written: string, { directory, root }: ProjectPaths): Group<string> {
  const near = resolve(directory, written);
  if (!isAbsolute(written)) return [near, resolve(root, written), resolve(root, written.replace(/^[ab]\//, ''))];
  // The worker may know the checkout by way of a link.
  return [isWithin(root, near) ? near : join(realPath(dirname(near)), basename(near))];
}

/**
 * `lists` give paths from the root, the likeliest first, and are asked only when needed. Their files need not be on
 * disk. A bare name, or the end of a path, means the one file of a list that ends so.
 */
export function fileLocator(paths: ProjectPaths, ...lists: (() => string[])[]) {
  const { directory, root } = paths;
  const indexes = lists.map(indexOf);
  function find(written: string): string | undefined {
    const meanings = meaningsOf(written, paths).filter((path) => path !== root && isWithin(root, path));
    const ending = `/${normalize(written).normalize()}`;
    for (const named of indexes) {
      for (const meaning of meanings.map((path) => relative(root, path))) {
        const listed = named(meaning).find((path) => path.normalize() === meaning.normalize());
        if (listed || entryAt(join(root, meaning))) return listed ?? meaning;
      }
      const [match, other] = named(written).filter((path) => path.normalize().endsWith(ending));
      if (match) return other ? undefined : match;
    }
    return undefined;
  }
  return (written: string | null): Pick<Finding, 'file' | 'path'> => {
    const path = written === null || written.length > LONGEST_PATH ? undefined : find(written);
    return path === undefined
      ? { file: written, path: null }
      : { file: relative(directory, join(root, path)) || '.', path };
  };
}
