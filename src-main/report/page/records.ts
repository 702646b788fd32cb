import { counted, figure } from '../../system/words';
import { bytesPlace, type CitedRecord } from '../cited';
import { QUOTED_RECORDS } from '../report';
import { aside, capped, clipped, code, type Content, facts, html, lines } from './html';
import type { CaseView } from './view';

const MAX_TIMES = 8;
const MAX_FIELDS = 60;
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

function exactly(datetime: string | null): Content {
  return html`<b class="when">${datetime?.replace('T', ' ').replace('Z', '') ?? 'Undated'}</b>`;
}

function quoted(record: CitedRecord, isWhole: boolean): Content {
  const { datetime, timestamps, message, artifact, fields, recovered, record_ref } = record;
  const kind = fields.EventID ? `${fields.Channel} event ${fields.EventID}, record ${fields.EventRecordID}` : artifact;
  // Outside an event log, a time means little without the name of what it dates.
  const times = fields.EventID
    ? [[exactly(datetime), ` · ${kind}`]]
    : timestamps.map((time) => [exactly(time.datetime), ` · ${kind}: ${time.timestamp_desc}`]);
  return html`<div class="record">
    ${times.length > 0 ? capped(times, MAX_TIMES, lines, 'report.json') : [exactly(null), ` · ${kind}`]}
    ${record.as_recorded?.[0] && aside(['Corrected for the host’s clock. As recorded: ', exactly(record.as_recorded[0])])}
    ${recovered && html`<p><b>Recovered from slack.</b></p>`}
    ${record.second_hand && html`<p><b>Second-hand, from ${record.second_hand}.</b></p>`}
    <p class="note">${clipped(message, MAX_VALUE_CHARACTERS)}</p>
    ${isWhole && fieldsOf(record)}
    ${aside([placeOf(record), ' · ', html`<span class="whole">${code(record_ref)}</span>`])}
  </div>`;
}

/** The first few of `total` records. `withFields` adds the first one's fields. */
export function quotedRecords(
  { records }: CaseView,
  refs: readonly string[],
  total: number,
  withFields: boolean,
): Content {
  const shown = refs.slice(0, QUOTED_RECORDS).flatMap((ref) => records.get(ref) ?? []);
  return [
    shown.length > 0 &&
      html`<h5>${total > shown.length ? `Records (${shown.length} of ${figure(total)})` : 'Records'}</h5>`,
    shown.map((record, at) => quoted(record, withFields && at === 0)),
  ];
}
