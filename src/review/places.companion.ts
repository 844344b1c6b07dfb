// Whether the file and the line of a finding exist.
import { fileLocator } from '../answers/paths.ts';
import type { Finding } from '../results.ts';
import { type CheckoutSources, type StagedFile, StagedFiles } from './staged-files.ts';

type Cited = Pick<Finding, 'file' | 'line'>;

interface FoundPlace extends Pick<Finding, 'file' | 'path'> {
  staged?: StagedFile;
  /** Whether the file had the line at staging. True where no line is given. */
  wasThere: boolean;
}

const locatorOf = (files: StagedFiles, { paths }: CheckoutSources) =>
  fileLocator(paths, files.changedPaths, files.committedPaths);

export function placeFinder(files: StagedFiles, sources: CheckoutSources): (cited: Cited) => FoundPlace {
  const locate = locatorOf(files, sources);
  return ({ file, line }) => {
    const located = locate(file);
    const staged = located.path === null ? undefined : files.at(located.path);
    return { ...located, staged, wasThere: staged !== undefined && (line ?? 0) <= staged.lines.length };
  };
}

/** The findings whose file or line is not there now, and was not there at staging. Most need no call of git. */
export function withoutPlace(findings: Cited[], sources: CheckoutSources): Cited[] {
  const files = new StagedFiles(sources);
  const locate = locatorOf(files, sources);
  return findings.filter(({ file, line }) => {
    const { path } = locate(file);
    if (path === null) return file !== null;
    return line !== null && line > files.linesOnDisk(path).length && line > files.at(path).lines.length;
  });
}
