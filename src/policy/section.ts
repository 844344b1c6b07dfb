import type { Placed } from '../agents/agent.ts';
import type { Place } from '../diagnostics.ts';
import type { YamlDocument } from '../text/yaml.ts';
import { asList, asMapping, asText } from '../values.ts';

/** The keys at one level of a policy document. With several paths, the first that has a key gives its value. */
export class PolicySection {
  constructor(
    private readonly document: YamlDocument,
    private readonly paths: string[][] = [[]],
  ) {}

  value(key: string): unknown {
    return this.at(this.pathOf(key));
  }

  number(key: string): number | undefined {
    const value = this.value(key);
    return typeof value === 'number' ? value : undefined;
  }

  /** One of a few words, in lower case. */
  word(key: string): string | undefined {
    return asText(this.value(key))?.toLowerCase();
  }

  flag(key: string): boolean | undefined {
    const value = this.value(key);
    return typeof value === 'boolean' ? value : undefined;
  }

  /** Whether the key is set under the role itself, and not under `defaults`. */
  isOwn(key: string): boolean {
    return this.at([...(this.paths[0] ?? []), key]) !== undefined;
  }

  /** The items of a list. */
  list(key: string): string[] {
    return this.texts(key).map(({ value }) => value);
  }

  /** The same, each with its place. */
  texts(key: string): Placed<string>[] {
    return this.textsAt(this.pathOf(key));
  }

  /** The items under `defaults` and then the role's own, for a list that adds up. */
  allTexts(key: string): Placed<string>[] {
    return this.paths.toReversed().flatMap((path) => this.textsAt([...path, key]));
  }

  /** A key's value as a document of its own. */
  part(key: string): YamlDocument {
    return { value: this.value(key), placeOf: (...path) => this.document.placeOf(...this.pathOf(key), ...path) };
  }

  /** Undefined when there is no document. */
  place(key: string, ...below: (string | number)[]): Place | undefined {
    return this.document.value === null ? undefined : this.document.placeOf(...this.pathOf(key), ...below);
  }

  private pathOf(key: string): string[] {
    const paths = this.paths.map((path) => [...path, key]);
    return paths.find((path) => this.at(path) !== undefined) ?? paths[0] ?? [];
  }

  private at(path: string[]): unknown {
    const step = (at: unknown, key: string) => (Object.hasOwn(asMapping(at), key) ? asMapping(at)[key] : undefined);
    return path.reduce(step, this.document.value);
  }

  private textsAt(path: string[]): Placed<string>[] {
    return asList(this.at(path)).flatMap((item, index) =>
      typeof item === 'string' ? { value: item.trim(), place: this.document.placeOf(...path, index) } : [],
    );
  }
}
