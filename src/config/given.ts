import { error, type Sink, warning } from '../diagnostics.ts';
import { didYouMean } from '../text/nearest.ts';
import { quote } from '../text/phrases.ts';
import { asText } from '../values.ts';
import type { Request } from './config.ts';
import { INPUT_NAMES, type InputName, inputOf, isMode, MODES, type Mode } from './inputs.ts';

/** The text of the inputs, as typed values. An input that the mode does not use is absent, so it cannot stop it. */
export class InputReader {
  readonly mode: Mode;
  private readonly inputs: Request['inputs'] = {};

  constructor(
    { mode, inputs }: Request,
    private readonly userHome: string,
    private readonly diagnostics: Sink,
  ) {
    this.mode = this.choose('mode', mode, Object.keys(MODES).filter(isMode)) ?? 'stage';
    for (const name of INPUT_NAMES.filter((each) => asText(inputs[each]))) {
      const { modes, isAlwaysAccepted } = inputOf(name);
      const user = modes.includes('stage') ? 'stage' : modes[0];
      if (isAlwaysAccepted || modes.includes(this.mode)) this.inputs[name] = inputs[name];
      else diagnostics.push(warning('input_ignored', `${name} has no effect on ${this.mode}.`, `Give it to ${user}.`));
    }
  }

  misuse(problem: string, fix = ''): undefined {
    this.diagnostics.push(error('usage', problem, fix));
  }

  /** Untrimmed, because the first line of YAML may be indented like the others. */
  yaml(name: InputName): string {
    return this.inputs[name] ?? '';
  }

  text(name: InputName): string | undefined {
    return asText(this.inputs[name]);
  }

  lines(name: InputName): string[] {
    return this.parts(name, /[\r\n]/);
  }

  /** With commas between, or one per line. */
  names(name: InputName): string[] {
    return this.parts(name, /[,\r\n]/);
  }

  path(name: InputName): string | undefined {
    const text = this.text(name);
    return text && this.withUserHome(text);
  }

  paths(name: InputName): string[] {
    return this.lines(name).map((line) => this.withUserHome(line));
  }

  oneOf<T extends string>(name: InputName, choices: readonly T[]): T | undefined {
    return this.choose(name, this.text(name), choices);
  }

  isOn(name: InputName): boolean | undefined {
    const choice = this.oneOf(name, ['true', 'false']);
    return choice && choice === 'true';
  }

  /** A shell does not expand `~` in quotes or after `=`, and a runner never does. */
  private withUserHome(path: string): string {
    return path.replace(/^(!?)~(?=\/|$)/, (_, exclusion) => exclusion + this.userHome);
  }

  private parts(name: InputName, separator: RegExp): string[] {
    return this.yaml(name)
      .split(separator)
      .flatMap((part) => asText(part) ?? []);
  }

  private choose<T extends string>(name: string, value: string | undefined, choices: readonly T[]): T | undefined {
    const choice = choices.find((each) => each === value?.toLowerCase());
    if (value === undefined || choice) return choice;
    return this.misuse(
      `${name} must be one of ${choices.join(', ')}, not ${quote(value)}.`,
      didYouMean(value, [...choices]).trim(),
    );
  }
}
