/** An event's fields, read back from its rendered message. Labels are translated, so values are known by their order. */
import type { Named } from '../events';
import {
  AUDITING,
  EVENT_LOG,
  type Layout,
  layoutOf,
  namedInOrder,
  POWERSHELL,
  SERVICES,
  SYSMON,
  TASKS,
} from './layouts';

/** The Security log puts tabs between a label and its value. Other logs use spaces. */
const TABBED = /^(\t?)[^\t:：]{1,80}[:：] *\t+(.*)$/s;
const SPACED = /^(\s*)[^\t:：]{1,80}[:：]\s*(.*)$/s;
const SYSMON_FIELD = /^([A-Z]\w{1,40}):(?: (.*))?$/;
/** Whoever ran the program chose these, line breaks included. */
const FREE_TEXT = /CommandLine$|^(?:Details|Contents|Destination|Query|Description)$/;
/** Event 4688 ends with this many paragraphs on the types of token. */
const TOKEN_PARAGRAPHS = 4;

/** Messages with no labels, which are therefore read only in English. */
const SENTENCES = new Map([
  [`${EVENT_LOG} 104`, /^The (?<Channel>.{1,255}) log file was cleared/],
  [`${TASKS} 106`, /^User "(?<UserContext>[^"]*)" +registered Task Scheduler task "(?<TaskName>.*)"/],
  [`${TASKS} 140`, /^User "(?<UserName>[^"]*)" +updated Task Scheduler task "(?<TaskName>.*)"/],
  [`${TASKS} 141`, /^User "(?<UserName>[^"]*)" +deleted Task Scheduler task "(?<TaskName>.*)"/],
  [`${SERVICES} 7036`, /^The (?<param1>.{1,256}) service entered the (?<param2>\w+) state/],
  [
    `${SERVICES} 7040`,
    /^The start type of the (?<param1>.{1,256}) service was changed from (?<param2>[\w ]{1,20}) to (?<param3>[\w ]{1,20})\./,
  ],
  [`${POWERSHELL} 4103`, /^(?<Payload>.*)\nContext:\n(?<ContextInfo>.*)/s],
]);

/** Sysmon's labels are its fields' names in every language. */
function sysmonFields(lines: string[], known: readonly string[]): Named | undefined {
  const found: Named = new Map();
  let current: string | undefined;
  for (const line of lines.slice(1)) {
    const [, name, value = ''] = SYSMON_FIELD.exec(line) ?? [];
    if (name !== undefined && (known.includes(name) || !FREE_TEXT.test(current ?? ''))) {
      // One of the two lines is part of a value, and may be there to forge the field.
      if (found.has(name)) return undefined;
      found.set((current = name), value);
    } else if (current) found.set(current, `${found.get(current)}\n${line}`);
  }
  return found.size > 0 ? found : undefined;
}

/** The value that starts at a line and takes the rest of the message, less what Windows writes after it. */
function lastValue(name: string, text: string): string {
  if (name.startsWith('TaskContent')) return text.slice(0, text.lastIndexOf('>') + 1);
  const paragraphs = text.trimEnd().split('\n\n');
  if (name !== 'CommandLine') return paragraphs[0]!;
  return (paragraphs.length > TOKEN_PARAGRAPHS ? paragraphs.slice(0, -TOKEN_PARAGRAPHS) : paragraphs).join('\n\n');
}

function labelledFields(lines: string[], { shown }: Layout, label: RegExp): Named | undefined {
  const found = lines.flatMap((line, at) => {
    const [, indent, value] = (at > 0 && label.exec(line)) || [];
    const isHeading = indent === '' && value === '' && /^\t[^\t]/.test(lines[at + 1] ?? '');
    return value === undefined || isHeading ? [] : [{ value, at }];
  });
  for (const version of shown) {
    const names = version.filter((name) => name !== '*').map((name) => name.replace('+', ''));
    // Where the count is fixed, a further line may be one that a client put into its user name.
    const isOpen = /[+*]$/.test(version.at(-1)!);
    if (isOpen ? found.length < names.length : found.length !== names.length) continue;
    const fields = namedInOrder(
      names,
      found.map(({ value }) => value),
    );
    if (!fields) continue;
    if (version.at(-1)!.endsWith('+')) {
      const [name, { value, at }] = [names.at(-1)!, found[names.length - 1]!];
      fields.set(name, lastValue(name, [value, ...lines.slice(at + 1)].join('\n')));
    }
    return fields;
  }
  return undefined;
}

/** A heading with the part's number, the script, a blank line, and then the block's id and path. */
function scriptBlock(lines: string[]): Named | undefined {
  const at = lines.length - 2;
  if (at < 2 || !/[:：] *[\da-f]{8}-[\da-f-]{27}\s*$/i.test(lines[at]!)) return undefined;
  const [id = '', path = ''] = lines.slice(at).map((line) => SPACED.exec(line)?.[2]?.trim());
  const script = lines.slice(1, at).join('\n').replace(/\n$/, '');
  return new Map(Object.entries({ ScriptBlockText: script, ScriptBlockId: id, Path: path }));
}

export function fieldsOfMessage(provider: string, id: number, message: string): Named | undefined {
  const lines = message.replace(/(?<![\r\n])[\r\n]+$/, '').split(/(?<!\r)\r*\n/);
  const layout = layoutOf(provider, id);
  if (provider === SYSMON) return sysmonFields(lines, layout?.stored ?? []);
  if (provider === POWERSHELL && id === 4104) return scriptBlock(lines);
  const sentence = SENTENCES.get(`${provider} ${id}`)?.exec(lines.join('\n'))?.groups;
  if (sentence) return new Map(Object.entries(sentence));
  return layout && labelledFields(lines, layout, provider === AUDITING ? TABBED : SPACED);
}
