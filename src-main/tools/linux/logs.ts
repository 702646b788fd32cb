import { z } from 'zod';
import { allOf, isOneOf, someFieldHas, sql } from '../../store/sql';
import { DETECTIONS, detections, fieldColumns, WITH_DETECTIONS } from '../columns';
import { CITATION, citation, inScope, isFile, maybeText, scope, text } from '../common';
import { defineTool } from '../tool';

const audit = fieldColumns({
  type: 'type',
  types: 'Types',
  serial: 'Serial',
  syscall: 'SYSCALL',
  key: 'key',
  user: 'User',
  login_user: 'LoginUser',
  session: 'ses',
  pid: 'pid',
  parent_pid: 'ppid',
  image: 'Image',
  command_line: 'CommandLine',
  directory: 'CurrentDirectory',
  target_file: 'TargetFilename',
  socket_address: 'SocketAddress',
  socket_port: 'SocketPort',
  source_address: 'addr',
});

export const parseAuditdLog = defineTool({
  name: 'parse_auditd_log',
  area: 'Linux',
  description:
    'Audit events in time order, each joined from its lines and decoded: commands, files, connections and logins. ' +
    '`login_user` is who logged in, and holds through sudo and su. Accounts are numbers unless the log is enriched.',
  input: {
    ...scope,
    type: text.optional().describe('Only events with a line of this type, such as EXECVE or USER_LOGIN'),
    key: text.optional().describe("The audit rule's key"),
    user: text.optional().describe('The account, or the one that logged in'),
    session: text.optional(),
    path: text.optional().describe('The program or file: a full path or a bare name'),
    contains: text.optional().describe('Text in any field'),
  },
  row: { ...citation, ...audit.row, succeeded: z.boolean().nullable() },
  draws: ['auditd'],
  answer: (args) => sql`
    SELECT * FROM (
      SELECT ${CITATION}, ticks, file_key, fields, ${audit.select},
        coalesce(fields->>'success', fields->>'res') IN ('yes', 'success', '1') AS succeeded
      FROM records WHERE artifact = 'auditd' AND ${inScope(args)})
    WHERE ${allOf(
      args.type && sql`list_contains(string_split(types, ' '), upper(${args.type}))`,
      args.key && sql`key = ${args.key}`,
      args.user && sql`${args.user} IN ("user", login_user)`,
      args.session && sql`session = ${args.session}`,
      args.path && sql`${isFile(args.path)} OR ${isFile(args.path, sql`image`)}`,
      args.contains && someFieldHas(args.contains),
    )}
    ORDER BY ticks, record_ref`,
});

const journal = fieldColumns({
  program: 'Program',
  pid: 'Pid',
  uid: '_UID',
  unit: '_SYSTEMD_UNIT',
  image: '_EXE',
  boot_id: '_BOOT_ID',
  message: 'Message',
});

export const parseSystemdJournal = defineTool({
  name: 'parse_systemd_journal',
  area: 'Linux',
  description:
    'Messages from the systemd journal and from syslog files, in time order. Any program can log under any name; ' +
    "only the journal's `uid`, `unit` and `image` are set by the system.",
  input: {
    ...scope,
    program: text.optional(),
    unit: text.optional().describe('Messages from or about this unit, such as ssh.service'),
    max_priority: z.int().min(0).max(7).optional().describe('3 for errors and worse'),
    contains: text.optional().describe('Text in the message'),
  },
  row: { ...citation, artifact: z.string(), ...journal.row, priority: z.int().nullable() },
  draws: ['journal', 'syslog'],
  answer: (args) => sql`
    SELECT * FROM (
      SELECT ${CITATION}, ticks, artifact, ${journal.select}, (fields->>'UNIT') AS about,
        coalesce(try_cast(fields->>'PRIORITY' AS INTEGER), try_cast(fields->>'Priority' AS INTEGER) % 8) AS priority
      FROM records WHERE ${isOneOf(sql`artifact`, ['journal', 'syslog', 'auth_log'])} AND ${inScope(args)})
    WHERE ${allOf(
      args.program && sql`lower(program) = lower(${args.program})`,
      args.unit && sql`${args.unit} IN (unit, about)`,
      args.max_priority !== undefined && sql`priority <= ${args.max_priority}`,
      args.contains && sql`has_text(message, ${args.contains})`,
    )}
    ORDER BY ticks, record_ref`,
});

const history = fieldColumns({ shell: 'Shell', user: 'User', command_line: 'CommandLine' });

export const parseShellHistory = defineTool({
  name: 'parse_shell_history',
  area: 'Linux',
  description:
    'Commands typed into bash, zsh or fish, in the order of each history file. A history shows what was entered, not ' +
    'that it worked; its owner can edit it; and a period leaves out the commands that have no time.',
  input: {
    ...scope,
    user: text.optional(),
    contains: text.optional(),
    flagged_only: z.boolean().optional().describe('Only commands that a rule matched'),
  },
  row: { ...citation, source_path: maybeText, position: z.int().nullable(), ...history.row, detections },
  draws: ['shell_history'],
  answer: (args) => sql`
    SELECT * FROM (
      SELECT ${CITATION}, source_path, (fields->>'Position')::INTEGER AS position, ${history.select}, ${DETECTIONS}
      FROM records ${WITH_DETECTIONS} WHERE artifact = 'shell_history' AND ${inScope(args)})
    WHERE ${allOf(
      args.user && sql`"user" = ${args.user}`,
      args.contains && sql`has_text(command_line, ${args.contains})`,
      args.flagged_only && sql`len(detections) > 0`,
    )}
    ORDER BY host, source_path, record_ref`,
});
