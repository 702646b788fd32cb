import { groupBy } from '../../system/order';
import { utf16At } from '../binary';
import type { Derived } from './derived';
import { dataOf, type Key, valuesOf } from './hive';
import { filetimeAt, keyAt, keysAt, namedValues } from './lookup';
import type { Mount } from './mount';

const DEVICE_TIMES = '{83da6326-97a6-4088-9453-a1923f573b29}';
/** A device property is a format GUID and a number. */
const PROPERTY = {
  reportedName: ['{540b947e-8b40-45bc-a8a2-6a0b894cbda2}', '0004'],
  install: [DEVICE_TIMES, '0064'],
  firstInstall: [DEVICE_TIMES, '0065'],
  lastArrival: [DEVICE_TIMES, '0066'],
  lastRemoval: [DEVICE_TIMES, '0067'],
} as const;

const CLASSES: Record<string, string> = {
  '{4d36e967-e325-11ce-bfc1-08002be10318}': 'storage',
  '{4d36e965-e325-11ce-bfc1-08002be10318}': 'storage',
  '{4d36e96b-e325-11ce-bfc1-08002be10318}': 'keyboard',
  '{4d36e96f-e325-11ce-bfc1-08002be10318}': 'mouse',
  '{4d36e972-e325-11ce-bfc1-08002be10318}': 'network',
  '{745a17a0-74d3-11d0-b6fe-00a0c90f57da}': 'hid',
  '{eec5ad98-8080-425f-922a-dabf3de3f69a}': 'portable',
};
/** Devices built into the machine all share this container. */
const BUILT_IN = '{00000000-0000-0000-ffff-ffffffffffff}';

/** From Windows 8 a property is a key's default value. Windows 7 has longer numbers and one more level. */
function property(device: Key, [format, number]: readonly [string, string]): Buffer | undefined {
  const set = keyAt(device, `Properties\\${format}`);
  return namedValues(keyAt(set, number)).data('') ?? namedValues(keyAt(set, `0000${number}\\00000000`)).data('Data');
}

function containerOf(device: Key): string | undefined {
  const container = namedValues(device).text('ContainerID')?.toLowerCase();
  return container === BUILT_IN ? undefined : container;
}

function reportedName(device: Key | undefined): string | undefined {
  const name = device && property(device, PROPERTY.reportedName);
  return (name && utf16At(name, 0, name.length).trim()) || undefined;
}

/**
 * Windows makes up an instance name, with `&` as its second character, for a device that has no serial number.
 * It puts `MSFT30` before the serial number of a UAS disk, and the unit's number after that of any disk.
 */
function serialOf(device: Key | undefined): string | undefined {
  return device && !/^\w&/.test(device.name) ? device.name.replace(/^MSFT[23]0|&\d+$/g, '') : undefined;
}

/** The letter that each disk had last, by `model#instance` in lower case. */
function driveLetters(root: Key): Map<string | undefined, string> {
  const letters = valuesOf(keyAt(root, 'MountedDevices')).filter(({ name }) => name.startsWith('\\DosDevices\\'));
  return new Map(
    letters.map((value) => [
      dataOf(value).toString('utf16le').toLowerCase().split('#').slice(1, 3).join('#'),
      value.name.slice('\\DosDevices\\'.length),
    ]),
  );
}

/** One record for each device node. A stick or a keyboard has several, which share a `ContainerId`. */
export function* usbDevices({ root, controlSet }: Mount): Generator<Derived> {
  const nodes = (bus: string): Key[] => keysAt(controlSet, `Enum\\${bus}\\*\\*`);
  const usb = nodes('USB').filter((device) => !/\\ROOT_HUB/i.test(device.path));
  // The interfaces of a composite device (`&MI_00`) have neither its serial number nor its name.
  const whole = usb.filter((device) => !/&MI_/i.test(device.path));
  const byContainer = groupBy(whole, containerOf);
  byContainer.delete(undefined);
  const bySerial = groupBy(whole, serialOf);
  bySerial.delete(undefined);
  const letters = driveLetters(root);
  const hid = nodes('HID').filter((device) => /\\VID_/i.test(device.path));
  // A fast (UAS) disk is listed under SCSI, beside the machine's own.
  const fastDisks = nodes('SCSI').filter((device) => byContainer.has(containerOf(device)));

  for (const device of [...nodes('USBSTOR'), ...fastDisks, ...usb, ...hid]) {
    const values = namedValues(device);
    const [bus = '', model = ''] = device.path.split('\\').slice(3);
    const parent = (byContainer.get(containerOf(device)) ?? bySerial.get(serialOf(device)))?.[0];
    const ids = /VID_(\w{4})&PID_(\w{4})/i.exec(`${model} ${parent?.path ?? ''}`);
    const label = (name: string): string | undefined =>
      model
        .split('&')
        .find((part) => part.startsWith(name))
        ?.slice(name.length)
        .replaceAll('_', ' ')
        .trim() || undefined;
    // A description may be `@driver.inf,%token%;Text`.
    const description = (values.text('FriendlyName') ?? values.text('DeviceDesc'))?.split(';').at(-1);
    const product = label('Prod_') ?? reportedName(parent) ?? reportedName(device) ?? description;
    const isStorage = /^(?:USBSTOR|UASPStor)$/i.test(values.text('Service') ?? '') || /^USBSTOR$/i.test(bus);
    const deviceClass = isStorage ? 'storage' : (CLASSES[values.text('ClassGUID')?.toLowerCase() ?? ''] ?? 'other');
    const serial = serialOf(parent) ?? (/^USB/i.test(bus) ? serialOf(device) : undefined);
    const time = (which: keyof typeof PROPERTY): bigint | undefined => filetimeAt(property(device, PROPERTY[which]), 0);
    yield {
      artifact: 'usb_device',
      from: device,
      message: `USB device (${deviceClass}) ${product ?? model}${serial ? `, serial ${serial}` : ''}`,
      fields: {
        DeviceId: `${bus}\\${model}\\${device.name}`,
        Class: deviceClass,
        Vendor: label('Ven_'),
        Product: product,
        Description: description,
        VendorId: ids?.[1]?.toUpperCase(),
        ProductId: ids?.[2]?.toUpperCase(),
        Serial: serial,
        DriveLetter: letters.get(`${model}#${device.name}`.toLowerCase()),
        ContainerId: containerOf(device),
      },
      times: [
        ['FirstInstall', time('firstInstall') ?? time('install'), 'Device first installed'],
        ['LastArrival', time('lastArrival'), 'Device last connected'],
        ['LastRemoval', time('lastRemoval'), 'Device last removed'],
      ],
    };
  }
}
