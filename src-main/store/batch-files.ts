/** Workers hand rows to DuckDB as Parquet files, which it loads faster than text or through an appender. */
import { closeSync, openSync, writeFileSync } from 'node:fs';
import { type Columns, MOST_ROWS } from './columns';
import { parquetOf } from './parquet';
import { joined, type Sql, sql } from './sql';

const FLUSH_CHARACTERS = 12_000_000;
/** Smaller pieces are joined first, to spare each its own system call. */
const LARGE_PIECE = 0x8000;

function writePieces(path: string, pieces: readonly Uint8Array[]): void {
  const file = openSync(path, 'w');
  try {
    let written = 0;
    pieces.forEach((piece, at) => {
      if (piece.length < LARGE_PIECE && at < pieces.length - 1) return;
      writeFileSync(file, Buffer.concat(pieces.slice(written, at)));
      writeFileSync(file, piece);
      written = at + 1;
    });
  } finally {
    closeSync(file);
  }
}

/** Empties the columns, and writes them out whenever they are full. */
export class BatchFiles {
  /** The row that is being set. */
  row = 0;
  private characters = 0;
  private readonly files: string[] = [];

  /** `onFile` hears of each file as soon as it is whole. */
  constructor(
    private readonly columns: Columns,
    private readonly pathOf: (number: number) => string,
    private readonly onFile: (file: string) => void,
  ) {
    this.empty();
  }

  /** `characters` is about how many the row holds. */
  endRow(characters: number): void {
    if (++this.row === MOST_ROWS || (this.characters += characters) >= FLUSH_CHARACTERS) this.flush();
  }

  /** Writes what is left, and returns every file written. */
  finish(): string[] {
    if (this.row > 0) this.flush();
    return this.files;
  }

  private flush(): void {
    const file = this.pathOf(this.files.length);
    writePieces(file, parquetOf(this.columns, this.row));
    this.files.push(file);
    this.onFile(file);
    this.empty();
  }

  private empty(): void {
    for (const column of Object.values(this.columns)) column.empty();
    this.row = this.characters = 0;
  }
}

/** As a table. The files lie in the store's scratch folder. */
export function rowsOfBatches(files: readonly string[]): Sql {
  return sql`read_parquet([${joined(files.map((file) => sql`${file}`))}], hive_partitioning = false)`;
}
