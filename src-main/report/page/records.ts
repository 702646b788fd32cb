import { bytesPlace, type CitedRecord } from '../cited';
import { aside, clipped, code, type Content, counted, facts, figure, html } from './html';
import type { CaseView } from './view';

const MAX_QUOTED = 3;
const MAX_FIELDS = 30;
const MAX_VALUE_CHARACTERS = 500;

/** An event's envelope, and ids that mean nothing to a reader. `report.json` has every field. */
const BOOKKEEPING =
  /^(Channel|EventID|EventRecordID|Keywords|Level|Opcode|Task|Version|Qualifiers|UtcTime|(Execution|Provider|Correlation)_\w+|\w*Guid)$/;

function fieldsOf({ fields }: CitedRecord): Content {
  const telling = Object.entries(fields).filter(([name, value]) => !BOOKKEEPING.test(name) && !/^-?$/.test(value));
  const shown = telling
    .slice(0, MAX_FIELDS)
    .map(([name, value]) => [name, clipped(value, MAX_VALUE_CHARACTERS)] as const);
  return [
    facts(shown, 'fields'),
    telling.length > shown.length && aside(`${counted(telling.length - shown.length, 'more field')} not shown.`),
  ];
}

function placeOf(record: CitedRecord): string {
  const { path, offset, length } = bytesPlace(record);
  return `${path}, ${length} bytes at offset ${offset}`;
}

function quoted(record: CitedRecord, isWhole: boolean): Content {
  const { datetime, message, artifact, fields, recovered, record_ref } = record;
  const kind = fields.EventID ? `${fields.Channel} event ${fields.EventID}, record ${fields.EventRecordID}` : artifact;
  return html`<div class="record">
    <p>
      <b class="when">${datetime?.replace('T', ' ').replace('Z', '') ?? 'Undated'}</b> ·
      ${kind}${recovered && html` · <b>recovered from slack</b>`}
    </p>
    <p>${clipped(message, MAX_VALUE_CHARACTERS)}</p>
    ${isWhole && fieldsOf(record)}
    ${aside([placeOf(record), ' · ', html`<span class="whole">${code(record_ref)}</span>`])}
  </div>`;
}

/** The first few of `total` records. `isDetailed` adds the first one's fields. */
export function quotedRecords(
  { records }: CaseView,
  refs: readonly string[],
  total: number,
  isDetailed: boolean,
): Content {
  const shown = refs.slice(0, isDetailed ? MAX_QUOTED : 1).flatMap((ref) => records.get(ref) ?? []);
  return [
    shown.length > 0 &&
      html`<h5>${total > shown.length ? `Records (${shown.length} of ${figure(total)})` : 'Records'}</h5>`,
    shown.map((record, at) => quoted(record, isDetailed && at === 0)),
  ];
}
