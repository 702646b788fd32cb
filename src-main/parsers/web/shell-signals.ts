/**
 * What makes a server script a web shell: the whole of what it runs comes from the request. A script that puts a
 * request's value inside its own command is vulnerable, but is not one. Every repeat here is bounded.
 */

export const SHELL_SIGNALS = [
  'request_to_command',
  'request_to_code',
  'request_names_function',
  'request_writes_file',
  'packed_code',
] as const;
export type Signal = (typeof SHELL_SIGNALS)[number];

interface Language {
  /** Comments and strings, in one pattern so that neither is seen inside the other. */
  skipped: RegExp;
  /** A value that the client chooses. */
  request: string;
  variable: string;
  /** `INPUT` stands for such a value, perhaps decoded or by way of a variable. */
  sinks: Partial<Record<Signal, string[]>>;
}

const pattern = (parts: TemplateStringsArray, ...values: string[]): string =>
  String.raw(parts, ...values).replaceAll(' ', String.raw`\s{0,40}`);

const MAX_VARIABLES = 64;
const MAX_HOPS = 3;
/** Calls that leave the client in control of a value. Any other, such as `escapeshellarg`, is taken to make it safe. */
const UNPACK =
  'base64_decode|gzinflate|gzuncompress|gzdecode|str_rot13|strrev|hex2bin|convert_uudecode|openssl_decrypt';
const DECODE = pattern`(?:@?(?:${UNPACK}|(?:raw)?urldecode|stripslashes|trim|new String|[\w.]{0,40}(?:FromBase64String|GetString|UrlDecode|decodeBuffer|(?:getDecoder\(\)\.)?decode)) \( ){0,6}`;
const SHELL = String.raw`"(?:/bin/)?(?:(?:ba)?sh|cmd(?:\.exe)?)"`;

const LANGUAGES = {
  php: {
    skipped:
      /\/\*[^]{0,20000}?\*\/|(?:\/\/|#)(?:(?!\?>).){0,2000}|'(?:[^'\\\n]|\\.){0,2000}'|"(?:[^"\\\n]|\\.){0,2000}"/g,
    request: pattern`(?:\$_(?:GET|POST|REQUEST|COOKIE) \[[^\]]{0,80}\]|\$_SERVER \[ ['"]HTTP_\w{1,60}['"] \]|file_get_contents \( ['"]php://input['"] \))`,
    variable: String.raw`\$\w{1,40}`,
    sinks: {
      request_to_command: [
        pattern`(?<![\w>:$])(?:system|exec|shell_exec|passthru|popen|proc_open|pcntl_exec) \( "?\{?INPUT`,
        pattern`\x60\{?INPUT\}?(?: 2>&1)?\x60 ;`,
      ],
      request_to_code: [
        pattern`(?<![\w>:$])eval \( (?:['"]\?>['"] \. )?"?\{?INPUT`,
        pattern`(?<![\w>:$])assert \( INPUT \){1,7} ;`,
        pattern`create_function \([^,]{0,80}, INPUT`,
        pattern`preg_replace \( ['"]/[^/]{0,80}/[a-z]{0,4}e[a-z]{0,4}['"] , INPUT`,
      ],
      request_names_function: [
        pattern`(?<![\w>:$])INPUT \( INPUT`,
        pattern`call_user_func(?:_array)? \( INPUT\){0,6} , INPUT`,
      ],
      request_writes_file: [pattern`file_put_contents \( INPUT\){0,6} , INPUT`],
      packed_code: [pattern`(?<![\w>:$])(?:eval|assert) \( (?:['"]\?>['"] \. )?@?(?:${UNPACK}) \(`],
    },
  },
  jsp: {
    skipped: /<%--[^]{0,20000}?--%>|\/\*[^]{0,20000}?\*\/|\/\/(?:(?!%>).){0,2000}|"(?:[^"\\\n]|\\.){0,2000}"/g,
    request: pattern`request\.get(?:Parameter|Header) \([^)]{0,80}\)`,
    variable: String.raw`\b\w{1,40}`,
    sinks: {
      request_to_command: [
        pattern`(?:\.exec|ProcessBuilder) \( (?:new String\[\] \{ )?(?:${SHELL} , "[-/]c" , |"cmd(?:\.exe)? /c " \+ )?INPUT`,
      ],
      request_to_code: [
        pattern`defineClass \([^]{0,2000}?request\.get(?:Reader|InputStream|Parameter)`,
        pattern`\.eval \( INPUT`,
      ],
    },
  },
  asp: {
    skipped: /<%--[^]{0,20000}?--%>|\/\*[^]{0,20000}?\*\/|(?:\/\/|^[ \t]{0,80}')(?:(?!%>).){0,2000}|"[^"\n]{0,2000}"/gm,
    request: pattern`(?:Context\.)?Request(?:\.(?:Form|QueryString|Item|Params|Headers))? [[(][^\])]{0,80}[\])]`,
    variable: String.raw`\b\w{1,40}`,
    sinks: {
      request_to_command: [
        pattern`(?:\.(?:Exec|Run)|Process\.Start|ProcessStartInfo) \(? (?:${SHELL} , )?(?:"(?:cmd(?:\.exe)?|%comspec%)? /c " [+&] )?INPUT`,
        pattern`\.Arguments = "/c " [+&] (?:INPUT|\w{1,40}(?:\.Text)? ;)`,
      ],
      request_to_code: [
        pattern`(?<![\w.])(?:eval|execute(?:global)?)\b \(? INPUT`,
        pattern`Assembly\.Load \([^;]{0,400}?(?:Request\.BinaryRead|INPUT)`,
      ],
    },
  },
} satisfies Record<string, Language>;
export type LanguageName = keyof typeof LANGUAGES;

/** Comments become spaces, so that positions hold. So does a string that only quotes code, as documentation does. */
function withoutProse(text: string, { skipped }: Language): string {
  return text.replace(skipped, (found) =>
    /^["']/.test(found) && !found.includes('(') ? found : ' '.repeat(found.length),
  );
}

function inputIn(code: string, { request, variable }: Language): string {
  const tainted = new Set<string>();
  const input = (): string => `${DECODE}@?(?:${[request, ...tainted].join('|')})`;
  for (let hop = 0; hop < MAX_HOPS; hop++) {
    // The value may be the default of a test, as in `isset($_GET['a']) ? $_GET['a'] : ''`.
    const assignment = new RegExp(pattern`(${variable}) = (?:[^;=?\n]{1,100}\? )?${input()}`, 'gi');
    for (const [, name] of code.matchAll(assignment)) {
      if (tainted.size < MAX_VARIABLES) tainted.add(`${name!.replace('$', '\\$')}\\b`);
    }
  }
  return input();
}

/** Each signal that a script shows, with the characters that first show it. */
export function signalsIn(text: string, name: LanguageName): { signal: Signal; start: number; end: number }[] {
  const language: Language = LANGUAGES[name];
  const code = withoutProse(text, language);
  const input = new RegExp(language.request, 'i').test(code) ? inputIn(code, language) : '(?!)';
  return SHELL_SIGNALS.flatMap((signal) => {
    const sinks = language.sinks[signal]?.map((sink) => sink.replaceAll('INPUT', () => input));
    const found = sinks && new RegExp(sinks.join('|'), 'i').exec(code);
    return found ? [{ signal, start: found.index, end: found.index + found[0].length }] : [];
  });
}
