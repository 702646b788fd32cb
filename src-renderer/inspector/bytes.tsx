import { ChevronLeft, ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { type Bytes, type FullRecord, useCall } from '../api';
import { Button, IconButton } from '../components/button';
import { Facts } from '../components/layout';
import { Answer } from '../components/states';
import { EvidenceText } from '../components/text';
import { counted, formatCount } from '../format';

const WIDTH = 16;
const PAGE = 4096;
const LINES_BEFORE = 3;

function character(pair: string): string {
  const code = parseInt(pair, 16);
  return code >= 0x20 && code < 0x7f ? String.fromCharCode(code) : '·';
}

/** One line's cells, of which those from `first` up to `end` are the record's. */
function Cells({ cells, first, end, gap }: { cells: string[]; first: number; end: number; gap: string }): ReactNode {
  const parts = [cells.slice(0, first), cells.slice(first, end), cells.slice(end)].map((part) => part.join(gap));
  const [before, inside, after] = parts;
  if (!inside) return cells.join(gap);
  return (
    <>
      {before && before + gap}
      <mark>{inside}</mark>
      {after && gap + after}
    </>
  );
}

function HexLines({ bytes, record }: { bytes: Bytes; record: FullRecord }): ReactNode {
  const lines = bytes.hex.match(new RegExp(`.{1,${WIDTH * 2}}`, 'g')) ?? [];
  return (
    <div className="hex" role="group" aria-label="Bytes, with the record's highlighted">
      {lines.map((line, at) => {
        const offset = bytes.offset + at * WIDTH;
        const pairs = line.match(/../g)!;
        const first = Math.max(0, record.source_offset - offset);
        const end = Math.max(0, record.source_offset + record.source_length - offset);
        return (
          <div key={offset}>
            <span className="muted">{offset.toString(16).padStart(8, '0')}</span>
            <span className="hex-pairs">
              <Cells cells={pairs} first={first} end={end} gap=" " />
            </span>
            <span>
              <Cells cells={pairs.map(character)} first={first} end={end} gap="" />
            </span>
          </div>
        );
      })}
    </div>
  );
}

export function BytesView({ record }: { record: FullRecord }): ReactNode {
  const { record_ref, source_offset, source_length } = record;
  const home = Math.max(0, Math.floor(source_offset / WIDTH) - LINES_BEFORE) * WIDTH;
  const [offset, setOffset] = useState(home);
  const bytes = useCall('readBytes', { record_ref, offset, length: PAGE });
  return (
    <Answer of={bytes}>
      {(value) => (
        <div className="stack">
          <Facts>
            {[
              ['File', <EvidenceText mono>{record.source_path}</EvidenceText>],
              ['SHA-256', <span className="mono">{record.source_sha256}</span>],
              ['Record', `${counted(source_length, 'byte')} at 0x${source_offset.toString(16)} (${source_offset})`],
            ]}
          </Facts>
          <div className="row">
            <small className="muted">
              The file was hashed again, and matches. {formatCount(value.file_size)} bytes.
            </small>
            <span className="push" />
            <Button variant="quiet" disabled={offset === home} onClick={() => setOffset(home)}>
              To the record
            </Button>
            <IconButton
              icon={ChevronLeft}
              label="Earlier bytes"
              disabled={offset === 0}
              onClick={() => setOffset(Math.max(0, offset - PAGE))}
            />
            <IconButton
              icon={ChevronRight}
              label="Later bytes"
              disabled={offset + PAGE >= value.file_size}
              onClick={() => setOffset(offset + PAGE)}
            />
          </div>
          <HexLines bytes={value} record={record} />
        </div>
      )}
    </Answer>
  );
}
