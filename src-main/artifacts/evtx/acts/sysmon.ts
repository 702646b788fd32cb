import { addressScope, machineAddress } from '../../../acts/addresses';
import type { ActMapping, FieldReader, Observation } from '../../../acts/observation';
import { lastPart, plainGuid, plainHashes, plainLogonId, programOf, wholeNumber } from '../../../acts/spelling';
import { type Ticks, ticksFromIso } from '../../../system/ticks';
import { type EventMappings, processIdentity, serviceInstall } from './shared';

const RUN_KEY = /\\CurrentVersion\\(?:Policies\\Explorer\\)?Run(?:Once(?:Ex)?)?\\|\\Winlogon\\(?:Shell|Userinit)$/i;
const SERVICE_PROGRAM = /\\Services\\([^\\]+)\\ImagePath$/i;

/** Sysmon logs an event some time after it happened, and says when that was. */
function happened(field: FieldReader): Ticks | undefined {
  const time = field('UtcTime');
  return time === undefined ? undefined : ticksFromIso(time);
}

function acting(field: FieldReader): Pick<Observation, 'ticks' | 'actor' | 'by_pid' | 'by_guid' | 'by_image'> {
  return {
    ticks: happened(field),
    actor: field('User') ?? field('SourceUser'),
    by_pid: wholeNumber(field('ProcessId') ?? field('SourceProcessId')),
    by_guid: plainGuid(field('ProcessGuid') ?? field('SourceProcessGuid') ?? field('SourceProcessGUID')),
    by_image: field('Image') ?? field('SourceImage'),
  };
}

const processStart: ActMapping = (field) => {
  const [pid, path] = [wholeNumber(field('ProcessId')), field('Image')];
  return {
    kind: 'process',
    action: 'start',
    ticks: happened(field),
    actor: field('User'),
    logon_id: plainLogonId(field('LogonId')),
    pid,
    guid: plainGuid(field('ProcessGuid')),
    path,
    command: field('CommandLine'),
    by_command: field('ParentCommandLine'),
    hashes: plainHashes(field('Hashes')),
    name: field('OriginalFileName'),
    type: field('IntegrityLevel'),
    by_pid: wholeNumber(field('ParentProcessId')),
    by_guid: plainGuid(field('ParentProcessGuid')),
    by_image: field('ParentImage'),
    identity: processIdentity(pid, path),
    rank: 0,
  };
};

const connection: ActMapping = (field, _, detected) => {
  const isOutbound = field('Initiated')?.toLowerCase() !== 'false';
  const source = { address: field('SourceIp'), port: wholeNumber(field('SourcePort')) };
  const destination = { address: field('DestinationIp'), port: wholeNumber(field('DestinationPort')) };
  // For an inbound connection, some versions call the local end the source and some the destination.
  const isSourceLocal = isOutbound || (source.port ?? 0) < (destination.port ?? 0);
  const [local, remote] = isSourceLocal ? [source, destination] : [destination, source];
  const remote_address = machineAddress(remote.address);
  if (!detected && remote_address === undefined) return undefined;
  return {
    ...acting(field),
    kind: 'connection',
    action: isOutbound ? 'connect' : 'accept',
    type: field('Protocol'),
    local_address: machineAddress(local.address),
    local_port: local.port,
    remote_address,
    remote_port: remote.port,
    remote_name: field(isSourceLocal ? 'DestinationHostname' : 'SourceHostname'),
    identity: `${local.port} ${remote_address} ${remote.port}`,
    rank: 0,
  };
};

const lookup: ActMapping = (field) => ({
  ...acting(field),
  kind: 'connection',
  action: 'lookup',
  name: field('QueryName')?.toLowerCase(),
  target: field('QueryResults')
    ?.split(';')
    .flatMap((answer) => (addressScope(answer) ? (machineAddress(answer) ?? []) : []))
    .join(' '),
});

const file =
  (action: 'create' | 'delete' | 'present'): ActMapping =>
  (field) => ({
    ...acting(field),
    kind: 'file',
    action,
    path: field('TargetFilename'),
    hashes: plainHashes(field('Hashes') ?? field('Hash')),
  });

/** Sysmon logs the file and then its stream. Only the first event's hash is of the file's content. */
const stream: ActMapping = (field, record, detected) => {
  const target = field('TargetFilename') ?? '';
  const [, path] = /^(.*):Zone\.Identifier(?::\$DATA)?$/i.exec(target) ?? [];
  if (path === undefined) return lastPart(target).includes(':') ? undefined : file('present')(field, record, detected);
  const other_path = /HostUrl=(\S+)/.exec(field('Contents') ?? '')?.[1];
  return { ...acting(field), kind: 'file', action: 'download', path, other_path };
};

const valueSet: ActMapping = (field, _, detected) => {
  const [name = '', command] = [field('TargetObject'), field('Details')];
  const service = SERVICE_PROGRAM.exec(name)?.[1];
  if (service !== undefined) return { ...acting(field), ...serviceInstall(service, command, 2) };
  if (RUN_KEY.test(name)) {
    const path = programOf(command);
    return { ...acting(field), kind: 'install', action: 'install', type: 'autostart', name, command, path };
  }
  return detected ? { ...acting(field), kind: 'change', action: 'setting_changed', name, command } : undefined;
};

const onProcess =
  (action: 'access' | 'inject'): ActMapping =>
  (field, _, detected) =>
    detected || action === 'inject'
      ? {
          ...acting(field),
          kind: 'process',
          action,
          pid: wholeNumber(field('TargetProcessId')),
          guid: plainGuid(field('TargetProcessGuid') ?? field('TargetProcessGUID')),
          path: field('TargetImage'),
        }
      : undefined;

const load: ActMapping = (field, _, detected) =>
  detected
    ? {
        ...acting(field),
        kind: 'process',
        action: 'load',
        path: field('ImageLoaded'),
        hashes: plainHashes(field('Hashes')),
      }
    : undefined;

const consumer: ActMapping = (field) => {
  const command = field('Destination')?.trim().replace(/^"|"$/g, '').replaceAll('\\\\', '\\');
  const action = field('Operation') === 'Deleted' ? 'remove' : 'install';
  const name = field('Name')?.trim().replaceAll('"', '');
  return { ...acting(field), kind: 'install', action, type: 'wmi', name, command, path: programOf(command) };
};

export const SYSMON: EventMappings = {
  1: processStart,
  3: connection,
  5: (field) => ({ ...acting(field), kind: 'process', action: 'end' }),
  6: load,
  7: load,
  8: onProcess('inject'),
  10: onProcess('access'),
  11: file('create'),
  13: valueSet,
  15: stream,
  20: consumer,
  22: lookup,
  23: file('delete'),
  26: file('delete'),
  29: file('create'),
};

export const otherSysmon: ActMapping = (field) => ({
  ...acting(field),
  kind: 'change',
  action: 'other',
  path: field('TargetFilename'),
  name: field('TargetObject') ?? field('PipeName'),
});
